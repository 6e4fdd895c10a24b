import { header, theme } from "../../format/records/header.ts";
import { APPLIED } from "../outcome.ts";
import { family, oneSubject } from "./family.ts";
import { foldName } from "../../base/nearest_name.ts";
import { literalColor } from "../../format/values.ts";
import { normalForm } from "../../format/check/normal_form.ts";

/** A header has no state to change: the client starts a new one from it. */
export const headerFamily = family({
  schemas: [header],
  apply: () => APPLIED,
  kept: {
    snapshot: ({ settings }) => [settings.header],
    subjects: oneSubject("settings", ({ settings }) => ({
      ...normalForm(header, settings.header) as object,
      shapes: settings.shapes && [...settings.shapes].sort().join(", "),
      // Their colours are the theme's.
      tokens: settings.header.tokens && "listed",
    })),
  },
});

export const themeFamily = family({
  schemas: [theme],
  apply(state, { tokens }) {
    state.theme.define(tokens);
    return APPLIED;
  },
  kept: {
    snapshot: (state) => [state.theme.snapshot()].filter(({ tokens }) => Object.keys(tokens).length > 0),
    subjects: oneSubject("theme", (state) => {
      const tokens = Object.entries(state.theme.snapshot().tokens);
      return Object.fromEntries(tokens.map(([name, color]) => [foldName(name), normalForm(literalColor, color)]));
    }),
  },
});
