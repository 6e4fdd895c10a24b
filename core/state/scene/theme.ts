import { foldName, nearestName } from "../../base/nearest_name.ts";
import type { Color, LiteralColor, ThemeRecord } from "../../format/types.ts";
import { type BlendSpace, channelsOf, clampUnit, type Rgba } from "../../base/math/color.ts";

const BUILT_IN = new Map<string, LiteralColor>([["brass", "#c9a227"], ["error", "#e5484d"]]);
export const UNKNOWN_TOKEN_COLOR = "#ff00ff";
/** Finding the nearest token compares a name with all of them, so only a log's first few unknown names get that. */
const MAX_ADVISED_NAMES = 100;
const MAX_CACHED_COLORS = 4096;

export function isToken(color: Color | null | undefined): color is string {
  return typeof color === "string" && color[0] !== "#";
}

export function isBuiltInToken(name: string): boolean {
  return BUILT_IN.has(foldName(name));
}

/** The colours that token names stand for. */
export class Theme {
  /**
   * Grows with each change, so that a renderer knows when to resolve its colours again.
   * @internal
   */
  revision = 0;
  readonly #given = new Map<string, { name: string; color: LiteralColor }>();
  readonly #resolved = new Map<string, Rgba>();
  readonly #nearestTokens = new Map<string, string | undefined>();
  readonly #definedSpellings = new Set<string>();

  /** @internal */
  constructor(readonly space: BlendSpace, tokens?: ThemeRecord["tokens"] | null) {
    this.define(tokens ?? {});
  }

  /** @internal */
  define(tokens: ThemeRecord["tokens"]): void {
    for (const [name, color] of Object.entries(tokens)) this.#given.set(foldName(name), { name, color });
    this.#resolved.clear();
    this.#nearestTokens.clear();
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

  /**
   * A colour's alpha, for less than {@linkcode resolve} takes.
   * @internal
   */
  alphaOf(color: Color): number {
    if (typeof color === "string") {
      return color[0] === "#" && color.length === "#rrggbb".length ? 1 : this.resolve(color)[3];
    }
    return "srgba8" in color ? color.srgba8[3] / 255 : clampUnit(color.linear[3]);
  }

  /**
   * Whether the colour is a token whose look the capture does not give.
   * @internal
   */
  isGuess(color: Color): boolean {
    return isToken(color) && !this.#given.has(foldName(color));
  }

  /**
   * Whether the colour is a token that nothing defines.
   * @internal
   */
  lacks(color: Color | null | undefined): color is string {
    if (!isToken(color) || this.#definedSpellings.has(color)) return false;
    if (!this.#lookUp(color)) return true;
    if (this.#definedSpellings.size < MAX_CACHED_COLORS) this.#definedSpellings.add(color);
    return false;
  }

  /**
   * What to do about a token that it lacks.
   * @internal
   */
  helpFor(token: string): string {
    if (!this.#nearestTokens.has(token) && this.#nearestTokens.size < MAX_ADVISED_NAMES) {
      this.#nearestTokens.set(token, nearestName(token, [...BUILT_IN.keys(), ...Object.keys(this.snapshot().tokens)]));
    }
    const nearest = this.#nearestTokens.get(token);
    if (nearest) return `did you mean "${nearest}"?`;
    return /^(?:[\da-f]{2}){3,4}$/i.test(token)
      ? `a literal colour starts with #: "#${token}"`
      : 'define it in the header\'s `tokens` or in a `theme` record, or give a literal such as "#rrggbb"';
  }

  /** The tokens that records have defined. */
  snapshot(): ThemeRecord {
    const tokens = Object.fromEntries(this.#given.values().map(({ name, color }) => [name, color]));
    return { type: "theme", tokens };
  }

  #lookUp(token: string): LiteralColor | undefined {
    const folded = foldName(token);
    return this.#given.get(folded)?.color ?? BUILT_IN.get(folded);
  }
}
