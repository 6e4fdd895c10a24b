import type { LiteralColor } from "../../format/types.ts";
import { channelsOf } from "../../base/math/color.ts";

// Muted, so that overlays stand out against them. The count is prime, so that ids in steps still differ.
const DEFAULT_COLORS = [
  "#9a8fb0",
  "#8c8c8c",
  "#8a6a48",
  "#6b9a52",
  "#c8b784",
  "#6f8fb3",
  "#a86458",
  "#5f9a94",
  "#b98f5c",
  "#b07f9c",
  "#7f8a55",
];

/** The opaque colour of a block value or an entity: the recorded one, or one that depends only on its number. */
export function solidColor(recorded: LiteralColor | null | undefined, number: number): LiteralColor {
  if (recorded == null) return DEFAULT_COLORS[number % DEFAULT_COLORS.length];
  const [r, g, b, alpha] = channelsOf(recorded, "linear");
  return alpha === 1 ? recorded : { linear: [r, g, b, 1] };
}
