/** Between the levels of an 8-bit sRGB target and channels in the blend space, without a power for each pixel. */
import { type BlendSpace, srgbToLinear } from "../../core/base/math/color.ts";

/** Covers the rounding of channels that are kept in f32. */
const ROUNDING = 1e-7;
const STEPS = 1 << 12;

export class LevelScale {
  static readonly of: Record<BlendSpace, LevelScale> = {
    srgb: new LevelScale((value) => value),
    linear: new LevelScale(srgbToLinear),
  };

  /** The channel at which each level starts. */
  readonly #starts: Float64Array;
  /** The level at the start of each step. No step holds the starts of two levels. */
  readonly #levelOfStep: Uint8Array;

  private constructor(channelOf: (value: number) => number) {
    const starts = this.#starts = Float64Array.from({ length: 257 }, (_, level) => channelOf((level - 0.5) / 255));
    let level = 0;
    this.#levelOfStep = Uint8Array.from({ length: STEPS + 1 }, (_, step) => {
      return level += Number(starts[level + 1] <= step / STEPS);
    });
  }

  /** The nearest level. */
  levelOf(channel: number): number {
    const level = this.#levelOfStep[channel * STEPS | 0];
    return channel >= this.#starts[level + 1] ? level + 1 : level;
  }

  /** The least channel that may be shown as `level`, if that may be `margin` levels off. */
  least(level: number, margin: number): number {
    return this.#starts[Math.max(0, level - margin)] - ROUNDING;
  }

  /** The most. */
  most(level: number, margin: number): number {
    return this.#starts[Math.min(256, level + margin + 1)] + ROUNDING;
  }
}
