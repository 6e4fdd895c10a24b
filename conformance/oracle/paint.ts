/**
 * What a fragment does to a pixel, when its colour is only known to lie within bounds. Blending is linear in what lies
 * below, so two lines a channel bound it: from the least that it gives over black to the least over white, and the same
 * for the most.
 */
import type { Rgba } from "../../core/base/math/color.ts";

export interface Paint {
  /** The least red, green and blue that it gives over black, then the most. */
  readonly overBlack: Float64Array;
  /** How much more each of those is over white. */
  readonly kept: Float64Array;
  readonly isOpaque: boolean;
}

/** It may leave any colour. */
export const ANY_PAINT: Paint = {
  overBlack: Float64Array.of(0, 0, 0, 1, 1, 1),
  kept: new Float64Array(6),
  isOpaque: true,
};

/** The paint of a fragment that has one of these colours. */
export function paintOf(colors: readonly Rgba[]): Paint {
  const overBlack = Float64Array.of(1, 1, 1, 0, 0, 0), kept = Float64Array.of(1, 1, 1, 0, 0, 0);
  for (const color of colors) {
    for (let low = 0, high = 3; low < 3; low++, high++) {
      const black = color[low] * color[3], white = black + 1 - color[3];
      overBlack[low] = Math.min(overBlack[low], black);
      overBlack[high] = Math.max(overBlack[high], black);
      kept[low] = Math.min(kept[low], white);
      kept[high] = Math.max(kept[high], white);
    }
  }
  for (let at = 0; at < 6; at++) kept[at] -= overBlack[at];
  return { overBlack, kept, isOpaque: colors.every((color) => color[3] === 1) };
}

/** The same paint with a share of its alpha. */
export function faded(paint: Paint, share: number): Paint {
  if (share === 1) return paint;
  return {
    overBlack: paint.overBlack.map((value) => value * share),
    kept: paint.kept.map((value) => value * share + 1 - share),
    isOpaque: false,
  };
}
