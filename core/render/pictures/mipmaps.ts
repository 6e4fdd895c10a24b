import type { Image } from "../../base/image.ts";
import { joinBytes } from "../../base/join_bytes.ts";
import { Sheet, type SheetRegion } from "./sheet.ts";

/** The side of the next smaller level. */
export function halved(side: number): number {
  return (side + 1) >> 1;
}

/** Puts an image, premultiplied, and its halvings in a sheet of their own. */
export function mipmapped(image: Image): SheetRegion {
  const levels = [premultiplied(image)];
  for (let last = levels[0]; last.width > 1 || last.height > 1;) levels.push(last = halve(last));
  const sheet = new Sheet(joinBytes(levels.map(({ data }) => data)).buffer);
  return { sheet, offset: 0, width: image.width, height: image.height };
}

function premultiplied({ width, height, data }: Image): Image {
  const out = new Uint8Array(data);
  for (let at = 0; at < out.length; at += 4) {
    const alpha = out[at + 3];
    for (let channel = at; alpha < 255 && channel < at + 3; channel++) {
      out[channel] = Math.round(out[channel] * alpha / 255);
    }
  }
  return { width, height, data: out };
}

function halve(from: Image): Image {
  const [width, height] = [halved(from.width), halved(from.height)];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const upper = 2 * y * from.width;
    const lower = Math.min(2 * y + 1, from.height - 1) * from.width;
    for (let x = 0; x < width; x++) {
      const [left, right] = [2 * x, Math.min(2 * x + 1, from.width - 1)];
      for (let channel = 0; channel < 4; channel++) {
        const sum = from.data[4 * (upper + left) + channel] + from.data[4 * (upper + right) + channel] +
          from.data[4 * (lower + left) + channel] + from.data[4 * (lower + right) + channel];
        data[at++] = (sum + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}
