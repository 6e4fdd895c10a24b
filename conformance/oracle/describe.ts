/** A verdict of the oracle, in words and as a picture. */
import type { Image } from "../../core/base/image.ts";
import { OverlayNode } from "../../core/state/scene/node.ts";
import type { ColorRange } from "./allowed.ts";
import { PIXEL, type PixelVerdict, type WrongPixel } from "./judge.ts";

const MAX_NAMED = 3;
const WRONG_COLOR = [255, 32, 32];
const NOT_COMPARED_COLOR = [40, 70, 160];

function listed(names: Iterable<string>, joiner: string): string {
  const distinct = [...new Set(names)];
  const more = distinct.length > MAX_NAMED ? [`${distinct.length - MAX_NAMED} more`] : [];
  return [...distinct.slice(0, MAX_NAMED), ...more].join(joiner);
}

function describeRange({ min, max }: ColorRange): string {
  return `(${min.map((low, channel) => `${low}–${max[channel]}`).join(", ")})`;
}

/** The actual colour, the allowed ones and what the rules draw there. The last may quote names from a file. */
export function describeWrongPixel(pixel: WrongPixel): { actual: string; allowed: string; drawn: string } {
  const drawn = pixel.overlays.map((touch) => {
    if (!("item" in touch)) return touch.part === "outline" ? "the outline" : "2D chrome";
    const { item, layer, part } = touch;
    return `${part} of ${item instanceof OverlayNode ? `node ${item.owner}/${item.id}` : `layer ${layer?.name}`}`;
  });
  const { edgeShift = 0 } = pixel;
  const ink = `; in all, its smooth edges lie ${Math.abs(edgeShift).toFixed(2)} px too far ${
    edgeShift > 0 ? "out" : "in"
  }`;
  return {
    actual: `(${pixel.actual.join(", ")})${pixel.actualAlpha < 255 ? ` with alpha ${pixel.actualAlpha}, not 255` : ""}`,
    allowed: listed(pixel.allowed.map(describeRange), " or "),
    drawn: (listed(drawn, ", ") || "only the backdrop") + (edgeShift === 0 ? "" : ink),
  };
}

/** The expected picture in dim grey, with wrong pixels red and those not compared blue. */
export function differencePicture({ expected, pixels }: Pick<PixelVerdict, "expected" | "pixels">): Image {
  const data = new Uint8Array(expected.data.length).fill(255);
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
    const grey = (expected.data[at] + expected.data[at + 1] + expected.data[at + 2]) / 8;
    if (pixels[pixel] === PIXEL.allowed) data[at] = data[at + 1] = data[at + 2] = grey;
    else {
      const color = pixels[pixel] === PIXEL.wrong ? WRONG_COLOR : NOT_COMPARED_COLOR;
      for (let channel = 0; channel < 3; channel++) data[at + channel] = color[channel];
    }
  }
  return { ...expected, data };
}
