/** Glyphs as grids of signed distance to their outline: one small grid serves every size, and the halo too. */
import { FONT_METRICS, GLYPH_CELL } from "../../format/shapes/font_metrics.ts";
import type { Sheet, SheetRegion } from "./sheet.ts";

const TEXELS_PER_EM = 40;
const COLUMNS = GLYPH_CELL.width * TEXELS_PER_EM;
const ROWS = GLYPH_CELL.height * TEXELS_PER_EM;
const STEPS_PER_CURVE = 6;
const MISSING_GLYPH = 0;

type Contour = [x: number, y: number][];

/** The part of opentype.js that is used; the package has no types. TrueType curves are all quadratic. */
interface Outlines {
  charToGlyphIndex(character: string): number;
  glyphs: {
    get(index: number): {
      getPath(x: number, y: number, size: number): {
        commands: { type: string; x: number; y: number; x1: number; y1: number }[];
      };
    };
  };
}

/** The font, whose glyphs are added to a sheet as they are first drawn. */
export class Font {
  readonly #regions = new Map<number, SheetRegion>();

  private constructor(readonly outlines: Outlines, readonly sheet: Sheet) {}

  static async parse(ttf: Uint8Array, sheet: Sheet): Promise<Font> {
    const { parse } = await import("opentype.js/dist/opentype.mjs");
    return new Font(parse(new Uint8Array(ttf).buffer, { lowMemory: true }), sheet);
  }

  glyph(character: string): SheetRegion {
    const index = this.outlines.charToGlyphIndex(character) || MISSING_GLYPH;
    let region = this.#regions.get(index);
    if (!region) {
      const contours = index === MISSING_GLYPH ? hollowBox() : this.#contours(index);
      const offset = this.sheet.addFloats(distanceGrid(contours));
      this.#regions.set(
        index,
        region = { sheet: this.sheet, offset, width: COLUMNS, height: ROWS, ink: inkOf(contours) },
      );
    }
    return region;
  }

  #contours(index: number): Contour[] {
    const contours: Contour[] = [];
    for (const { type, x, y, x1, y1 } of this.outlines.glyphs.get(index).getPath(0, 0, 1).commands) {
      if (type === "M") contours.push([]);
      const contour = contours[contours.length - 1];
      if (type === "Q") {
        const [x0, y0] = contour[contour.length - 1];
        for (let step = 1; step < STEPS_PER_CURVE; step++) {
          const t = step / STEPS_PER_CURVE;
          const along = (from: number, by: number, to: number) =>
            (1 - t) ** 2 * from + 2 * t * (1 - t) * by + t * t * to;
          contour.push([along(x0, x1, x), along(y0, y1, y)]);
        }
      }
      if (type !== "Z") contour.push([x, y]);
    }
    return contours;
  }
}

function hollowBox(): Contour[] {
  const rectangle = (side: number, end: number): Contour => {
    const [right, top] = [FONT_METRICS.advance - side, end - FONT_METRICS.capHeight];
    return [[side, top], [right, top], [right, -end], [side, -end]];
  };
  return [rectangle(0.06, 0), rectangle(0.14, 0.08).reverse()];
}

/** With half a texel more, since the grid's outermost distances hold out to its edge. */
function inkOf(contours: Contour[]): number[] {
  const xs = contours.flat().map(([x]) => (x - GLYPH_CELL.left) / GLYPH_CELL.width);
  const ys = contours.flat().map(([, y]) => (y - GLYPH_CELL.top) / GLYPH_CELL.height);
  const [across, down] = [0.5 / COLUMNS, 0.5 / ROWS];
  const [left, top] = [Math.min(1, ...xs) - across, Math.min(1, ...ys) - down];
  return [left, top, Math.max(0, ...xs) + across, Math.max(0, ...ys) + down];
}

/** Distances at the texels' centres, negative inside by the non-zero winding rule. */
function distanceGrid(contours: Contour[]): Float32Array {
  const squared = new Float32Array(COLUMNS * ROWS).fill(GLYPH_CELL.height ** 2);
  const winding = new Int8Array(COLUMNS * ROWS);
  for (const contour of contours) {
    contour.forEach(([x0, y0], index) => {
      const [x1, y1] = contour[(index + 1) % contour.length];
      const [dx, dy] = [x1 - x0, y1 - y0];
      const inverseSquare = 1 / (dx * dx + dy * dy || 1);
      for (let row = 0, at = 0; row < ROWS; row++) {
        const y = GLYPH_CELL.top + (row + 0.5) / TEXELS_PER_EM;
        const crossing = y0 <= y !== y1 <= y ? x0 + dx * (y - y0) / dy : -Infinity;
        for (let column = 0; column < COLUMNS; column++, at++) {
          const x = GLYPH_CELL.left + (column + 0.5) / TEXELS_PER_EM;
          const t = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) * inverseSquare));
          squared[at] = Math.min(squared[at], (x - x0 - t * dx) ** 2 + (y - y0 - t * dy) ** 2);
          if (x < crossing) winding[at] += Math.sign(dy);
        }
      }
    });
  }
  return squared.map((value, at) => winding[at] === 0 ? Math.sqrt(value) : -Math.sqrt(value));
}
