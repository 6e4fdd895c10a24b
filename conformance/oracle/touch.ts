/** What one primitive may do at one pixel, within the margins. */
import { depthStep } from "../../core/base/math/clip.ts";
import type { Rgba } from "../../core/base/math/color.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { DepthTest } from "../../core/render/frame/look.ts";
import type { Footprint } from "../../core/render/raster/footprint.ts";
import { passesTest, type SceneDepth } from "../../core/render/raster/scene_depth.ts";
import type { Stroke } from "../../core/render/raster/strokes.ts";
import { ALLOWED_MOVES, MARGINS } from "./margins.ts";

// The half-planes of a footprint exclude one of their two sides, so they are grown a hair more than the margin.
const SEARCH_GROWTH = MARGINS.pixels + 1e-6;

/** A primitive at a pixel that it covers, or may. */
export interface Touch {
  /** False when the pixel's centre is near enough to an edge to go either way. */
  readonly surelyCovers: boolean;
  readonly farthest: number;
  readonly nearest: number;
}

/** How far the engine's rounding may move a depth. */
export function depthRounding({ camera, backdrop }: Frame): number {
  return MARGINS.depthSteps * (backdrop.depthStep ?? depthStep(camera.clip));
}

/** Whether a fragment passes its depth test. */
export const CHANCE = { never: 0, maybe: 1, surely: 2 } as const;
export type Chance = typeof CHANCE[keyof typeof CHANCE];

/** The scene's depth lies from `farthest` to `nearest`. */
export function chanceOf(test: DepthTest, touch: Touch, farthest: number, nearest = farthest): Chance {
  const [atBest, atWorst] = [passesTest(test, touch.nearest, farthest), passesTest(test, touch.farthest, nearest)];
  return atBest && atWorst ? CHANCE.surely : atBest || atWorst ? CHANCE.maybe : CHANCE.never;
}

/** The chance that a stroke has at all its pixels, if that is known without looking at each. */
export function depthIsSettled({ test, footprint }: Stroke, scene: SceneDepth, rounding: number): Chance | undefined {
  if (test === "always") return CHANCE.surely;
  // Near the far plane, a margin may bring it level with an empty scene.
  if (scene.values || !(footprint.farthestDepth > 2 * rounding + 1e-30)) return undefined;
  return test === "visible" ? CHANCE.surely : CHANCE.never;
}

/** How far beyond its footprint, in pixels, a primitive may be drawn. */
export function searchGrowth({ footprint, alternative }: Pick<Stroke, "footprint" | "alternative">): number {
  // Either form of a short segment lies within the other grown by a quarter of its size.
  return SEARCH_GROWTH + (alternative ? (footprint.right - footprint.left) / 4 + 1 : 0);
}

/** A stroke's one colour at a pixel or, for a sprite, its colour after each allowed move. */
export function colorsAt({ shading, color }: Stroke, column: number, row: number): Rgba[] {
  return shading ? ALLOWED_MOVES.map(([x, y]) => shading(column + 0.5 + x, row + 0.5 + y)) : [color];
}

/** Adds the surface bias, if `reach` asks for one. The slope is not settled beside an edge that may go either way. */
export function withBias(
  touch: Touch,
  scene: SceneDepth,
  reach: number,
  column: number,
  row: number,
  isSettled: boolean,
): Touch {
  if (reach === 0) return touch;
  const { surelyCovers, farthest, nearest } = touch;
  const gentlest = isSettled ? scene.slopeAt(column, row) * (1 - MARGINS.relativeSlope) : 0;
  const steepest = scene.slopeAt(column, row, isSettled ? Math.min : Math.max) * (1 + MARGINS.relativeSlope);
  return {
    surelyCovers,
    farthest: farthest + scene.bias(farthest, reach, gentlest),
    nearest: nearest + scene.bias(nearest, reach, steepest),
  };
}

/** Nothing if the primitive cannot cover the point. */
export function touchOf(
  footprint: Footprint,
  alternative: Footprint | undefined,
  x: number,
  y: number,
  rounding: number,
): Touch | undefined {
  const outside = footprint.distanceOutside(x, y);
  const otherOutside = alternative?.distanceOutside(x, y) ?? outside;
  if (Math.min(outside, otherOutside) > MARGINS.pixels) return undefined;
  const slope = Math.sqrt(footprint.depthPerColumn ** 2 + footprint.depthPerRow ** 2);
  const slack = alternative ? Infinity : footprint.depthSlack + slope * MARGINS.pixels;
  const depth = footprint.planeDepthAt(x, y);
  return {
    surelyCovers: Math.max(outside, otherOutside) < -MARGINS.pixels,
    // A cut at the far plane has depth 0, as an empty scene has. Equal depths may go either way, so it may be hidden.
    farthest: footprint.clampDepth(depth - slack) * (1 - MARGINS.relativeDepth) - rounding - Number.MIN_VALUE,
    nearest: footprint.clampDepth(depth + slack) * (1 + MARGINS.relativeDepth) + rounding,
  };
}
