/** A frame's post-pass, and its painter on the CPU. */
import type { ChromePrimitive } from "../../../format/types.ts";
import type { ChromeShape, PostPass } from "../../frame/frame.ts";
import type { Rgba } from "../../../base/math/color.ts";
import { Blender } from "../../raster/blender.ts";
import type { Theme } from "../../../state/scene/theme.ts";
import type { LayerOutput } from "../layer.ts";
import { coverageOf, forEachCoveredPixel, scaled } from "./coverage.ts";
import { forEachOutlinePixel } from "./outline.ts";

const DEFAULT_COLOR = "#ffffff";

/** Blends one colour into a pixel, by its index. */
type Brush = (pixel: number, coverage: number) => void;

function brushOf({ blend }: Blender, [red, green, blue, alpha]: Rgba): Brush {
  const color: [number, number, number, number] = [red, green, blue, alpha];
  return (pixel, coverage) => {
    color[3] = alpha * coverage;
    blend(pixel, pixel + 1, color);
  };
}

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
  const given = outputs.find((output) => output.outline)?.outline;
  const outline = given &&
    { objectIds: given.objectIds, color: theme.resolve(given.color), width: Math.max(1, Math.round(pixelRatio)) };
  const chrome = outputs.flatMap((output) => output.chrome ?? []).map((primitive): ChromeShape => ({
    primitive: scaled(primitive, pixelRatio),
    color: theme.resolve(primitive.color ?? DEFAULT_COLOR),
    depth: reversedDepthOf(primitive),
  }));
  if (!outline && chrome.length === 0) return undefined;
  return {
    outline,
    chrome,
    needsDepth: chrome.some(({ depth }) => depth !== undefined),
    needsObjectIds: outline !== undefined,
    paint({ image, depth: scene, objectIds }) {
      const blender = new Blender(image.data, theme.space);
      if (outline && objectIds) {
        const brush = brushOf(blender, outline.color);
        forEachOutlinePixel(objectIds, image.width, outline, (pixel) => brush(pixel, 1));
      }
      for (const { primitive, color, depth = Infinity } of chrome) {
        const brush = brushOf(blender, color);
        forEachCoveredPixel(coverageOf(primitive), image, (pixel, coverage) => {
          if (coverage > 0 && !(depth < (scene ? scene[pixel] : 0))) brush(pixel, Math.min(1, coverage));
        });
      }
    },
  };
}
