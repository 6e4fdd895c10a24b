import type { Image } from "../../core/base/image.ts";
import { channelsOf } from "../../core/base/math/color.ts";
import { levelsAt } from "../oracle/allowed.ts";
import type { Probe, ProbedPixel } from "../probe.ts";

/** A channel's margin under one translucent layer. */
const LEVELS_OFF = 2;

/** A probed pixel that has the wrong colour. */
export interface MissedProbe {
  readonly what: string;
  readonly pixel: ProbedPixel;
  readonly actual: string;
  readonly allowed: string;
}

const isIndex = (at: number, size: number): boolean => Number.isInteger(at) && at >= 0 && at < size;

export function missedProbes(probes: readonly Probe[], { width, height, data }: Image): MissedProbe[] {
  return probes.flatMap(({ what, color, not = false, pixels }) => {
    const stated = channelsOf(color, "srgb").slice(0, 3).map((channel) => Math.round(255 * channel));
    return pixels.flatMap((pixel) => {
      const [column, row] = pixel;
      if (!isIndex(column, width) || !isIndex(row, height)) {
        throw new RangeError(`the probe of ${what} at ${pixel} is no pixel of the frame`);
      }
      const actual = levelsAt(data, row * width + column);
      const matches = stated.every((level, channel) => Math.abs(level - actual[channel]) <= LEVELS_OFF);
      if (matches !== not) return [];
      return {
        what,
        pixel,
        actual: `(${actual.join(", ")})`,
        allowed: `${not ? "any but " : ""}(${stated.join(", ")})`,
      };
    });
  });
}
