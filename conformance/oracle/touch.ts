/** What one primitive may do at one pixel, within the margins. */
import { depthStep } from "../../core/base/math/clip.ts";
import type { Rgba } from "../../core/base/math/color.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { DepthTest } from "../../core/render/frame/look.ts";
import type { Footprint } from "../../core/render/raster/footprint.ts";
import { FRINGE, Patchwork } from "../../core/render/raster/patchwork.ts";
import { passesTest, type SceneDepth } from "../../core/render/raster/scene_depth.ts";
import type { Stroke } from "../../core/render/raster/strokes.ts";
import { ALLOWED_MOVES, MARGINS } from "./margins.ts";

// The half-planes of a footprint exclude one of their two sides, so they are grown a hair more than the margin.
const HAIR = 1e-6;

/** From a pixel's centre, in pixels. */
export type Offset = readonly [right: number, down: number];

/** A primitive at a pixel that it covers, or may. */
export interface Touch {
  /** False when the pixel's centre is near enough to an edge to go either way. */
  readonly surelyCovers: boolean;
  readonly farthest: number;
  readonly nearest: number;
  /** The least and the greatest width that a line may have there. */
  readonly widths?: readonly [number, number];
}

export function isSmooth(footprint: Footprint): footprint is Patchwork {
  return footprint instanceof Patchwork && footprint.isSmooth;
}

/** How near an edge, in pixels, a pixel's centre must be for the edge to be in doubt there. */
function marginOf(footprint: Footprint): number {
  return isSmooth(footprint) ? FRINGE : MARGINS.pixels;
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
  return marginOf(footprint) + HAIR + (alternative ? (footprint.right - footprint.left) / 4 + 1 : 0);
}

/** Whether a stroke's colour, apart from the share of a pixel that it covers, changes from place to place. */
export function isShaded({ footprint, shading }: Stroke): boolean {
  return footprint instanceof Patchwork ? footprint.hasOwnColors : shading !== undefined;
}

/** A stroke's one colour at a pixel or, if it is shaded, its colour after each allowed move. */
export function colorsAt(stroke: Stroke, column: number, row: number): Rgba[] {
  const { footprint, shading, color } = stroke, x = column + 0.5, y = row + 0.5;
  if (!isShaded(stroke)) return [color];
  const shadings = footprint instanceof Patchwork ? footprint.piecesAt(x, y).map((piece) => piece.colorAt) : [shading!];
  return shadings.flatMap((colorAt) => ALLOWED_MOVES.map(([right, down]) => colorAt(x + right, y + down)));
}

export function isNearSeam(smooth: Patchwork, x: number, y: number): boolean {
  return Math.abs(smooth.pieces[0].distanceOutsideEdges(x, y, true)) <= MARGINS.pixels;
}

/** The least and the greatest share of a pixel that a smooth stroke may cover. */
export function sharesAt(smooth: Patchwork, x: number, y: number): [number, number] {
  if (smooth.hasAlternative) return [0, 1];
  const [first] = smooth.pieces, mayBeBeyond = isNearSeam(smooth, x, y);
  if (!mayBeBeyond && first.distanceOutsideEdges(x, y, true) > 0) return [0, 0];
  if (smooth.distanceOutsideSmooth(x, y) <= -FRINGE) return [Number(!mayBeBeyond), 1];
  if (mayBeBeyond) return [0, 1];
  const share = smooth.shareAt(x, y);
  return [Math.max(0, share - MARGINS.share), Math.min(1, share + MARGINS.share)];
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
  const { surelyCovers, farthest, nearest, widths = [0, 0] } = touch;
  const gentlest = isSettled ? scene.slopeAt(column, row) * (1 - MARGINS.relativeSlope) : 0;
  const steepest = scene.slopeAt(column, row, isSettled ? Math.min : Math.max) * (1 + MARGINS.relativeSlope);
  return {
    surelyCovers,
    farthest: farthest + scene.bias(farthest, reach, widths[0], gentlest),
    nearest: nearest + scene.bias(nearest, reach, widths[1], steepest),
  };
}

/** Nothing if the primitive cannot cover the point. */
export function touchOf(
  footprint: Footprint,
  alternative: Footprint | undefined,
  x: number,
  y: number,
  rounding: number,
  margin: number = marginOf(footprint),
): Touch | undefined {
  if (footprint instanceof Patchwork) {
    let own: Touch | undefined, other: Touch | undefined;
    for (const piece of footprint.piecesAt(x, y)) {
      const touch = touchOf(piece, undefined, x, y, rounding, margin);
      if (piece.isAlternative) other = joined(other, touch);
      else own = joined(own, touch);
    }
    const either = joined(own, other);
    if (!either || !footprint.hasAlternative) return either;
    return { ...either, surelyCovers: Boolean(own?.surelyCovers && other?.surelyCovers) };
  }
  const outside = footprint.distanceOutside(x, y);
  const otherOutside = alternative?.distanceOutside(x, y) ?? outside;
  if (Math.min(outside, otherOutside) > margin) return undefined;
  const slope = Math.sqrt(footprint.depthPerColumn ** 2 + footprint.depthPerRow ** 2);
  const slack = alternative ? Infinity : footprint.depthSlack + slope * margin;
  const depth = footprint.planeDepthAt(x, y);
  const width = footprint.widthAt(x, y);
  return {
    widths: [width, width],
    surelyCovers: Math.max(outside, otherOutside) < -margin,
    // A cut at the far plane has depth 0, as an empty scene has. Equal depths may go either way, so it may be hidden.
    farthest: footprint.clampDepth(depth - slack) * (1 - MARGINS.relativeDepth) - rounding - Number.MIN_VALUE,
    nearest: footprint.clampDepth(depth + slack) * (1 + MARGINS.relativeDepth) + rounding,
  };
}

/** Two pieces of one line. Either may give the pixel its depth. */
function joined(a: Touch | undefined, b: Touch | undefined): Touch | undefined {
  if (!a || !b) return a ?? b;
  return {
    surelyCovers: a.surelyCovers || b.surelyCovers,
    farthest: Math.min(a.farthest, b.farthest),
    nearest: Math.max(a.nearest, b.nearest),
    widths: [Math.min(a.widths![0], b.widths![0]), Math.max(a.widths![1], b.widths![1])],
  };
}
