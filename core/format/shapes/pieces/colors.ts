import { errorAt, type Finding } from "../../../base/finding.ts";
import { counted } from "../../../base/words.ts";

/** Of x, y and z, wherever an axis is shown. */
export const AXIS_COLORS = ["#f0475a", "#7ed321", "#3d8bfd"] as const;

/** The error for a shape whose `colors` are not one for each of its points or blocks. */
export function checkColorCount(
  colors: readonly unknown[] | null | undefined,
  count: number,
  noun: string,
): Finding | undefined {
  if (!colors || colors.length === count) return undefined;
  const message = `\`colors\` needs one for each ${noun}, and has ${colors.length} for ${counted(count, noun)}`;
  return errorAt(["colors"], "point-count", message);
}
