/** A frame's post-pass, and its painter on the CPU. */
import type { ChromePrimitive } from "../../../format/types.ts";
import type { ChromeShape, PostPass } from "../../frame/frame.ts";
import { Blender } from "../../raster/blender.ts";
import type { Theme } from "../../../state/scene/theme.ts";
import type { LayerOutput } from "../layer.ts";
import { coverageOf, forEachCoveredPixel, scaled } from "./coverage.ts";
import { forEachOutlinePixel } from "./outline.ts";

const DEFAULT_COLOR = "#ffffff";

/** A primitive's depth as the scene's is kept, reversed and in f32. Nothing for one that is always on top. */
function reversedDepthOf({ depth, ndc }: ChromePrimitive): number | undefined {
  if (depth == null || depth < 0) return undefined;
  return Math.fround(ndc === "signed" ? (1 - depth) / 2 : depth);
}

/** The post-pass that paints the layers' outline and then their chrome, in order. Nothing if they have neither. */
export function createPostPass(
  outputs: readonly LayerOutput[],
  theme: Theme,
  pixelRatio: number,
): PostPass | undefined {
  const outline = outputs.find((output) => output.outline)?.outline;
  const chrome = outputs.flatMap((output) => output.chrome ?? []).map((primitive): ChromeShape => ({
    primitive: scaled(primitive, pixelRatio),
    color: theme.resolve(primitive.color ?? DEFAULT_COLOR),
    depth: reversedDepthOf(primitive),
  }));
  if (!outline && chrome.length === 0) return undefined;
  return {
    outline,
    chrome,
    paint({ image, depth: scene, objectIds }) {
      const { blend } = new Blender(image.data, theme.space);
      if (outline && objectIds) {
        forEachOutlinePixel(objectIds, image.width, outline, (pixel) => blend(pixel, pixel + 1, outline.color));
      }
      for (const { primitive, color, depth = Infinity } of chrome) {
        const ink: [number, number, number, number] = [...color];
        forEachCoveredPixel(coverageOf(primitive), image, (pixel, coverage) => {
          ink[3] = color[3] * Math.min(1, coverage);
          if (coverage > 0 && !(depth < (scene ? scene[pixel] : 0))) blend(pixel, pixel + 1, ink);
        });
      }
    },
  };
}
