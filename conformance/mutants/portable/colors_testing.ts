/** Mistakes in resolving colours and tokens. */
import type { Quat } from "../../../core/format/types.ts";
import { channelsOf } from "../../../core/base/math/color.ts";
import { type Mutant, mutantsOf } from "../testing.ts";
import { colors, headers, refusing, styles } from "../tools/rewrites_testing.ts";

export const COLOR_MUTANTS: Mutant[] = mutantsOf({
  "color-literal": {
    "bytes taken as linear": colors((color) =>
      typeof color !== "string" && "srgba8" in color ? { linear: [...channelsOf(color, "srgb")] } : color
    ),
    "linear channels taken as sRGB": colors((color) =>
      typeof color !== "string" && "linear" in color &&
        color.linear.every((part) => part !== null && part >= 0 && part <= 1)
        ? { srgba8: color.linear.map((part) => Math.round(255 * part)) as Quat }
        : color
    ),
    "colours two levels too dark": colors((color) =>
      typeof color !== "string" && "srgba8" in color
        ? { srgba8: color.srgba8.map((level, channel) => channel < 3 ? Math.max(0, level - 2) : level) as Quat }
        : color
    ),
    "sRGB decoded with a gamma of 2.2": colors((color) =>
      typeof color !== "string" && "srgba8" in color
        ? { linear: channelsOf(color, "srgb").map((part) => part ** 2.2) as Quat }
        : color
    ),
  },
  "color-clamp": {
    "bright colours scaled down, not clamped": colors((color) => {
      if (
        typeof color === "string" || !("linear" in color) || color.linear.length !== 4 ||
        !color.linear.every(Number.isFinite)
      ) return color;
      const most = Math.max(1, ...color.linear.slice(0, 3));
      return { linear: color.linear.map((part, channel) => channel < 3 ? part / most : part) as Quat };
    }),
  },
  "theme-token": {
    "a fixed brass": colors((color) => color === "brass" ? "#c9a227" : color),
    "tokens in edges alone": styles((style) => style.fill === "error" && (style.fill = "#ff00ff")),
  },
  "theme-update": {
    "a token resolved when its node is made": {
      records: (all) =>
        all.filter(({ type }, index) => type !== "theme" || index < all.findIndex((other) => other.type === "frame")),
    },
  },
  "theme-names": {
    "token names matched exactly": refusing(({ style }) =>
      typeof style?.color === "string" && /^[A-Z]/.test(style.color)
    ),
  },
  "theme-open": { "every unknown token refused": headers((header) => header.tokens ??= {}) },
  "unknown-token": {
    "unknown tokens always allowed": {
      records: (all) =>
        all.flatMap((record) =>
          record.type === "header" && record.tokens
            ? [{ ...record, tokens: null }, { type: "theme", tokens: record.tokens }]
            : record
        ),
    },
  },
});
