import { foldName, nearestName } from "../../base/nearest_name.ts";
import { errorAt, type Finding, warningAt } from "../../base/finding.ts";
import type { ThemeRecord } from "../../format/records/header.ts";
import type { Color, LiteralColor } from "../../format/values.ts";
import { type BlendSpace, channelsOf, clampUnit, type Rgba } from "../../base/math/color.ts";

export const DEFAULT_COLOR = "brass";

const BUILT_IN = new Map<string, LiteralColor>([["brass", "#c9a227"], ["error", "#e5484d"]]);
const UNKNOWN_TOKEN_COLOR = "#ff00ff";
const MAX_CACHED_COLORS = 4096;

export function isToken(color: Color | null | undefined): color is string {
  return typeof color === "string" && color[0] !== "#";
}

/** The colours that token names stand for. */
export class Theme {
  /** Grows with each change, so that a renderer knows when to resolve its colours again. */
  revision = 0;
  readonly #given = new Map<string, { name: string; color: LiteralColor }>();
  readonly #resolved = new Map<string, Rgba>();
  readonly #definedSpellings = new Set<string>();
  readonly #warnedOf = new Set<string>();
  readonly #listIsComplete: boolean;

  /** `tokens` are a header's. With them the engine's list is known, and any other token is an error. */
  constructor(readonly space: BlendSpace, tokens?: ThemeRecord["tokens"] | null) {
    this.#listIsComplete = tokens != null;
    this.define(tokens ?? {});
  }

  define(tokens: ThemeRecord["tokens"]): void {
    for (const [name, color] of Object.entries(tokens)) this.#given.set(foldName(name), { name, color });
    this.#resolved.clear();
    this.revision++;
  }

  /** A colour's channels, in the space that overlays blend in. */
  resolve(color: Color): Rgba {
    if (typeof color !== "string") return channelsOf(color, this.space);
    let channels = this.#resolved.get(color);
    if (!channels) {
      channels = channelsOf(isToken(color) ? this.#lookUp(color) ?? UNKNOWN_TOKEN_COLOR : color, this.space);
      if (this.#resolved.size >= MAX_CACHED_COLORS) this.#resolved.clear();
      this.#resolved.set(color, channels);
    }
    return channels;
  }

  /** A colour's alpha, for less than {@linkcode resolve} takes. */
  alphaOf(color: Color): number {
    if (typeof color === "string") return this.resolve(color)[3];
    return "srgba8" in color ? color.srgba8[3] / 255 : clampUnit(color.linear[3]);
  }

  /** Whether the colour is a token whose look the capture does not give. */
  isGuess(color: Color): boolean {
    return isToken(color) && !this.#given.has(foldName(color));
  }

  /** The finding for a token that nothing defines: an error if the list is complete, else a warning, once a name. */
  check(color: Color | null | undefined): Finding | undefined {
    if (!isToken(color) || this.#definedSpellings.has(color)) return undefined;
    if (this.#lookUp(color)) {
      if (this.#definedSpellings.size < MAX_CACHED_COLORS) this.#definedSpellings.add(color);
      return undefined;
    }
    if (!this.#listIsComplete) {
      if (this.#warnedOf.has(foldName(color))) return undefined;
      this.#warnedOf.add(foldName(color));
    }
    const nearest = nearestName(color, [...BUILT_IN.keys(), ...Object.keys(this.snapshot().tokens)]);
    const help = nearest
      ? `did you mean "${nearest}"?`
      : /^(?:[\da-f]{2}){3,4}$/i.test(color)
      ? `a literal colour starts with #: "#${color}"`
      : 'define it in the header\'s `tokens` or in a `theme` record, or give a literal such as "#rrggbb"';
    return this.#listIsComplete
      ? errorAt([], "unknown-token", `the engine has no token "${color}"`, help)
      : warningAt([], "unknown-token", `token "${color}" is not defined, so it draws ${UNKNOWN_TOKEN_COLOR}`, help);
  }

  snapshot(): ThemeRecord {
    const tokens = Object.fromEntries(this.#given.values().map(({ name, color }) => [name, color]));
    return { type: "theme", tokens };
  }

  #lookUp(token: string): LiteralColor | undefined {
    const folded = foldName(token);
    return this.#given.get(folded)?.color ?? BUILT_IN.get(folded);
  }
}
