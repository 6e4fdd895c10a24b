/** What the maths needs of the format's `LiteralColor`. */
type LiteralColor = string | { srgba8: Rgba } | {
  linear: Rgba;
};
/** Red, green, blue and straight alpha, each from 0 to 1. */
export type Rgba = readonly [number, number, number, number];
/** The space in which overlays blend. */
export type BlendSpace = "linear" | "srgb";

export function srgbToLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function linearToSrgb(value: number): number {
  return value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}

export function clampUnit(value: number): number {
  return Math.min(1, Math.max(0, value));
}

export function mixColors(from: Rgba, to: Rgba, share: number): Rgba {
  if (from === to) return from;
  const channel = (at: number) => from[at] + share * (to[at] - from[at]);
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** A literal colour's channels in the given space. */
export function channelsOf(color: LiteralColor, space: BlendSpace): Rgba {
  if (typeof color !== "string" && "linear" in color) {
    const [r, g, b, a] = color.linear.map(clampUnit);
    return space === "linear" ? [r, g, b, a] : [linearToSrgb(r), linearToSrgb(g), linearToSrgb(b), a];
  }
  const bytes = typeof color === "string" ? hexBytes(color) : color.srgba8;
  const [r, g, b, a] = bytes.map((byte) => byte / 255);
  return space === "srgb" ? [r, g, b, a] : [srgbToLinear(r), srgbToLinear(g), srgbToLinear(b), a];
}

function hexBytes(hex: string): number[] {
  const packed = parseInt(hex.slice(1).padEnd(8, "f"), 16);
  return [packed >>> 24, (packed >>> 16) & 255, (packed >>> 8) & 255, packed & 255];
}

/** The level, from 0 to 255 and not rounded, that a channel in `space` has in an 8-bit sRGB target. */
export function levelOf(channel: number, space: BlendSpace): number {
  return 255 * (space === "linear" ? linearToSrgb(channel) : channel);
}

const LEVELS = Float64Array.from({ length: 256 }, (_, level) => level / 255);

/** The channel value, in each space, of every level of an 8-bit sRGB target. */
export const CHANNEL_OF_LEVEL: Record<BlendSpace, Float64Array> = { srgb: LEVELS, linear: LEVELS.map(srgbToLinear) };
