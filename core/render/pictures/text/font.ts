/** One typeface, through HarfBuzz. Lengths are in ems, to the right and down. */
import type * as HarfBuzz from "harfbuzzjs";
import { getOrMake } from "../../../base/get_or_make.ts";
import { bezierPoint } from "../../../base/math/vectors.ts";
import type { Contour } from "./outline.ts";

const STEPS_PER_CURVE = 6;
const REGULAR_WEIGHT = 400;
/** The ids of a font's family, full name and typographic family. */
const NAME_IDS = [1, 4, 16];
const NEEDED_TABLES = ["cmap", "head", "hmtx", "maxp", "name"];
const OUTLINE_TABLES = ["glyf", "CFF ", "CFF2"];
const MAX_FACES = 256;

/** A glyph as shaping leaves it. Index 0 is that of a character that the font lacks. */
export interface ShapedGlyph {
  readonly index: number;
  /** Where its character is in the text. */
  readonly from: number;
  readonly advance: number;
  readonly x: number;
  readonly y: number;
}

export class Font {
  readonly names: readonly string[];
  readonly #hb: typeof HarfBuzz;
  readonly #font: HarfBuzz.Font;
  readonly #buffer: HarfBuzz.Buffer;
  readonly #unitsPerEm: number;
  readonly #isColored: boolean;
  readonly #indices = new Map<string, number>();

  /** The typefaces of a TrueType or OpenType file, or of a collection. Throws an error that says why there is none. */
  static async allIn(file: Uint8Array): Promise<Font[]> {
    const tag = String.fromCharCode(...file.subarray(0, 4));
    if (tag.startsWith("wOF")) throw new Error("it is a WOFF font; convert it to TrueType or OpenType");
    const hb = await (await import("./harfbuzz.ts")).harfBuzz;
    const blob = new hb.Blob(file);
    const count = tag === "ttcf" ? Math.min(MAX_FACES, file[10] << 8 | file[11]) : 1;
    const faces = Array.from({ length: count }, (_, index) => new hb.Face(blob, index));
    if (!faces[0] || !NEEDED_TABLES.every((table) => faces[0].referenceTable(table))) {
      throw new Error("it is not a whole TrueType or OpenType font");
    }
    if (!OUTLINE_TABLES.some((table) => faces[0].referenceTable(table))) {
      throw new Error("it has no outlines; a font of bitmaps, such as colour emoji, cannot be drawn");
    }
    return faces.map((face) => new Font(hb, face));
  }

  private constructor(hb: typeof HarfBuzz, face: HarfBuzz.Face) {
    const names = face.listNames().filter(({ nameId }) => NAME_IDS.includes(nameId));
    this.names = [...new Set(names.map(({ nameId, language }) => face.getName(nameId, language)))];
    this.#hb = hb;
    this.#font = new hb.Font(face);
    // Some variable fonts start at their thinnest.
    this.#font.setVariations([new hb.Variation("wght", REGULAR_WEIGHT)]);
    this.#buffer = new hb.Buffer();
    this.#buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
    this.#buffer.setClusterLevel(hb.ClusterLevel.CHARACTERS);
    this.#unitsPerEm = face.upem;
    this.#isColored = face.hasColorLayers() || face.hasColorPaint() || face.hasColorPng();
  }

  /** A character's own glyph, or 0. One that exists only in colour does not count: it would draw nothing. */
  indexOf(character: string): number {
    return getOrMake(this.#indices, character, () => {
      const index = this.#font.nominalGlyph(character.codePointAt(0)!) ?? 0;
      return this.#isColored && this.contours(index).length === 0 ? 0 : index;
    });
  }

  has(character: string): boolean {
    return this.indexOf(character) !== 0;
  }

  /** The glyphs of a stretch of one script and one direction, from left to right. */
  shape(text: string, isRightToLeft: boolean): ShapedGlyph[] {
    const buffer = this.#buffer, em = this.#unitsPerEm;
    buffer.clearContents();
    buffer.addText(text);
    buffer.setDirection(isRightToLeft ? this.#hb.Direction.RTL : this.#hb.Direction.LTR);
    buffer.guessSegmentProperties();
    this.#hb.shape(this.#font, buffer);
    const positions = buffer.getGlyphPositions();
    return buffer.getGlyphInfos().map(({ codepoint, cluster }, at) => {
      const { xAdvance, xOffset, yOffset } = positions[at];
      return { index: codepoint, from: cluster, advance: xAdvance / em, x: xOffset / em, y: -yOffset / em };
    });
  }

  contours(index: number): Contour[] {
    const contours: Contour[] = [];
    for (const { type, values } of this.#font.glyphToJson(index)) {
      if (type === "Z") continue;
      if (type === "M") contours.push([]);
      const contour = contours[contours.length - 1];
      const controls = contour.slice(-1);
      for (let at = 0; at < values.length; at += 2) {
        controls.push([values[at] / this.#unitsPerEm, -values[at + 1] / this.#unitsPerEm]);
      }
      const steps = controls.length > 2 ? STEPS_PER_CURVE : 1;
      for (let step = 1; step < steps; step++) contour.push(bezierPoint(controls, step / steps));
      contour.push(controls[controls.length - 1]);
    }
    return contours;
  }
}
