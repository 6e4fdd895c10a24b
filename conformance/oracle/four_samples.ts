/** The colours that 4× MSAA may give a pixel: the mean of four samples, each drawn by the rules for hard edges. */
import { type BlendSpace, CHANNEL_OF_LEVEL, levelOf } from "../../core/base/math/color.ts";
import { type ColorRange, levelsBy } from "./allowed.ts";
import type { Offset } from "./touch.ts";

const STANDARD: readonly Offset[] = [[-1 / 8, -3 / 8], [3 / 8, -1 / 8], [-3 / 8, 1 / 8], [1 / 8, 3 / 8]];

/** The standard positions of Vulkan, Direct3D and Metal, and those of OpenGL, whose rows run upwards. */
export const SAMPLE_PATTERNS: readonly (readonly Offset[])[] = [STANDARD, STANDARD.map(([x, y]) => [x, -y])];

/** `samples` holds the colours that each sample may have. They are averaged in the blend space. */
export function resolved(samples: readonly (readonly ColorRange[])[], space: BlendSpace): ColorRange {
  const mean = (side: "min" | "max", round: (level: number) => number) =>
    levelsBy((channel) => {
      const ends = samples.map((ranges) => Math[side](...ranges.map((range) => range[side][channel])));
      return round(levelOf(ends.reduce((sum, end) => sum + CHANNEL_OF_LEVEL[space][end], 0) / ends.length, space));
    });
  return {
    min: mean("min", (level) => Math.floor(level + 1e-6)),
    max: mean("max", (level) => Math.ceil(level - 1e-6)),
  };
}
