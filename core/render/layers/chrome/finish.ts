/** The last stage of a frame. It is painted by the CPU on the pixels read back, so it is the same on every renderer. */
import type { ChromePrimitive } from "../../../format/records/viewport.ts";
import type { Finish, Readback } from "../../frame/frame.ts";
import type { Rgba } from "../../../base/math/color.ts";
import { Blender } from "../../raster/blender.ts";
import type { Theme } from "../../../state/scene/theme.ts";
import type { LayerOutput } from "../layer.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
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

function paintPrimitive({ image, depth: scene }: Readback, shape: Coverage, brush: Brush, depth = Infinity): void {
  const { width, height } = image;
  const lastRow = Math.min(height - 1, Math.floor(shape.bottom - 0.5));
  for (let row = Math.max(0, Math.ceil(shape.top - 0.5)); row <= lastRow; row++) {
    for (const [left, right] of shape.spans(row + 0.5)) {
      const lastColumn = Math.min(width - 1, Math.floor(right - 0.5));
      for (let column = Math.max(0, Math.ceil(left - 0.5)); column <= lastColumn; column++) {
        const pixel = row * width + column;
        if (depth < (scene ? scene[pixel] : 0)) continue;
        const coverage = shape.at(column + 0.5, row + 0.5);
        if (coverage > 0) brush(pixel, Math.min(1, coverage));
      }
    }
  }
}

/** The finish that paints the layers' outline and then their chrome, in order. Nothing if they have neither. */
export function createFinish(outputs: readonly LayerOutput[], theme: Theme): Finish | undefined {
  const outline = outputs.find((output) => output.outline)?.outline;
  const primitives = outputs.flatMap((output) => output.chrome ?? []);
  if (!outline && primitives.length === 0) return undefined;
  // The theme may change before the pixels come back.
  const outlineColor = outline && theme.resolve(outline.color);
  const colors = primitives.map(({ color }) => theme.resolve(color ?? DEFAULT_COLOR));
  const depths = primitives.map(reversedDepthOf);
  return {
    needsDepth: depths.some((depth) => depth !== undefined),
    needsObjectIds: outline !== undefined,
    paint(readback) {
      const { image: { data, width }, objectIds } = readback;
      const blender = new Blender(data, theme.space);
      if (outlineColor && objectIds) {
        const brush = brushOf(blender, outlineColor);
        forEachOutlinePixel(objectIds, width, outline.objectIds, (pixel) => brush(pixel, 1));
      }
      primitives.forEach((primitive, index) => {
        const coverage = coverageOf(primitive);
        if (coverage) paintPrimitive(readback, coverage, brushOf(blender, colors[index]), depths[index]);
      });
    },
  };
}
