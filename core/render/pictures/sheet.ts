import { grown } from "../../base/grown.ts";
import type { FigurePart } from "../../format/shapes/figures.ts";

/** Where a sheet stores each number of a figure's part. */
export const FIGURE_FIELD: Record<keyof FigurePart, number> = {
  x: 0,
  y: 1,
  halfWidth: 2,
  halfHeight: 3,
  cos: 4,
  sin: 5,
  cornerRadius: 6,
  stroke: 7,
  sign: 8,
};
export const FIGURE_PART_WORDS = Object.keys(FIGURE_FIELD).length;

/** 32-bit words that pictures are read from. It only grows, so a renderer uploads just the new end. */
export class Sheet {
  words: Uint32Array<ArrayBuffer>;
  floats: Float32Array<ArrayBuffer>;
  length: number;

  constructor(content = new ArrayBuffer(0)) {
    this.words = new Uint32Array(content);
    this.floats = new Float32Array(content);
    this.length = this.words.length;
  }

  /** Adds values at the end, and returns where they start. */
  addFloats(values: ArrayLike<number>): number {
    const offset = this.length;
    this.length += values.length;
    if (this.length > this.words.length) {
      this.words = grown(this.words, Math.max(this.length, 2 * this.words.length));
      this.floats = new Float32Array(this.words.buffer);
    }
    this.floats.set(values, offset);
    return offset;
  }
}

/**
 * Where a picture lies in a sheet. A figure is `width` parts; a glyph is a grid of distances, in ems; an image is
 * premultiplied sRGB texels, followed by its halvings down to 1×1.
 */
export interface SheetRegion {
  readonly sheet: Sheet;
  readonly offset: number;
  readonly width: number;
  readonly height: number;
}

/** Well within the 128 MiB of a buffer that WebGPU promises a shader, which 10,000 Han characters would pass. */
const FULL_SHEET_WORDS = 1 << 22;
let common = new Sheet();

/** Where the next figure or glyph goes. They are the same in every scene, and share a sheet so as to share a draw. */
export function commonSheet(): Sheet {
  if (common.length >= FULL_SHEET_WORDS) common = new Sheet();
  return common;
}
