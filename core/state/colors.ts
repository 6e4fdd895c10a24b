import type { LiteralColor } from "../format/types.ts";
import { channelsOf } from "../base/math/color.ts";

/** Of x, y and z, wherever an axis is shown. */
export const AXIS_COLORS = ["#f0475a", "#7ed321", "#3d8bfd"] as const;

/** A colour with its alpha multiplied by `opacity`. */
export function faded(color: LiteralColor, opacity: number): LiteralColor {
  const [r, g, b, a] = channelsOf(color, "linear");
  return { linear: [r, g, b, a * opacity] };
}
