/**
 * Reads from a picture the shade of each token that the capture does not give. A token has one colour in a frame, so a
 * sample of the pixels where it is surely drawn narrows it down, and all its other pixels are then held to that.
 */
import { CHANNEL_OF_LEVEL, type Rgba } from "../../core/base/math/color.ts";
import { forEachStroke } from "../../core/render/raster/strokes.ts";
import { isBuiltInToken } from "../../core/state/scene/theme.ts";
import { CHANNELS } from "./allowed.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { CHANCE, chanceOf } from "./touch.ts";
import { guessedToken, hasGuessedToken, looksSame, PAINTED_OVER, UNKNOWN } from "./guesses.ts";
import { LevelScale } from "./levels.ts";
import { MARGINS } from "./margins.ts";
import { type Paint, paintOf } from "./paint.ts";
import type { Setting } from "./setting.ts";

const MAX_SAMPLES = 512;
/** Along a span, a pixel is offered as a sample this often. */
const SPACING = 8;
/** A token counts as left out only if this many samples would show it plainly. */
const LEAST_WITNESSES = 8;
/** How far from a sample, in pixels, to look for the backdrop beside it. */
const LOOK_AROUND = 6;

/** A pixel whose colour follows from the backdrop and one token. */
interface Sample {
  readonly pixel: number;
  /** Absent when it is unknown. */
  readonly behind?: readonly number[];
  /** What is drawn there, in order: a colour, or the token with a share of its alpha. */
  readonly layers: readonly (Rgba | number)[];
}

/** The paint of each token of which the picture tells anything. */
export function readShades(setting: Setting): Map<string, Paint> {
  const shades = new Map<string, Paint>();
  const chosen = choosePixels(setting);
  if (chosen.size === 0) return shades;
  const mask = new Uint8Array(setting.unknown.length);
  for (const pixels of chosen.values()) for (const pixel of pixels) mask[pixel] = 1;
  const evidence = gatherEvidence(setting, mask, []);
  for (const [token, pixels] of chosen) {
    const samples = pixels.flatMap((pixel) => sampleAt(setting, token, pixel, evidence.get(pixel)) ?? []);
    if (samples.length > 0) shades.set(token, paintOf(colorsOf(token, samples, setting)));
  }
  return shades;
}

/** For each token, pixels spread evenly over what it draws. */
function choosePixels({ frame, sources, unknown }: Setting): Map<string, number[]> {
  const { width, height } = frame.camera;
  const chosen = new Map<string, number[]>(), offered = new Map<string, number>();
  const guessed = sources.filter((each) => !each.layer?.lookIsGuessed && hasGuessedToken(frame, each));
  forEachStroke(frame, guessed, ({ source: { item }, part, test, footprint }) => {
    const token = part !== "sprite" && guessedToken(frame, item, part);
    if (!token) return;
    const pixels = chosen.get(token) ?? [];
    const spoils = PAINTED_OVER | (test === "always" ? 0 : UNKNOWN.depth);
    let count = offered.get(token) ?? 0;
    footprint.forEachSpan(width, height, -MARGINS.pixels, (row, from, to) => {
      for (let pixel = row * width + from; pixel < row * width + to; pixel += SPACING) {
        if (unknown[pixel] & spoils) continue;
        // A reservoir, with a hash for its dice, so that a verdict never changes from run to run.
        const slot = ++count <= MAX_SAMPLES ? count - 1 : (Math.imul(count ^ pixel << 7, 0x9e3779b1) >>> 1) % count;
        if (slot < MAX_SAMPLES) pixels[slot] = pixel;
      }
    });
    offered.set(token, count);
    if (count > 0) chosen.set(token, pixels);
  });
  return chosen;
}

/** Nothing if the token does not surely show there, or anything else there is in doubt. */
function sampleAt(setting: Setting, token: string, pixel: number, evidence: Evidence | undefined): Sample | undefined {
  const { frame, scene, unknown, hasSolids, behind } = setting;
  if (!evidence || (hasSolids && evidence.solids.some((solid) => !solid.surelyCovers))) return undefined;
  const [farthest, nearest] = unknown[pixel] & UNKNOWN.depth ? [0, Infinity] : [scene.values?.[pixel] ?? 0];
  let layers: (Rgba | number)[] = [];
  let isKnown = !hasSolids && !(unknown[pixel] & UNKNOWN.color);
  for (const touch of evidence.overlays) {
    const chance = chanceOf(touch.test, touch, farthest, nearest);
    if (chance === CHANCE.never) continue;
    if (!("item" in touch)) return undefined;
    const own = guessedToken(frame, touch.item, touch.part);
    const isPlain = chance === CHANCE.surely && touch.surelyCovers && touch.colors.length === 1;
    const [color] = touch.colors;
    if (!isPlain || touch.layer?.lookIsGuessed || (own && own !== token)) [layers, isKnown] = [[], false];
    else if (own) layers.push(color[3]);
    else if (color[3] === 1) layers = [color];
    else layers.push(color);
  }
  if (!layers.some((layer) => typeof layer === "number")) return undefined;
  const channelOf = CHANNEL_OF_LEVEL[frame.theme.space];
  return { pixel, layers, behind: isKnown ? CHANNELS.map((at) => channelOf[behind[4 * pixel + at]]) : undefined };
}

/** A sample's channel is `weight` × the token's, plus something from `low` to `high`. */
function termsOf({ behind, layers }: Sample, channel: number, alpha: number) {
  let [weight, low, high, margin] = [0, behind?.[channel] ?? 0, behind?.[channel] ?? 1, MARGINS.levels as number];
  for (const layer of layers) {
    const isToken = typeof layer === "number";
    const covers = isToken ? layer * alpha : layer[3];
    const added = isToken ? 0 : layer[channel] * covers;
    weight = weight * (1 - covers) + (isToken ? covers : 0);
    low = low * (1 - covers) + added;
    high = high * (1 - covers) + added;
    margin = covers === 1 ? MARGINS.levels : margin + 1;
  }
  return { weight, low, high, margin };
}

/** The darkest and the lightest colour of this alpha that give all the samples. None if there is no such colour. */
function fit(samples: readonly Sample[], alpha: number, actual: Uint8Array, scale: LevelScale): Rgba[] {
  const [least, most] = [[0, 0, 0], [1, 1, 1]];
  for (const sample of samples) {
    for (const channel of CHANNELS) {
      const { weight, low, high, margin } = termsOf(sample, channel, alpha);
      const level = actual[4 * sample.pixel + channel];
      const [from, to] = [scale.least(level, margin) - high, scale.most(level, margin) - low];
      if (from > weight || to < 0) return [];
      if (weight === 0) continue;
      least[channel] = Math.max(least[channel], from / weight);
      most[channel] = Math.min(most[channel], to / weight);
      if (least[channel] > most[channel]) return [];
    }
  }
  return [least, most].map(([red, green, blue]) => [red, green, blue, alpha]);
}

/** The colours that the token may have. If none gives the picture, the one that the picture should be held to. */
function colorsOf(token: string, samples: readonly Sample[], { frame, actual, cover }: Setting): Rgba[] {
  const { theme, camera } = frame;
  const scale = LevelScale.of[theme.space];
  const looksUndrawn = (sample: Sample): boolean | undefined => {
    if (sample.behind || typeof sample.layers[0] !== "number" && sample.layers[0][3] === 1) {
      return fit([sample], 0, actual, scale).length > 0;
    }
    const beside = uncoveredAround(sample.pixel, camera.width, cover());
    return beside.length === 0 ? undefined : beside.some((pixel) => looksSame(actual, pixel, sample.pixel));
  };
  const plain = samples.filter((sample) => termsOf(sample, 0, 1).weight >= 0.5);
  // In scenery a pixel seldom looks like those beside it, so a known backdrop is the better witness.
  const overKnown = plain.filter(({ behind }) => behind);
  const witnesses = (overKnown.length >= LEAST_WITNESSES ? overKnown : plain).map(looksUndrawn);
  // A token that may be faint can look undrawn here and there.
  const needed = Math.max(LEAST_WITNESSES, isBuiltInToken(token) ? 0 : witnesses.length / 2);
  if (!witnesses.includes(false) && witnesses.filter(Boolean).length >= needed) return [theme.resolve(token)];

  // Over an unknown backdrop a faint enough shade would explain any picture. The built-in tokens are solid colours.
  const isOpaque = isBuiltInToken(token) && samples.every(({ behind }) => !behind);
  const alphas = isOpaque ? [1] : Array.from({ length: 256 }, (_, step) => step / 255);
  const colors = alphas.flatMap((alpha) => fit(samples, alpha, actual, scale));
  if (colors.length > 0) return colors;
  const drawn = samples.filter((sample) => !looksUndrawn(sample));
  const byLook = Map.groupBy(drawn, ({ pixel }) => actual.subarray(4 * pixel, 4 * pixel + 3).join());
  const commonest = [...byLook.values()].sort((a, b) => b.length - a.length).at(0) ?? [];
  const usual = commonest.length >= drawn.length / 4 && drawn.length > 0 ? fit(commonest, 1, actual, scale) : [];
  return usual.length > 0 ? usual : [theme.resolve(token)];
}

/** The nearest pixel on each side that nothing is drawn over. */
function uncoveredAround(pixel: number, width: number, cover: Uint8Array): number[] {
  return [-1, 1, -width, width].flatMap((step) => {
    for (let far = 1; far <= LOOK_AROUND; far++) if (cover[pixel + far * step] === 0) return pixel + far * step;
    return [];
  });
}
