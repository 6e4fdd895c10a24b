/** What the outline and chrome may do to each pixel, within the margins. */
import { clampUnit, type Rgba } from "../../core/base/math/color.ts";
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import { coverageOf, forEachCoveredPixel } from "../../core/render/layers/chrome/coverage.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { ALLOWED_MOVES, MARGINS } from "./margins.ts";
import { depthRounding, type Touch } from "./touch.ts";

/** The outline or a 2D primitive at a pixel. */
export interface PostPassTouch extends Touch {
  readonly part: "outline" | "chrome";
  readonly test: "always" | "visible";
  /** The ends of the range that its colour may have. */
  readonly colors: readonly Rgba[];
}

type Visit = (pixel: number, touch: PostPassTouch) => void;

/** The backdrops that a conforming renderer may hand to the post-pass: edges moved, and depth a little off. */
export function backdropVariants(frame: Frame, exact: Readback): Readback[] {
  if (!frame.postPass) return [];
  const readsBackdrop = frame.postPass.outline || frame.postPass.chrome.some(({ depth }) => depth !== undefined);
  if (frame.backdrop.solids.length === 0 || !readsBackdrop) return [exact];
  const [right, down] = frame.camera.jitter;
  return ALLOWED_MOVES.map(([x, y], index) => {
    if (index === 0) return exact;
    const sign = index % 2 === 0 ? 1 : -1;
    const camera = { ...frame.camera, jitter: [right + x, down + y] as const };
    const moved = drawBackdrop({ ...frame, camera }, 1 + sign * MARGINS.relativeSlope);
    const error = 1 + sign * MARGINS.relativeDepth;
    return { ...moved, depth: frame.backdrop.depth ?? moved.depth?.map((depth) => depth * error) };
  });
}

/** Visits, in drawing order, what the post-pass has at the pixels marked in `mask`. */
export function forEachPostPassTouch(
  frame: Frame,
  variants: readonly Readback[],
  mask: Uint8Array,
  visit: Visit,
): void {
  forEachOutlineTouch(frame, variants, mask, visit);
  const rounding = depthRounding(frame);
  for (const { primitive, color: [red, green, blue, alpha], depth } of frame.postPass?.chrome ?? []) {
    // A tie draws, so it counts as the least bit nearer.
    const tested = (depth ?? 0) * (1 + Number.EPSILON) + Number.MIN_VALUE;
    const test = depth === undefined ? "always" : "visible";
    forEachCoveredPixel(coverageOf(primitive), frame.camera, (pixel, coverage) => {
      if (!mask[pixel]) return;
      const colors = [-MARGINS.coverage, MARGINS.coverage]
        .map((error): Rgba => [red, green, blue, alpha * clampUnit(coverage + error)]);
      const [farthest, nearest] = [tested - rounding, tested + rounding];
      visit(pixel, { part: "chrome", test, surelyCovers: true, farthest, nearest, colors });
    });
  }
}

/** A pixel whose id differs among the variants may have any of those ids, whatever its neighbours have. */
function forEachOutlineTouch(
  frame: Frame,
  variants: readonly Readback[],
  mask: Uint8Array | undefined,
  visit: Visit,
): void {
  const { camera: { width, height }, postPass } = frame;
  const all = variants.flatMap(({ objectIds }) => objectIds ? [objectIds] : []);
  if (!postPass?.outline || all.length === 0) return;
  const { objectIds: selected, color, width: reach } = postPass.outline;
  const [exact, isUnsettled] = [all[0], new Uint8Array(width * height)];
  for (const ids of all.slice(1)) {
    for (let at = 0; at < ids.length; at++) if (ids[at] !== exact[at]) isUnsettled[at] = 1;
  }
  for (let pixel = 0; pixel < exact.length; pixel++) {
    if (mask && !mask[pixel]) continue;
    if (!(isUnsettled[pixel] ? all.some((ids) => selected.has(ids[pixel])) : selected.has(exact[pixel]))) continue;
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    let [mayDiffer, surelyDiffers] = [isUnsettled[pixel] === 1, false];
    for (let step = -reach; step <= reach; step++) {
      const across = column + step >= 0 && column + step < width ? pixel + step : pixel;
      const down = row + step >= 0 && row + step < height ? pixel + step * width : pixel;
      for (const near of [across, down]) {
        if (isUnsettled[near]) mayDiffer = true;
        else if (exact[near] !== exact[pixel]) surelyDiffers = true;
      }
    }
    if (!mayDiffer && !surelyDiffers) continue;
    const surelyCovers = surelyDiffers && !isUnsettled[pixel];
    visit(pixel, { part: "outline", test: "always", surelyCovers, farthest: 0, nearest: 0, colors: [color] });
  }
}

/** Sets `bit` in the `marks` of each pixel that the post-pass paints over any of these backdrops. */
export function markPainted(frame: Frame, backdrops: readonly Readback[], marks: Uint8Array, bit: number): void {
  forEachOutlineTouch(frame, backdrops, undefined, (pixel) => marks[pixel] |= bit);
  for (const backdrop of backdrops) {
    // Any paint shows over one of these two.
    const [black, white] = [0, 255].map((level) => new Uint8Array(4 * marks.length).fill(level));
    for (const data of [black, white]) frame.postPass?.paint({ ...backdrop, image: { ...backdrop.image, data } });
    for (let pixel = 0, at = 0; pixel < marks.length; pixel++, at += 4) {
      const isLit = (black[at] | black[at + 1] | black[at + 2]) !== 0;
      if (isLit || (white[at] & white[at + 1] & white[at + 2]) !== 255) marks[pixel] |= bit;
    }
  }
}
