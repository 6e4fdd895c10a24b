/**
 * The pixel oracle: is every pixel of an image one that the rules allow?
 *
 * Golden images were turned down, because two correct drivers differ in a quarter of their translucent pixels. Here a
 * pixel that matches the exact picture passes at once, one outside its bounds fails at once, and only the rest get the
 * full account of what they may be.
 */
import { type Image, wordsOf } from "../../core/base/image.ts";
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import { allowedColors, type ColorRange, isWithin, type Levels, levelsAt } from "./allowed.ts";
import { Bounds, RESTS_ON } from "./bounds.ts";
import { type Evidence, gatherEvidence, sourcesIn } from "./evidence.ts";
import { drawExactly, type ExactImage } from "./exact_image.ts";
import { resolved, SAMPLE_PATTERNS } from "./four_samples.ts";
import { findWrongInk, type Inked } from "./ink.ts";
import { backdropVariants, markPainted } from "./post_pass.ts";
import { UNKNOWN } from "./guesses.ts";
import { MARGINS } from "./margins.ts";
import { readSetting } from "./read_setting.ts";
import type { Setting } from "./setting.ts";
import type { FrameRecord } from "../../core/format/types.ts";

const MAX_EXAMPLES = 8;
/** Evidence is gathered for this many pixels at a time, which bounds its memory. */
const PIXELS_PER_ROUND = 1 << 16;
/** Up to this many pixels, their evidence costs less than the bounds of all. */
const FEW_PIXELS = 1 << 12;
/** Past this many, a picture is first tried on a sample. */
const MANY_PIXELS = 1 << 17;
const SAMPLED_PIXELS = 256;
const UNTOUCHED: Evidence = { solids: [], overlays: [] };
/** Stands for a value of {@linkcode PIXEL} until the pixel is judged. */
const SUSPECT = 3;
/** The evidence can follow an unknown depth, but not an unknown colour. */
const GUESSED_COLOR = RESTS_ON.color | RESTS_ON.token | RESTS_ON.layer | RESTS_ON.postPass | RESTS_ON.font;

/** Something that a capture may leave out: the backdrop's colour or depth, a look that is then ours, or a pixel's samples. */
export type Guess = "color" | "depth" | "token" | "layer" | "postPass" | "font" | "samples";
const GUESSES = ["color", "depth", "token", "layer", "postPass", "font"] as const;

/** What the oracle found of one pixel. */
export const PIXEL = { allowed: 0, wrong: 1, notCompared: 2 } as const;

/** A pixel that the rules do not allow. */
export interface WrongPixel {
  /** From 0 at the left. */
  readonly column: number;
  /** From 0 at the top. */
  readonly row: number;
  /** The colour that it has. */
  readonly actual: Levels;
  /** Below 255 when the target did not stay opaque, which is wrong by itself. */
  readonly actualAlpha: number;
  /** The pixel may lie in any one of these. */
  readonly allowed: readonly ColorRange[];
  /** Set when it is on the smooth edge of a shape whose total ink is wrong: how far out its edges lie, in pixels. */
  readonly edgeShift?: number;
  /**
   * What the rules draw there, or may, in order.
   * @internal
   */
  readonly overlays: Readonly<Evidence["overlays"]>;
}

/** The oracle's account of one image. */
export interface PixelVerdict {
  /** How many pixels the rules do not allow. */
  readonly wrong: number;
  /**
   * Set for a large picture that is plainly wrong. All its pixels that differ from `expected` then count as wrong,
   * though a margin may allow a few. The examples are surely wrong.
   */
  readonly isEstimate?: boolean;
  /** The pixels that may have any colour. */
  readonly notCompared: number;
  /** What the capture does not give, of all that decides the picture. */
  readonly guesses: readonly Guess[];
  /** The first few wrong pixels, row by row. */
  readonly examples: readonly WrongPixel[];
  /** The exact picture, which is one of those that the rules allow. */
  readonly expected: Image;
  /** A value of {@linkcode PIXEL} for each pixel. */
  readonly pixels: Uint8Array;
}

/** How {@linkcode judgePixels} judges. */
export interface JudgeOptions {
  /** Allows any look of a token or layer that the capture does not give. It is for a capture, never for a case. */
  readonly skipGuesses?: boolean;
  /** The image is the engine's screenshot of this record, so it may also have any backdrop that the record leaves open. */
  readonly screenshotOf?: FrameRecord;
  /**
   * Marks the pixels whose samples had different things in them. One depth and one colour cannot explain those.
   * @internal
   */
  readonly mixed?: Uint8Array;
}

/** What the evidence is gathered from, and the pixels whose coverage may not use its margin. */
interface Inquiry extends Setting {
  /** The backdrops that the post-pass may have been handed. */
  readonly variants: readonly Readback[];
  /** The picture is known to have 4 samples, so even hard edges are taken at those. */
  readonly isMultisampled: boolean;
  readonly wrongInk?: ReadonlyMap<number, Inked>;
}

/** Judges an image, which must have the frame's size. Call it before the frame's client applies another record. */
export function judgePixels(frame: Frame, actual: Image, options: JudgeOptions = {}): PixelVerdict {
  const { width, height } = frame.camera;
  if (actual.width !== width || actual.height !== height) {
    throw new RangeError(`The image is ${actual.width}×${actual.height}, and the frame is ${width}×${height}.`);
  }
  const setting = readSetting(frame, actual.data, options);
  const { backdrop, missing, isGuessing } = setting;
  const exact = drawExactly(setting);
  const pixels = new Uint8Array(width * height);
  const { suspects, mixed } = markMismatches(actual.data, exact, pixels, options.mixed);
  const checksInk = frame.look.isSmooth && suspects > 0 && !isGuessing;
  const inquiry = {
    ...setting,
    variants: suspects > 0 ? backdropVariants(setting.frame, backdrop) : [],
    isMultisampled: options.mixed !== undefined,
    wrongInk: checksInk ? findWrongInk(setting, exact.image.data) : undefined,
  };
  const plainly = !isGuessing && suspects > MANY_PIXELS && judgeBySample(inquiry, pixels);
  if (plainly) {
    const { examples, allowed } = plainly;
    const wrong = suspects - allowed;
    return { wrong, isEstimate: true, notCompared: 0, guesses: [], examples, expected: exact.image, pixels };
  }
  const bounded = isGuessing || suspects > FEW_PIXELS ? judgeByBounds(inquiry, pixels) : undefined;
  const { wrong, examples } = judgeByEvidence(inquiry, pixels, bounded?.ranges);
  const guessed = missing | (bounded?.restsOn ?? 0);
  return {
    wrong: wrong + (bounded?.wrong ?? 0),
    notCompared: mixed + (bounded?.notCompared ?? 0),
    guesses: [...GUESSES.filter((guess) => guessed & RESTS_ON[guess]), ...mixed > 0 ? ["samples" as const] : []],
    examples,
    expected: exact.image,
    pixels,
  };
}

/** Marks and counts the pixels that are not those of the exact picture. They are suspects, unless they are mixed. */
function markMismatches(actual: Uint8Array, exact: ExactImage, pixels: Uint8Array, isMixed?: Uint8Array) {
  const { image: { data }, layers } = exact;
  const [given, right] = [wordsOf(actual), wordsOf(data)];
  let [suspects, mixed] = [0, 0];
  for (let pixel = 0, at = 0; pixel < layers.length; pixel++, at += 4) {
    if (given[pixel] === right[pixel]) continue;
    const most = Math.max(
      Math.abs(actual[at] - data[at]),
      Math.abs(actual[at + 1] - data[at + 1]),
      Math.abs(actual[at + 2] - data[at + 2]),
    );
    if (most <= MARGINS.levels + layers[pixel] && actual[at + 3] === 255) continue;
    pixels[pixel] = isMixed?.[pixel] ? PIXEL.notCompared : SUSPECT;
    if (pixels[pixel] === SUSPECT) suspects++;
    else mixed++;
  }
  return { suspects, mixed };
}

/** If most of the first suspects are wrong, takes the rest to be so: to prove it of each would take several drawings. */
function judgeBySample(inquiry: Inquiry, pixels: Uint8Array) {
  let end = 0;
  for (let count = 0; count < SAMPLED_PIXELS; count++) end = pixels.indexOf(SUSPECT, end) + 1;
  const sample = new Uint8Array(pixels.length);
  sample.set(pixels.subarray(0, end));
  const { wrong, examples } = judgeByEvidence(inquiry, sample);
  if (wrong < SAMPLED_PIXELS / 2) return undefined;
  pixels.set(sample.subarray(0, end));
  for (let pixel = end; pixel < pixels.length; pixel++) if (pixels[pixel] === SUSPECT) pixels[pixel] = PIXEL.wrong;
  return { examples, allowed: SAMPLED_PIXELS - wrong };
}

/**
 * Settles every pixel that its bounds can. The first few that are wrong stay suspects, so that they get evidence to be
 * described with. Those of them whose colour rests on a guess are in `ranges`.
 */
function judgeByBounds(inquiry: Inquiry, pixels: Uint8Array) {
  const { frame, variants, actual, shades } = inquiry;
  const isPainted = new Uint8Array(pixels.length);
  // Chrome that is hidden only just may be drawn, so it is marked as if nothing hid it.
  const unhidden = variants.map((variant) => ({ ...variant, depth: undefined }));
  if (!shades) markPainted(frame, unhidden, isPainted, 1);
  const ranges = new Map<number, ColorRange>();
  let [wrong, notCompared, restsOnAny] = [0, 0, 0];
  for (const bounds = new Bounds(inquiry); bounds.next();) {
    for (let pixel = bounds.from; pixel < bounds.to; pixel++) {
      const restsOn = bounds.restsOn(pixel);
      const isGuessed = (restsOn & GUESSED_COLOR) !== 0;
      if (pixels[pixel] === PIXEL.notCompared || (isPainted[pixel] && !(restsOn & RESTS_ON.font))) continue;
      if (!(isGuessed || pixels[pixel] === SUSPECT)) continue;
      restsOnAny |= restsOn;
      // With nothing in doubt, only the exact picture is right.
      const mayBeRight = restsOn !== 0 && actual[4 * pixel + 3] === 255, isOpen = mayBeRight && bounds.isOpen(pixel);
      if (isGuessed && isOpen) {
        pixels[pixel] = PIXEL.notCompared;
        notCompared++;
      } else if (isOpen || (mayBeRight && bounds.holds(pixel))) {
        if (isGuessed || !(restsOn & RESTS_ON.margin)) pixels[pixel] = PIXEL.allowed;
      } else if (++wrong > MAX_EXAMPLES) pixels[pixel] = PIXEL.wrong;
      else {
        pixels[pixel] = SUSPECT;
        if (isGuessed) ranges.set(pixel, bounds.rangeAt(pixel));
      }
    }
  }
  return { wrong: Math.max(0, wrong - MAX_EXAMPLES), notCompared, restsOn: restsOnAny, ranges };
}

/** Settles the pixels that are still suspects. */
function judgeByEvidence(inquiry: Inquiry, pixels: Uint8Array, ranges?: ReadonlyMap<number, ColorRange>) {
  const { actual, frame, sources, unknown, variants, wrongInk, isMultisampled } = inquiry;
  const { width } = frame.camera;
  const examples: WrongPixel[] = [];
  let wrong = 0;
  for (let next = pixels.indexOf(SUSPECT); next >= 0;) {
    const round: number[] = [];
    const mask = new Uint8Array(pixels.length);
    for (; next >= 0 && round.length < PIXELS_PER_ROUND; next = pixels.indexOf(SUSPECT, next + 1)) {
      round.push(next);
      mask[next] = 1;
    }
    const evidence = gatherEvidence(inquiry, mask, variants);
    const allowedBy = (found: Map<number, Evidence>, pixel: number) =>
      allowedColors(frame, pixel, found.get(pixel) ?? UNTOUCHED, (unknown[pixel] & UNKNOWN.depth) !== 0);
    const drawn = new Map(round.map((pixel) => {
      const range = ranges?.get(pixel);
      return [pixel, range ? [range] : wrongInk?.has(pixel) ? [] : allowedBy(evidence, pixel)];
    }));
    const fits = (pixel: number) => drawn.get(pixel)!.some((range) => isWithin(levelsAt(actual, pixel), range));
    for (const pattern of frame.look.isSmooth || isMultisampled ? SAMPLE_PATTERNS : []) {
      const left = round.filter((pixel) => mask[pixel] = Number(!fits(pixel) && !ranges?.has(pixel)));
      if (left.length === 0) break;
      // A smooth shape that reaches a sample is already in its pixel's evidence, so no other is traced again.
      const near = frame.look.isSmooth ? sourcesIn(evidence, left, sources) : sources;
      const samples = pattern.map((offset) => gatherEvidence({ ...inquiry, sources: near }, mask, variants, offset));
      for (const pixel of left) {
        drawn.get(pixel)!.push(resolved(samples.map((sample) => allowedBy(sample, pixel)), frame.theme.space));
      }
    }
    for (const [pixel, allowed] of drawn) {
      const [levels, actualAlpha] = [levelsAt(actual, pixel), actual[4 * pixel + 3]];
      const isAllowed = actualAlpha === 255 && fits(pixel);
      pixels[pixel] = isAllowed ? PIXEL.allowed : PIXEL.wrong;
      if (isAllowed || ++wrong > MAX_EXAMPLES) continue;
      const { overlays } = evidence.get(pixel) ?? UNTOUCHED;
      const [column, row] = [pixel % width, Math.floor(pixel / width)];
      const ink = wrongInk?.get(pixel), edgeShift = ink && ink.excess / Math.max(1, ink.length);
      examples.push({ column, row, actual: levels, actualAlpha, allowed, edgeShift, overlays });
    }
  }
  return { wrong, examples };
}
