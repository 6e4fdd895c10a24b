/** The glyphs that have been drawn. They are the same in every scene, so the process keeps them. */
import { getOrMake } from "../../../base/get_or_make.ts";
import { FONT_METRICS, GLYPH_GRID } from "../../../format/shapes/font_metrics.ts";
import type { Picture, Sprite } from "../../../format/shapes/sprite.ts";
import { commonSheet, type SheetRegion } from "../sheet.ts";
import type { Font } from "./font.ts";
import { type Contour, distanceGrid } from "./outline.ts";

export interface Glyph {
  readonly region: SheetRegion;
  /** What its grid covers, in ems from its pen. */
  readonly cell: Sprite["rect"];
  readonly pictures: Record<"glyph" | "halo", Picture>;
}

const byId: Glyph[] = [];
/** A blank glyph, such as a space, is null. */
const ofFont = new Map<Font, Map<number, Glyph | null>>();

export function glyphById(id: number): Glyph {
  return byId[id];
}

export function glyphOf(font: Font, index: number): Glyph | null {
  return getOrMake(getOrMake(ofFont, font, () => new Map()), index, () => {
    const contours = index === 0 ? hollowBox() : font.contours(index);
    return contours.length > 0 ? addGlyph(contours) : null;
  });
}

function addGlyph(contours: Contour[]): Glyph {
  const { left, top, width, height, distances } = distanceGrid(contours);
  const sheet = commonSheet();
  const em = GLYPH_GRID.texelsPerEm;
  const id = byId.length;
  return byId[id] = {
    region: { sheet, offset: sheet.addFloats(distances), width, height },
    cell: [left / em, top / em, (left + width) / em, (top + height) / em],
    pictures: { glyph: { kind: "glyph", id }, halo: { kind: "halo", id } },
  };
}

function hollowBox(): Contour[] {
  const rectangle = (side: number, end: number): Contour => {
    const [right, top] = [FONT_METRICS.advance - side, end - FONT_METRICS.capHeight];
    return [[side, top], [right, top], [right, -end], [side, -end]];
  };
  return [rectangle(0.06, 0), rectangle(0.14, 0.08).reverse()];
}
