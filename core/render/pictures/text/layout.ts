/** Sets a label: orders its runs, shapes them, and gives a sprite for each glyph. */
import { getOrMake } from "../../../base/get_or_make.ts";
import { FONT_METRICS } from "../../../format/shapes/font_metrics.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import type { Label, Sprite, Wording } from "../../../format/shapes/sprite.ts";
import { isUsual } from "../../../format/shapes/sprites/text.ts";
import type { Font } from "./font.ts";
import { fonts, RIGHT_TO_LEFT } from "./fonts.ts";
import { type Glyph, glyphOf } from "./glyphs.ts";
import { MAX_INK } from "./outline.ts";
import { type FontRun, fontRunsOf, isBlank } from "./runs.ts";

const MARK = /\p{Mn}/u;
const TAB_STOP = 4 * FONT_METRICS.advance;
/** The layouts that are kept hold about this many characters. */
const MAX_KEPT_CHARACTERS = 1 << 18;

/** In ems, from the start of its baseline. */
interface Line {
  readonly glyphs: { readonly glyph: Glyph; readonly x: number; readonly y: number }[];
  width: number;
}

interface DirectedRun {
  readonly text: string;
  readonly font: Font;
  readonly isRightToLeft?: boolean;
}

let kept = { lines: new Map<string, Line[]>(), characters: 0, revision: 0 };

/** The geometry with sprites in place of its labels, whose fonts must be loaded. */
export function withLabelsSet(geometry: Geometry): Geometry {
  if (geometry.labels.length === 0) return geometry;
  const sprites = [...geometry.sprites];
  for (const label of geometry.labels) spritesOfLabel(label, sprites);
  return new Geometry(geometry.segments, geometry.faces, sprites);
}

/** The glyphs of a label whose fonts are loaded. Every halo comes first, so that none darkens the glyph beside it. */
export function spritesOfLabel(label: Label, out: Sprite[] = []): Sprite[] {
  const { anchor, look: { em, offset: [right, down], shareLeftOfAnchor, halo, inBlocks, plane } } = label;
  const lines = linesOf(label);
  for (const kind of halo ? ["halo", "glyph"] as const : ["glyph"] as const) {
    lines.forEach(({ glyphs, width }, row) => {
      const baseline = (row - (lines.length - 1) / 2) * FONT_METRICS.lineHeight + FONT_METRICS.capHeight / 2;
      for (const { glyph: { cell, pictures }, x, y } of glyphs) {
        const penX = right + (x - width * shareLeftOfAnchor) * em, penY = down + (baseline + y) * em;
        const rect = [penX + cell[0] * em, penY + cell[1] * em, penX + cell[2] * em, penY + cell[3] * em] as const;
        out.push({ anchor, rect, inBlocks, plane, picture: pictures[kind] });
      }
    });
  }
  return out;
}

/** A rectangle, in the label's units, that surely holds all its glyphs. */
export function rectAround(label: Label): Sprite["rect"] {
  const { em, offset: [right, down], shareLeftOfAnchor } = label.look;
  const lines = linesOf(label);
  const width = Math.max(...lines.map((line) => line.width));
  const left = -width * shareLeftOfAnchor - MAX_INK, half = lines.length * FONT_METRICS.lineHeight / 2 + MAX_INK;
  return [right + left * em, down - half * em, right + (left + width + 2 * MAX_INK) * em, down + half * em];
}

function linesOf(wording: Wording): Line[] {
  if (isUsual(wording)) return wording.text.split(/\r?\n/).map(inColumns);
  if (kept.revision !== fonts.revision || kept.characters > MAX_KEPT_CHARACTERS) {
    kept = { lines: new Map(), characters: 0, revision: fonts.revision };
  }
  const font = wording.font ?? "";
  const key = `${font.length}:${font}${wording.text}`;
  return getOrMake(kept.lines, key, () => {
    kept.characters += key.length;
    return fontRunsOf(wording).map((runs) => shapeLine(fromLeftToRight(runs)));
  });
}

/** Sets usual text as shaping would, in a fraction of the time. */
function inColumns(text: string): Line {
  const [font] = fonts.all();
  const line: Line = { glyphs: [], width: 0 };
  for (const character of text) {
    const glyph = character > " " && glyphOf(font, font.indexOf(character));
    if (glyph) line.glyphs.push({ glyph, x: line.width, y: 0 });
    line.width = penAfter(character, line.width, FONT_METRICS.advance);
  }
  return line;
}

function penAfter(character: string, pen: number, advance: number): number {
  // The pen is a sum of advances, so it may be a hair short of the stop that it is on.
  return character === "\t" ? (Math.floor(pen / TAB_STOP + 1e-9) + 1) * TAB_STOP : pen + advance;
}

/** Splits runs where the direction changes, and orders them by the Unicode bidirectional algorithm. */
function fromLeftToRight(runs: readonly FontRun[]): readonly DirectedRun[] {
  const line = runs.map(({ text }) => text).join("");
  if (!RIGHT_TO_LEFT.test(line)) return runs;
  const embedding = fonts.bidi!.getEmbeddingLevels(line);
  const { levels } = embedding;
  const byStart = new Map<number, DirectedRun>();
  let from = 0;
  for (const { text, font } of runs) {
    for (let to = from + 1, end = from + text.length; to <= end; to++) {
      if (to < end && levels[to] === levels[from]) continue;
      byStart.set(from, { text: line.slice(from, to), font, isRightToLeft: levels[from] % 2 === 1 });
      from = to;
    }
  }
  return fonts.bidi!.getReorderedIndices(line, embedding).flatMap((at) => byStart.get(at) ?? []);
}

function shapeLine(runs: readonly DirectedRun[]): Line {
  const line: Line = { glyphs: [], width: 0 };
  for (const { text, font, isRightToLeft = false } of runs) {
    const isBuiltInMono = font === fonts.all()[0];
    for (let { index, from, advance, x, y } of font.shape(text, isRightToLeft)) {
      // It draws each mark as over a letter of its own, and has no rule that moves some of them back.
      if (isBuiltInMono && !isRightToLeft && x === 0 && MARK.test(text[from])) {
        [x, advance] = [-FONT_METRICS.advance, 0];
      }
      const glyph = index === 0 && isBlank(text[from]) ? null : glyphOf(font, index);
      if (glyph) line.glyphs.push({ glyph, x: line.width + x, y });
      line.width = penAfter(text[from], line.width, advance);
    }
  }
  return line;
}
