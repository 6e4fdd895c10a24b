/** Whether a picture has lost detail, as one that was drawn small and then enlarged has. */
import type { Image } from "../../core/base/image.ts";

/** The share of its detail that a coarse picture keeps, at most. */
const KEPT = 0.75;
/** The share by which its ink may differ. With more, it shows something else. */
const INK_MARGIN = 0.25;

/** Blocks leave fewer steps between neighbours, and a blur leaves gentler ones. Neither adds or removes ink. */
export function isCoarser(actual: Image, expected: Image, backdrop: Image): boolean {
  const [ours, theirs] = [detailOf(expected, backdrop), detailOf(actual, backdrop)];
  return Math.abs(theirs.ink - ours.ink) < INK_MARGIN * ours.ink &&
    (theirs.steps < KEPT * ours.steps || theirs.steepness < KEPT * ours.steepness);
}

function detailOf({ data, width }: Image, backdrop: Image): { ink: number; steps: number; steepness: number } {
  const inkAt = (at: number): number => data[at] - backdrop.data[at];
  const detail = { ink: 0, steps: 0, steepness: 0 };
  for (let at = 4 * width; at < data.length; at++) {
    detail.ink += Math.abs(inkAt(at));
    for (const before of [at - 4, at - 4 * width]) {
      const step = inkAt(at) - inkAt(before);
      if (Math.abs(step) > 1) detail.steps++;
      detail.steepness += step ** 2;
    }
  }
  return detail;
}
