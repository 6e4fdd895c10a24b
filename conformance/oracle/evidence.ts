/** Gathers, for chosen pixels, everything that may touch them within the margins. */
import type { Frame } from "../../core/render/frame/frame.ts";
import type { DepthTest, Part } from "../../core/render/frame/look.ts";
import { depthStep } from "../../core/base/math/clip.ts";
import type { Rgba } from "../../core/base/math/color.ts";
import { forEachSolidFace } from "../../core/render/raster/backdrop.ts";
import type { Footprint } from "../../core/render/raster/footprint.ts";
import type { SceneDepth } from "../../core/render/raster/scene_depth.ts";
import { forEachStroke, type Source, type Stroke } from "../../core/render/raster/strokes.ts";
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

/** A face of the backdrop's solids. */
export interface SolidTouch extends Touch {
  readonly pixel: number;
}

/** A primitive of the overlay pass. */
export interface OverlayTouch extends Touch, Source {
  readonly part: Part;
  readonly test: DepthTest;
  /** One colour or, for a sprite, its colour after each allowed move. */
  readonly colors: readonly Rgba[];
}

/** What may touch one pixel, in drawing order. */
export interface Evidence {
  readonly solids: SolidTouch[];
  readonly overlays: OverlayTouch[];
}

function touchOf(
  footprint: Footprint,
  alternative: Footprint | undefined,
  x: number,
  y: number,
  rounding: number,
): Touch | undefined {
  const outside = footprint.distanceOutside(x, y);
  const otherOutside = alternative?.distanceOutside(x, y) ?? outside;
  if (Math.min(outside, otherOutside) > MARGINS.pixels) return undefined;
  const slope = Math.hypot(footprint.depthPerColumn, footprint.depthPerRow);
  const slack = alternative ? Infinity : footprint.depthSlack + slope * MARGINS.pixels;
  const depth = footprint.planeDepthAt(x, y);
  return {
    surelyCovers: Math.max(outside, otherOutside) < -MARGINS.pixels,
    // A cut at the far plane has depth 0, as an empty scene has. Equal depths may go either way, so it may be hidden.
    farthest: footprint.clampDepth(depth - slack) * (1 - MARGINS.relativeDepth) - rounding - Number.MIN_VALUE,
    nearest: footprint.clampDepth(depth + slack) * (1 + MARGINS.relativeDepth) + rounding,
  };
}

/** Visits the pixels marked in `mask` that a primitive touches. */
export function forEachTouch(
  { camera: { width, height, clip } }: Frame,
  mask: Uint8Array,
  { footprint, alternative }: Pick<Stroke, "footprint" | "alternative">,
  visit: (pixel: number, touch: Touch) => void,
): void {
  // Either form of a short segment lies within the other grown by a quarter of its size.
  const growth = SEARCH_GROWTH + (alternative ? (footprint.right - footprint.left) / 4 + 1 : 0);
  const rounding = MARGINS.depthSteps * depthStep(clip);
  footprint.forEachSpan(width, height, growth, (row, from, to) => {
    for (let column = from, pixel = row * width + from; column < to; column++, pixel++) {
      const touch = mask[pixel] ? touchOf(footprint, alternative, column + 0.5, row + 0.5, rounding) : undefined;
      if (touch) visit(pixel, touch);
    }
  });
}

/** The evidence for each pixel marked in `mask` that anything touches. */
export function gatherEvidence(
  frame: Frame,
  sources: readonly Source[],
  scene: SceneDepth,
  mask: Uint8Array,
): Map<number, Evidence> {
  const { width } = frame.camera;
  const all = new Map<number, Evidence>();
  const evidenceAt = (pixel: number) => all.get(pixel) ?? all.set(pixel, { solids: [], overlays: [] }).get(pixel)!;

  // A pixel's slope is read from its four neighbours, so an edge that may go either way there matters too.
  const around = (pixel: number) => [pixel, pixel - 1, pixel + 1, pixel - width, pixel + width];
  const withNeighbours = new Uint8Array(frame.backdrop.solids.length > 0 ? mask.length : 0);
  for (let pixel = 0; pixel < withNeighbours.length; pixel++) {
    if (mask[pixel]) { for (const near of around(pixel)) withNeighbours[near] = 1; }
  }
  const unsettled = new Set<number>();
  forEachSolidFace(frame, (footprint, shaded) => {
    forEachTouch(frame, withNeighbours, { footprint, alternative: undefined }, (pixel, touch) => {
      if (!touch.surelyCovers) unsettled.add(pixel);
      if (mask[pixel]) evidenceAt(pixel).solids.push({ ...touch, pixel: shaded });
    });
  });
  forEachStroke(frame, sources, (stroke) => {
    const { source: { item, layer }, part, test, shading } = stroke;
    const reach = scene.reachOf(stroke);
    const plain = [stroke.color];
    forEachTouch(frame, mask, stroke, (pixel, { surelyCovers, farthest, nearest }) => {
      const [column, row] = [pixel % width, Math.floor(pixel / width)];
      if (reach > 0) {
        const isSettled = frame.backdrop.depth || !around(pixel).some((near) => unsettled.has(near));
        const gentlest = isSettled ? scene.slopeAt(column, row) * (1 - MARGINS.relativeSlope) : 0;
        const steepest = scene.slopeAt(column, row, isSettled ? Math.min : Math.max) * (1 + MARGINS.relativeSlope);
        farthest += scene.bias(farthest, reach, gentlest);
        nearest += scene.bias(nearest, reach, steepest);
      }
      const colors = shading ? ALLOWED_MOVES.map(([x, y]) => shading(column + 0.5 + x, row + 0.5 + y)) : plain;
      evidenceAt(pixel).overlays.push({ item, layer, part, test, surelyCovers, farthest, nearest, colors });
    });
  });
  return all;
}
