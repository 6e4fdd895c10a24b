import type { Frame } from "../frame/frame.ts";
import type { DepthTest, Part } from "../frame/look.ts";
import type { Rgba } from "../../base/math/color.ts";
import { Patchwork } from "./patchwork.ts";
import { passesTest, type SceneDepth } from "./scene_depth.ts";
import { forEachStroke, type Source, type Stroke } from "./strokes.ts";

/** One primitive at one pixel that it covers. */
export interface Fragment extends Source {
  readonly column: number;
  readonly row: number;
  readonly part: Part;
  readonly test: DepthTest;
  /** With the surface bias, if it gets one. */
  readonly depth: number;
  readonly sceneDepth: number;
  readonly passes: boolean;
  /** In the blend space, with straight alpha. */
  readonly color: Rgba;
  /** The share of the pixel that it covers, which its alpha includes. Only a smooth edge has less than 1. */
  readonly share: number;
}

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

/** Visits, in drawing order, the fragments that `sources` have in an area, whether or not they pass their test. */
export function forEachFragment(
  frame: Frame,
  sources: readonly Source[],
  scene: SceneDepth,
  area: PixelArea,
  visit: (fragment: Fragment) => void,
  atPostPass?: () => void,
): void {
  forEachStroke(frame, sources, (stroke) => {
    const { source, part, test, footprint } = stroke;
    if (footprint.right < area.left || footprint.bottom < area.top) return;
    const reach = scene.reachOf(stroke);
    footprint.forEachSpan(area.right + 1, area.bottom + 1, 0, (row, from, to) => {
      for (let column = Math.max(from, area.left); column < to && row >= area.top; column++) {
        const depth = scene.testedDepth(stroke, reach, column, row);
        const sceneDepth = scene.at(column, row);
        const color = stroke.shading?.(column + 0.5, row + 0.5) ?? stroke.color;
        visit({
          ...source,
          column,
          row,
          part,
          test,
          depth,
          sceneDepth,
          passes: passesTest(test, depth, sceneDepth),
          color,
          share: footprint instanceof Patchwork ? footprint.shareAt(column + 0.5, row + 0.5) : 1,
        });
      }
    });
  }, atPostPass);
}

/** Visits the runs of pixels, as indices into the image, where a stroke draws one colour. It is the fast form. */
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
