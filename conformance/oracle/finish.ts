/** Carries allowed colours through a frame's last stage, which the oracle knows only by what it paints. */
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { type ColorRange, levelsAt } from "./allowed.ts";
import { ALLOWED_MOVES, MARGINS } from "./margins.ts";

/** The backdrops that a conforming renderer may hand to the finish: its edges moved, and its depth a little off. */
export function backdropVariants(frame: Frame, exact: Readback): Readback[] {
  if (!frame.finish) return [];
  const { needsDepth, needsObjectIds } = frame.finish;
  if (frame.backdrop.solids.length === 0 || !(needsDepth || needsObjectIds)) return [exact];
  const [right, down] = frame.camera.jitter;
  return ALLOWED_MOVES.map(([x, y], index) => {
    if (index === 0) return exact;
    const moved = drawBackdrop({ ...frame, camera: { ...frame.camera, jitter: [right + x, down + y] } });
    const error = 1 + (index % 2 === 0 ? MARGINS.relativeDepth : -MARGINS.relativeDepth);
    return { ...moved, depth: frame.backdrop.depth ?? moved.depth?.map((depth) => depth * error) };
  });
}

function paintedOver(frame: Frame, backdrop: Readback, data: Uint8Array): Uint8Array {
  frame.finish?.paint({ ...backdrop, image: { ...backdrop.image, data } });
  return data;
}

/** Sets `bit` in the `marks` of each pixel that the finish paints over any of these backdrops. */
export function markPainted(frame: Frame, backdrops: readonly Readback[], marks: Uint8Array, bit: number): void {
  for (const backdrop of backdrops) {
    const isPainted = paintedPixels(frame, backdrop);
    for (let pixel = isPainted.indexOf(1); pixel >= 0; pixel = isPainted.indexOf(1, pixel + 1)) marks[pixel] |= bit;
  }
}

function paintedPixels(frame: Frame, backdrop: Readback): Uint8Array {
  const { length } = backdrop.image.data;
  const [black, white] = [0, 255].map((level) => paintedOver(frame, backdrop, new Uint8Array(length).fill(level)));
  return new Uint8Array(length / 4).map((_, pixel) => {
    const at = 4 * pixel;
    return Number(
      (black[at] | black[at + 1] | black[at + 2]) !== 0 || (white[at] & white[at + 1] & white[at + 2]) !== 255,
    );
  });
}

/** What each pixel may be after the finish, given what it may be before. Painting never swaps darker and lighter. */
export function allowedAfterFinish(
  frame: Frame,
  variants: readonly Readback[],
  before: ReadonlyMap<number, ColorRange[]>,
): ReadonlyMap<number, ColorRange[]> {
  if (variants.length === 0) return before;
  const [low, high] = [0, 1].map(() => new Uint8Array(variants[0].image.data.length).fill(255));
  const after = new Map<number, Set<ColorRange>>();
  for (const [pixel, ranges] of before) {
    after.set(pixel, new Set());
    for (let channel = 0; channel < 3; channel++) {
      low[4 * pixel + channel] = Math.min(...ranges.map(({ min }) => min[channel]));
      high[4 * pixel + channel] = Math.max(...ranges.map(({ max }) => max[channel]));
    }
  }
  for (const variant of variants) {
    const isPainted = paintedPixels(frame, variant);
    const [min, max] = [low, high].map((data) => paintedOver(frame, variant, data.slice()));
    for (const [pixel, ranges] of before) {
      const painted = isPainted[pixel] ? [widened(min, max, pixel)] : ranges;
      for (const range of painted) after.get(pixel)!.add(range);
    }
  }
  return new Map([...after].map(([pixel, ranges]) => [pixel, [...ranges]]));
}

function widened(min: Uint8Array, max: Uint8Array, pixel: number): ColorRange {
  const [low, high] = [levelsAt(min, pixel), levelsAt(max, pixel)];
  const below = (channel: number) => Math.max(0, low[channel] - MARGINS.levels);
  const above = (channel: number) => Math.min(255, high[channel] + MARGINS.levels);
  return { min: [below(0), below(1), below(2)], max: [above(0), above(1), above(2)] };
}
