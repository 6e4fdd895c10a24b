import type { Rgba } from "../../base/math/color.ts";
import { Patchwork } from "./patchwork.ts";
import { passesTest, type SceneDepth } from "./scene_depth.ts";
import type { Stroke } from "./strokes.ts";

/** A rectangle of pixels, all of them included. */
export interface PixelArea {
  /** The first column. */
  readonly left: number;
  /** The first row. */
  readonly top: number;
  /** The last column. */
  readonly right: number;
  /** The last row. */
  readonly bottom: number;
}

/** Visits the runs of pixels, as indices into the image, where a stroke draws one colour. */
export function forEachDrawnRun(
  stroke: Stroke,
  scene: SceneDepth,
  draw: (from: number, to: number, color: Rgba) => void,
): void {
  const { footprint, test, color } = stroke;
  const { width, height } = scene.camera;
  if (test === "hidden" && !scene.values) return;
  const untested = test === "always" || (!scene.values && footprint.farthestDepth > 0);
  const reach = untested ? 0 : scene.reachOf(stroke);
  const hasPlainRuns = footprint instanceof Patchwork && !footprint.hasOwnColors;
  footprint.forEachSpan(width, height, 0, (row, from, to) => {
    const start = row * width, shading = hasPlainRuns && to - from > 1 ? undefined : stroke.shading;
    if (untested && !shading) return draw(start + from, start + to, color);
    let runFrom = from;
    for (let column = from; column < to; column++) {
      const passes = untested || passesTest(test, scene.testedDepth(stroke, reach, column, row), scene.at(column, row));
      if (passes && !shading) continue;
      if (passes) draw(start + column, start + column + 1, shading!(column + 0.5, row + 0.5));
      else if (runFrom < column) draw(start + runFrom, start + column, color);
      runFrom = column + 1;
    }
    if (runFrom < to) draw(start + runFrom, start + to, color);
  });
}
