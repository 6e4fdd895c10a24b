/** Gathers, for chosen pixels, everything that may touch them within the margins. */
import { getOrMake } from "../../core/base/get_or_make.ts";
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import type { DepthTest, Part } from "../../core/render/frame/look.ts";
import type { Rgba } from "../../core/base/math/color.ts";
import { forEachSolidFace } from "../../core/render/raster/backdrop.ts";
import { forEachStroke, type Source, type Stroke } from "../../core/render/raster/strokes.ts";
import { MARGINS } from "./margins.ts";
import { forEachPostPassTouch, type PostPassTouch } from "./post_pass.ts";
import {
  colorsAt,
  depthRounding,
  isSmooth,
  type Offset,
  searchGrowth,
  sharesAt,
  type Touch,
  touchOf,
  withBias,
} from "./touch.ts";
import type { Setting } from "./setting.ts";

/** A face of the backdrop's solids. */
export interface SolidTouch extends Touch {
  readonly pixel: number;
}

/** A primitive of the overlay pass. */
export interface OverlayTouch extends Touch, Source {
  readonly part: Part;
  readonly test: DepthTest;
  /** One colour, or the ends of the range that it may have. */
  readonly colors: readonly Rgba[];
}

/** What may touch one pixel, in drawing order. */
export interface Evidence {
  readonly solids: SolidTouch[];
  readonly overlays: (OverlayTouch | PostPassTouch)[];
}

/** Visits the pixels marked in `mask` that a primitive touches. */
function forEachTouch(
  frame: Frame,
  mask: Uint8Array,
  { footprint, alternative }: Pick<Stroke, "footprint" | "alternative">,
  sample: Offset | undefined,
  visit: (pixel: number, touch: Touch) => void,
): void {
  const { width, height } = frame.camera;
  const rounding = depthRounding(frame);
  const [right, down] = sample ?? [0, 0], margin = sample && MARGINS.samplePixels;
  const growth = Math.max(searchGrowth({ footprint, alternative }), sample ? 0.5 : 0);
  footprint.forEachSpan(width, height, growth, (row, from, to) => {
    for (let column = from, pixel = row * width + from; column < to; column++, pixel++) {
      if (!mask[pixel]) continue;
      const touch = touchOf(footprint, alternative, column + 0.5 + right, row + 0.5 + down, rounding, margin);
      if (touch) visit(pixel, touch);
    }
  });
}

/** The evidence for each pixel marked in `mask` that anything touches. With `sample`, it is for that point of each pixel, where smooth edges are hard. */
export function gatherEvidence(
  { frame, sources, scene }: Setting,
  mask: Uint8Array,
  variants: readonly Readback[],
  sample?: Offset,
): Map<number, Evidence> {
  const { width } = frame.camera;
  const all = new Map<number, Evidence>();
  const evidenceAt = (pixel: number) => getOrMake(all, pixel, () => ({ solids: [], overlays: [] }));

  // A pixel's slope is read from its four neighbours, so an edge that may go either way there matters too.
  const around = (pixel: number) => [pixel, pixel - 1, pixel + 1, pixel - width, pixel + width];
  const withNeighbours = new Uint8Array(frame.backdrop.solids.length > 0 ? mask.length : 0);
  for (let pixel = 0; pixel < withNeighbours.length; pixel++) {
    if (mask[pixel]) { for (const near of around(pixel)) withNeighbours[near] = 1; }
  }
  const unsettled = new Set<number>();
  forEachSolidFace(frame, (footprint, shaded) => {
    forEachTouch(frame, withNeighbours, { footprint, alternative: undefined }, sample, (pixel, touch) => {
      if (!touch.surelyCovers) unsettled.add(pixel);
      if (mask[pixel]) evidenceAt(pixel).solids.push({ ...touch, pixel: shaded });
    });
  });
  const [top, bottom] = [mask.indexOf(1), mask.lastIndexOf(1)].map((pixel) => Math.floor(pixel / width));
  forEachStroke(frame, sources, (stroke) => {
    const growth = searchGrowth(stroke);
    if (stroke.footprint.bottom + growth < top || stroke.footprint.top - growth > bottom + 1) return;
    const { source: { item, layer }, part, test, footprint } = stroke;
    const reach = scene.reachOf(stroke);
    const isSampled = frame.look.isSmooth ? isSmooth(footprint) : part !== "sprite";
    forEachTouch(frame, mask, stroke, isSampled ? sample : undefined, (pixel, touch) => {
      const [column, row] = [pixel % width, Math.floor(pixel / width)];
      const isSettled = reach === 0 || !!frame.backdrop.depth || !around(pixel).some((near) => unsettled.has(near));
      const { farthest, nearest } = withBias(touch, scene, reach, column, row, isSettled);
      let { surelyCovers } = touch, colors = colorsAt(stroke, column, row);
      if (isSmooth(footprint) && !sample && !surelyCovers) {
        const shares = new Set(sharesAt(footprint, column + 0.5, row + 0.5));
        colors = colors.flatMap(([r, g, b, a]) => [...shares].map((share): Rgba => [r, g, b, a * share]));
        surelyCovers = true;
      }
      evidenceAt(pixel).overlays.push({ item, layer, part, test, surelyCovers, farthest, nearest, colors });
    });
  }, () => forEachPostPassTouch(frame, variants, mask, (pixel, touch) => evidenceAt(pixel).overlays.push(touch)));
  return all;
}

/** Those of `sources` that are in the evidence of any of these pixels. */
export function sourcesIn(all: Map<number, Evidence>, pixels: readonly number[], sources: readonly Source[]): Source[] {
  const items = new Set<Source["item"]>();
  for (const pixel of pixels) {
    for (const touch of all.get(pixel)?.overlays ?? []) if ("item" in touch) items.add(touch.item);
  }
  return sources.filter(({ item }) => items.has(item));
}
