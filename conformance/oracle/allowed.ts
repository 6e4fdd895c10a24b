/**
 * The colours that one pixel may have. Each fragment that may go either way splits the possibilities in two, and they
 * are kept apart: one interval around them all would let a smoothed edge pass.
 */
import type { Frame } from "../../core/render/frame/frame.ts";
import { type BlendSpace, CHANNEL_OF_LEVEL, levelOf } from "../../core/base/math/color.ts";
import { packPixel } from "../../core/render/raster/backdrop.ts";
import type { Evidence, OverlayTouch, SolidTouch } from "./evidence.ts";
import { CHANCE, chanceOf } from "./touch.ts";
import { MARGINS } from "./margins.ts";

/** Past this many possibilities, neighbours in brightness are joined. It takes seven edges within one pixel's margin. */
const MAX_POSSIBILITIES = 64;

/** Red, green and blue levels. */
export type Levels = readonly [number, number, number];

/** The colours from `min` to `max`, channel by channel, margin included. */
export interface ColorRange {
  /** The least level of each channel. */
  readonly min: Levels;
  /** The greatest level of each channel. */
  readonly max: Levels;
}

/** One way that the pixel may have come out so far, in the blend space. */
interface Possibility {
  readonly low: readonly number[];
  readonly high: readonly number[];
  readonly layers: number;
}

export const CHANNELS = [0, 1, 2];

export function levelsAt(data: Uint8Array, pixel: number): Levels {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

/** The level that a function gives each channel, kept from 0 to 255. */
export function levelsBy(level: (channel: number) => number): Levels {
  const clamped = (channel: number) => Math.min(255, Math.max(0, level(channel)));
  return [clamped(0), clamped(1), clamped(2)];
}

export function isWithin(levels: Levels, { min, max }: ColorRange): boolean {
  return CHANNELS.every((channel) => levels[channel] >= min[channel] && levels[channel] <= max[channel]);
}

export function allowedColors(
  frame: Frame,
  pixel: number,
  { solids, overlays }: Evidence,
  anyDepth = false,
): ColorRange[] {
  const { color, depth } = frame.backdrop;
  const { space } = frame.theme;
  const ranges: ColorRange[] = [];
  for (const behind of frontSolids(frame, solids)) {
    const levels = color ? levelsAt(color.data, pixel) : CHANNELS.map((channel) => behind.pixel >>> 8 * channel & 255);
    const channels = levels.map((level) => CHANNEL_OF_LEVEL[space][level]);
    const [farthest, nearest] = anyDepth
      ? [0, Infinity]
      : depth
      ? [depth[pixel], depth[pixel]]
      : [behind.farthest, behind.nearest];
    let possibilities: Possibility[] = [{ low: channels, high: channels, layers: 0 }];
    for (const touch of overlays) {
      const chance = chanceOf(touch.test, touch, farthest, nearest);
      if (chance === CHANCE.never) continue;
      const drawn = possibilities.map((possibility) => blended(possibility, touch));
      possibilities = thinned(touch.surelyCovers && chance === CHANCE.surely ? drawn : [...possibilities, ...drawn]);
    }
    for (const possibility of possibilities) {
      const range = rangeOf(possibility, space);
      if (!ranges.some(({ min, max }) => areEqual(min, range.min) && areEqual(max, range.max))) ranges.push(range);
    }
  }
  return ranges;
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** The faces that may be the nearest at a pixel. The background stands behind them all. */
function frontSolids({ backdrop }: Frame, solids: readonly SolidTouch[]): SolidTouch[] {
  const background = { pixel: packPixel(backdrop.background, "srgb"), surelyCovers: true, farthest: 0, nearest: 0 };
  const atLeast = solids.reduce((depth, solid) => solid.surelyCovers ? Math.max(depth, solid.farthest) : depth, 0);
  return [background, ...solids].filter((solid) => solid.nearest >= atLeast);
}

function blended({ low, high, layers }: Possibility, { colors }: Pick<OverlayTouch, "colors">): Possibility {
  const [least, most] = [[Infinity, Infinity, Infinity], [-Infinity, -Infinity, -Infinity]];
  for (const color of colors) {
    for (let channel = 0; channel < 3; channel++) {
      const own = color[channel] * color[3], kept = 1 - color[3];
      least[channel] = Math.min(least[channel], own + low[channel] * kept);
      most[channel] = Math.max(most[channel], own + high[channel] * kept);
    }
  }
  return {
    low: least,
    high: most,
    layers: colors.every((color) => color[3] === 1) ? 0 : layers + Number(colors.some((color) => color[3] > 0)),
  };
}

/** Drops repeats and, only if there are still too many, joins neighbours. */
function thinned(possibilities: Possibility[]): Possibility[] {
  if (possibilities.length === 1) return possibilities;
  const brightness = ({ low }: Possibility) => low[0] + low[1] + low[2];
  const isSame = (a: Possibility, b: Possibility) => areEqual(a.low, b.low) && areEqual(a.high, b.high);
  const distinct = possibilities.sort((a, b) => brightness(a) - brightness(b) || b.layers - a.layers)
    .filter((possibility, index, all) => index === 0 || !isSame(possibility, all[index - 1]));
  if (distinct.length <= MAX_POSSIBILITIES) return distinct;
  return distinct.filter((_, index) => index % 2 === 0).map((a, index) => {
    const b = distinct[2 * index + 1] ?? a;
    return {
      low: a.low.map((value, channel) => Math.min(value, b.low[channel])),
      high: a.high.map((value, channel) => Math.max(value, b.high[channel])),
      layers: Math.max(a.layers, b.layers),
    };
  });
}

function rangeOf({ low, high, layers }: Possibility, space: BlendSpace): ColorRange {
  const levels = (channels: readonly number[], margin: number) =>
    levelsBy((channel) => Math.round(levelOf(channels[channel], space)) + margin);
  return { min: levels(low, -MARGINS.levels - layers), max: levels(high, MARGINS.levels + layers) };
}
