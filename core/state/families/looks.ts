/** Checks the shapes and colours of ops and of a frame's layers against the engine's settings. */
import type { Color, Shape, Style } from "../../format/types.ts";
import { type Finding, NO_FINDINGS, within } from "../../base/finding.ts";
import type { State } from "../state.ts";
import { kindError, tokenError } from "../refusals/engine.ts";

/** The parts of the state that decide. */
type Engine = Pick<State, "settings" | "theme" | "warnings">;

/** A token that nothing defines is an error when the header lists the engine's tokens, and else a warning. */
export function checkColor(
  color: Color | null | undefined,
  { settings, theme, warnings }: Engine,
): Finding | undefined {
  if (!theme.lacks(color)) return undefined;
  return settings.header.tokens ? tokenError(color, theme) : warnings.unknownToken(color, theme);
}

export function checkLook(
  { shape, style }: { shape?: Shape; style?: Style | null },
  engine: Engine,
): readonly Finding[] {
  const kind = shape && kindError(shape, engine.settings);
  const color = checkColor(style?.color, engine);
  const fill = checkColor(style?.fill, engine);
  if (!kind && !color && !fill) return NO_FINDINGS;
  return [kind, color && within(["style", "color"], color), fill && within(["style", "fill"], fill)]
    .filter((finding) => finding !== undefined);
}
