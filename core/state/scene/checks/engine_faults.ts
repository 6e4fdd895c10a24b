import { errorAt, type Finding, NO_FINDINGS, within } from "../../../base/finding.ts";
import type { Style } from "../../../format/values.ts";
import { foldName } from "../../../base/nearest_name.ts";
import type { Shape } from "../../../format/shapes/table.ts";
import type { Settings } from "../settings.ts";
import type { Theme } from "../theme.ts";

/** What one engine finds wrong in an op or an immediate shape that fits the format: its kind, or its tokens. */
export function engineFaults(
  { shape, style }: { shape?: Shape; style?: Style | null },
  settings: Settings,
  theme: Theme,
): readonly Finding[] {
  const refusesKind = shape && settings.shapes && !settings.shapes.has(foldName(shape.kind));
  const color = theme.check(style?.color);
  const fill = theme.check(style?.fill);
  if (!refusesKind && !color && !fill) return NO_FINDINGS;
  const findings: Finding[] = [];
  if (refusesKind) {
    const help = `the header's \`shapes\` are: ${settings.header.shapes?.join(", ") || "none"}`;
    findings.push(errorAt(["shape", "kind"], "malformed", `the engine does not accept "${shape.kind}" shapes`, help));
  }
  if (color) findings.push(within(["style", "color"], color));
  if (fill) findings.push(within(["style", "fill"], fill));
  return findings;
}
