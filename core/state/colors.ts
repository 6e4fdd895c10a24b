import type { LiteralColor } from "../format/types.ts";
import { channelsOf } from "../base/math/color.ts";

/** A colour with its alpha multiplied by `opacity`. */
export function faded(color: LiteralColor, opacity: number): LiteralColor {
  const [r, g, b, a] = channelsOf(color, "linear");
  return { linear: [r, g, b, a * opacity] };
}
