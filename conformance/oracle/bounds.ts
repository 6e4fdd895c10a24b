/**
 * The least and the most that each channel of each pixel may be. This takes one pass and a fixed amount of memory,
 * however many pixels are wrong or unknown. It is the whole account of a pixel at which nothing may go either way.
 */
import { CHANNEL_OF_LEVEL } from "../../core/base/math/color.ts";
import { Patchwork } from "../../core/render/raster/patchwork.ts";
import { forEachStroke, type Stroke } from "../../core/render/raster/strokes.ts";
import { type ColorRange, levelsBy } from "./allowed.ts";
import {
  CHANCE,
  chanceOf,
  colorsAt,
  depthIsSettled,
  depthRounding,
  isShaded,
  searchGrowth,
  touchOf,
  withBias,
} from "./touch.ts";
import { guessedToken, PAINTED_OVER, UNKNOWN } from "./guesses.ts";
import { LevelScale } from "./levels.ts";
import { MARGINS } from "./margins.ts";
import { ANY_PAINT, faded, type Paint, paintOf } from "./paint.ts";
import type { Setting } from "./setting.ts";

/** A larger frame is taken in bands of rows. */
const PIXELS_PER_BAND = 1920 * 1080;

/** What a pixel's bounds rest on, as bits. The first are those of {@linkcode UNKNOWN}. */
export const RESTS_ON = {
  ...UNKNOWN,
  token: 8,
  layer: 16,
  /** An edge or a depth that may go either way, so that some colours within the bounds may not be allowed. */
  margin: 32,
} as const;
const DRAWN = 64;

/** The bounds of one band of rows at a time. */
export class Bounds {
  /** The band's first pixel, and the one after its last. */
  from = 0;
  to = 0;
  readonly #scale: LevelScale;
  readonly #channelOf: Float64Array;
  readonly #values: Float32Array;
  readonly #flags: Uint8Array;
  readonly #layers: Uint8ClampedArray;
  readonly #innerFrom: Int32Array;
  readonly #innerTo: Int32Array;

  constructor(readonly setting: Setting) {
    const { camera: { width, height }, theme: { space } } = setting.frame;
    const size = width * Math.min(height, Math.ceil(PIXELS_PER_BAND / width));
    [this.#innerFrom, this.#innerTo] = [new Int32Array(height), new Int32Array(height)];
    [this.#scale, this.#channelOf] = [LevelScale.of[space], CHANNEL_OF_LEVEL[space]];
    [this.#values, this.#flags, this.#layers] = [
      new Float32Array(6 * size),
      new Uint8Array(size),
      new Uint8ClampedArray(size),
    ];
  }

  /** Works out the next band. False after the last. */
  next(): boolean {
    const { frame, sources, unknown } = this.setting;
    if (this.to === unknown.length) return false;
    [this.from, this.to] = [this.to, Math.min(unknown.length, this.to + this.#flags.length)];
    this.#flags.fill(0);
    this.#layers.fill(0);
    forEachStroke(frame, sources, (stroke) => this.#draw(stroke));
    return true;
  }

  /** The bits of {@linkcode RESTS_ON}. */
  restsOn(pixel: number): number {
    const flags = this.#flags[pixel - this.from];
    const { unknown, hasSolids } = this.setting;
    const paintedOver = unknown[pixel] & PAINTED_OVER;
    if (flags) return flags & ~DRAWN | paintedOver;
    return unknown[pixel] & UNKNOWN.color | (hasSolids ? RESTS_ON.margin : 0) | paintedOver;
  }

  /** Whether the bounds hold every colour. */
  isOpen(pixel: number): boolean {
    const { unknown, hasSolids } = this.setting;
    if (unknown[pixel] & PAINTED_OVER) return true;
    if (!this.#flags[pixel - this.from]) return hasSolids || (unknown[pixel] & UNKNOWN.color) !== 0;
    const margin = MARGINS.levels + this.#layers[pixel - this.from];
    const black = this.#scale.most(0, margin), white = this.#scale.least(255, margin);
    const values = this.#values, at = 6 * (pixel - this.from);
    return Math.max(values[at], values[at + 1], values[at + 2]) <= black &&
      Math.min(values[at + 3], values[at + 4], values[at + 5]) >= white;
  }

  /** Whether a pixel of the picture lies within bounds that are not open. */
  holds(pixel: number): boolean {
    const { actual, behind } = this.setting;
    const index = pixel - this.from, isDrawn = this.#flags[index] !== 0;
    const margin = MARGINS.levels + this.#layers[index];
    for (let channel = 0; channel < 3; channel++) {
      const level = actual[4 * pixel + channel];
      const isOutside = isDrawn
        ? this.#values[6 * index + channel] > this.#scale.most(level, margin) ||
          this.#values[6 * index + channel + 3] < this.#scale.least(level, margin)
        : Math.abs(level - behind[4 * pixel + channel]) > margin;
      if (isOutside) return false;
    }
    return true;
  }

  rangeAt(pixel: number): ColorRange {
    const index = pixel - this.from;
    if (!this.#flags[index]) this.#start(pixel);
    const levels = (at: number, margin: number) =>
      levelsBy((channel) => this.#scale.levelOf(this.#values[6 * index + at + channel]) + margin);
    const margin = MARGINS.levels + this.#layers[index];
    return { min: levels(0, -margin), max: levels(3, margin) };
  }

  #draw(stroke: Stroke): void {
    const { frame, scene, unknown, hasSolids, missing, shades } = this.setting;
    const { width } = frame.camera;
    const { footprint, alternative, test, color, source: { item, layer }, part } = stroke;
    const shading = isShaded(stroke);
    const [top, bottom] = [this.from / width, this.to / width];
    const growth = searchGrowth(stroke);
    if (footprint.bottom + growth < top || footprint.top - growth > bottom) return;
    const token = shades && guessedToken(frame, item, part);
    const guess = shades && layer?.lookIsGuessed ? RESTS_ON.layer : token ? RESTS_ON.token : 0;
    if (color[3] === 0 && !guess && !shading) return;
    // Our stand-in for a token is opaque, so its alpha here is the share that the stroke keeps.
    const paint = guess === RESTS_ON.layer || (token && shading)
      ? ANY_PAINT
      : token
      ? faded(shades.get(token) ?? ANY_PAINT, color[3])
      : shading
      ? undefined
      : paintOf([color]);
    const reach = scene.reachOf(stroke);
    const rounding = depthRounding(frame);
    const settled = depthIsSettled(stroke, scene, rounding);
    const isTested = test !== "always";
    const isSettled = !isTested || (settled !== undefined && !hasSolids && !(missing & UNKNOWN.depth));
    if (isSettled && settled === CHANCE.never) return;
    const drawPixel = (column: number, row: number, isInside: boolean) => {
      const pixel = row * width + column;
      const mayHide = !isTested ? 0 : hasSolids ? RESTS_ON.margin : unknown[pixel] & UNKNOWN.depth;
      let chance = mayHide ? CHANCE.maybe : settled;
      if (chance === undefined || !isInside) {
        const touch = touchOf(footprint, alternative, column + 0.5, row + 0.5, rounding);
        if (!touch) return;
        chance ??= chanceOf(test, withBias(touch, scene, reach, column, row, true), scene.at(column, row));
        if (chance === CHANCE.surely && !touch.surelyCovers) chance = CHANCE.maybe;
      }
      if (chance === CHANCE.never) return;
      const isSure = chance === CHANCE.surely;
      const restsOn = guess | mayHide | (isSure && paint ? 0 : RESTS_ON.margin);
      this.#blend(pixel, pixel + 1, paint ?? paintOf(colorsAt(stroke, column, row)), isSure, restsOn);
    };
    // Within the inner span of a row, the stroke surely covers each pixel.
    const innerFrom = this.#innerFrom, innerTo = this.#innerTo;
    const isConvex = !alternative && !(footprint instanceof Patchwork);
    if (isConvex) {
      footprint.forEachSpan(width, bottom, -growth, (row, from, to) => {
        innerFrom[row] = from;
        innerTo[row] = to;
      });
    }
    const isPlain = isSettled && paint !== undefined && isConvex;
    footprint.forEachSpan(width, bottom, growth, (row, from, to) => {
      const start = row * width, inFrom = innerFrom[row], inTo = innerTo[row];
      innerFrom[row] = innerTo[row] = 0;
      if (row < top) return;
      for (let column = from; column < to; column++) {
        if (!isPlain) drawPixel(column, row, column >= inFrom && column < inTo);
        else if (column === inFrom && column < inTo) {
          this.#blend(start + inFrom, start + inTo, paint, true, guess);
          column = inTo - 1;
        } else if (footprint.distanceOutside(column + 0.5, row + 0.5) <= MARGINS.pixels) {
          this.#blend(start + column, start + column + 1, paint, false, guess | RESTS_ON.margin);
        }
      }
    });
  }

  #start(pixel: number): void {
    const { behind, unknown, hasSolids } = this.setting;
    const index = pixel - this.from, isKnown = !hasSolids && !(unknown[pixel] & UNKNOWN.color);
    for (let channel = 0; channel < 3; channel++) {
      const value = this.#channelOf[behind[4 * pixel + channel]];
      this.#values[6 * index + channel] = isKnown ? value : 0;
      this.#values[6 * index + channel + 3] = isKnown ? value : 1;
    }
    this.#flags[index] = DRAWN | unknown[pixel] & UNKNOWN.color | (hasSolids ? RESTS_ON.margin : 0);
  }

  #blend(from: number, to: number, { overBlack, kept, isOpaque }: Paint, isSure: boolean, restsOn: number): void {
    const values = this.#values, flags = this.#flags, layers = this.#layers, first = this.from;
    const replaces = isSure && isOpaque;
    for (let index = from - first; index < to - first; index++) {
      const at = 6 * index;
      if (replaces) {
        flags[index] = restsOn | DRAWN;
        layers[index] = 0;
      } else {
        if (!flags[index]) this.#start(first + index);
        flags[index] |= restsOn;
        if (!isOpaque) layers[index]++;
      }
      if (isSure) {
        // Written out, since this is most of the time that a wrong picture takes.
        values[at] = overBlack[0] + kept[0] * values[at];
        values[at + 1] = overBlack[1] + kept[1] * values[at + 1];
        values[at + 2] = overBlack[2] + kept[2] * values[at + 2];
        values[at + 3] = overBlack[3] + kept[3] * values[at + 3];
        values[at + 4] = overBlack[4] + kept[4] * values[at + 4];
        values[at + 5] = overBlack[5] + kept[5] * values[at + 5];
        continue;
      }
      for (let low = 0, high = 3; low < 3; low++, high++) {
        const darker = overBlack[low] + kept[low] * values[at + low];
        const lighter = overBlack[high] + kept[high] * values[at + high];
        if (darker < values[at + low]) values[at + low] = darker;
        if (lighter > values[at + high]) values[at + high] = lighter;
      }
    }
  }
}
