import type { Image } from "../../base/image.ts";

const MARK = [255, 32, 32, 255];
const GAP = 4;

/** Two pictures of one frame that are not the same. */
export interface PictureDifference {
  /** The frame's number, from 0. */
  readonly frame: number;
  /** How many pixels differ, and the first of them. */
  readonly pixels: number;
  /** The first pixel that differs, as `[column, row]`. */
  readonly first: readonly [number, number];
  /** The first picture, the second, and the first dimmed with the differing pixels in red, side by side. */
  readonly image: Image;
}

/** Compares two pictures, which may differ in size: a pixel that only one has differs. */
export function comparePictures(a: Image, b: Image, frame: number): PictureDifference | undefined {
  if (a.width === b.width && a.height === b.height && a.data.every((level, at) => level === b.data[at])) {
    return undefined;
  }
  const [width, height] = [Math.max(a.width, b.width), Math.max(a.height, b.height)];
  const image = { width: 3 * width + 2 * GAP, height, data: new Uint8Array(4 * (3 * width + 2 * GAP) * height) };
  const rowOf = ({ data, width }: Image, row: number) => data.subarray(4 * row * width, 4 * (row + 1) * width);
  let [pixels, first] = [0, [0, 0] as [number, number]];
  for (let row = 0; row < height; row++) {
    const [left, right, out] = [rowOf(a, row), rowOf(b, row), rowOf(image, row)];
    out.set(left);
    out.set(right, 4 * (width + GAP));
    for (let at = 0, to = 8 * (width + GAP); at < 4 * width; at += 4, to += 4) {
      if (left[at] === right[at] && left[at + 1] === right[at + 1] && left[at + 2] === right[at + 2]) {
        out[to] = out[to + 1] = out[to + 2] = (left[at] + left[at + 1] + left[at + 2]) / 8;
        out[to + 3] = 255;
      } else {
        if (pixels++ === 0) first = [at / 4, row];
        out.set(MARK, to);
      }
    }
  }
  return { frame, pixels, first, image };
}
