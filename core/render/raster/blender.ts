import { type BlendSpace, CHANNEL_OF_LEVEL, levelOf, type Rgba } from "../../base/math/color.ts";

// Fine enough to be within a tenth of a level where sRGB is steepest.
const STEPS = 1 << 14;

const levelTables: Partial<Record<BlendSpace, Uint8Array>> = {};

/** Blends with straight alpha into 8-bit sRGB pixels, which stay opaque. */
export class Blender {
  readonly #channelOf: Float64Array;
  readonly #levelOf: Uint8Array;

  constructor(readonly data: Uint8Array, space: BlendSpace) {
    this.#channelOf = CHANNEL_OF_LEVEL[space];
    this.#levelOf = levelTables[space] ??= new Uint8Array(STEPS + 1)
      .map((_, step) => Math.round(levelOf(step / STEPS, space)));
  }

  /** Blends a colour, given in the blend space, over the pixels `from` up to but not including `to`. */
  readonly blend = (from: number, to: number, color: Rgba): void => {
    const { data } = this;
    const channelOf = this.#channelOf, levelOf = this.#levelOf;
    const alpha = color[3] * STEPS, kept = STEPS - alpha;
    if (alpha === 0) return;
    const red = color[0] * alpha + 0.5, green = color[1] * alpha + 0.5, blue = color[2] * alpha + 0.5;
    for (let at = 4 * from; at < 4 * to; at += 4) {
      data[at] = levelOf[red + kept * channelOf[data[at]] | 0];
      data[at + 1] = levelOf[green + kept * channelOf[data[at + 1]] | 0];
      data[at + 2] = levelOf[blue + kept * channelOf[data[at + 2]] | 0];
    }
  };
}
