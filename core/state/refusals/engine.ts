/** What fits the format, but not one engine: a kind of shape or a token that its header does not list. */
import { errorAt, type Finding } from "../../base/finding.ts";
import type { Settings } from "../scene/settings.ts";
import type { Shape } from "../../format/types.ts";
import type { Theme } from "../scene/theme.ts";
import { foldName } from "../../base/nearest_name.ts";

export function kindError({ kind }: Shape, { shapes, header }: Settings): Finding | undefined {
  if (!shapes || shapes.has(foldName(kind))) return undefined;
  const help = `the header's \`shapes\` are: ${header.shapes?.join(", ") || "none"}`;
  return errorAt(["shape", "kind"], "malformed", `the engine does not accept "${kind}" shapes`, help);
}

export function tokenError(token: string, theme: Theme): Finding {
  return errorAt([], "unknown-token", `the engine has no token "${token}"`, theme.helpFor(token));
}
