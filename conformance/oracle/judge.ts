/**
 * The pixel oracle: is every pixel of an image one that the rules allow?
 *
 * Golden images were turned down, because two correct drivers differ in a quarter of their translucent pixels. Here a
 * pixel that matches the exact picture passes at once, and only the rest get the full account of what they may be.
 */
import type { Frame } from "../../core/render/frame/frame.ts";
import type { Image } from "../../core/base/image.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { SceneDepth } from "../../core/render/raster/scene_depth.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { allowedColors, type ColorRange, isWithin, type Levels, levelsAt } from "./allowed.ts";
import { type Evidence, gatherEvidence, type OverlayTouch } from "./evidence.ts";
import { drawExactly } from "./exact_image.ts";
import { allowedAfterFinish, backdropVariants } from "./finish.ts";
import { guessedPixels } from "./guesses.ts";
import { MARGINS } from "./margins.ts";

const MAX_EXAMPLES = 8;
/** Evidence is gathered for this many pixels at a time, which bounds memory when a whole image is wrong. */
const PIXELS_PER_ROUND = 1 << 17;
const UNTOUCHED: Evidence = { solids: [], overlays: [] };

/** What the oracle found of one pixel. */
export const PIXEL = { allowed: 0, wrong: 1, notCompared: 2 } as const;

/** A pixel that the rules do not allow. */
export interface WrongPixel {
  readonly column: number;
  readonly row: number;
  readonly actual: Levels;
  /** Below 255 when the target did not stay opaque, which is wrong by itself. */
  readonly actualAlpha: number;
  /** The pixel may lie in any one of these. */
  readonly allowed: readonly ColorRange[];
  /** What the rules draw there, or may, in order. */
  readonly overlays: readonly OverlayTouch[];
}

/** The oracle's account of one image. */
export interface PixelVerdict {
  readonly wrong: number;
  readonly notCompared: number;
  /** The first few wrong pixels, row by row. */
  readonly examples: readonly WrongPixel[];
  /** The exact picture, which is one of those that the rules allow. */
  readonly expected: Image;
  /** A value of {@linkcode PIXEL} for each pixel. */
  readonly pixels: Uint8Array;
}

/** How {@linkcode judgePixels} judges. */
export interface JudgeOptions {
  /** Leaves out the pixels whose look is a guess of ours. It is for an engine's screenshot, never for a case. */
  readonly skipGuesses?: boolean;
}

/** Judges an image, which must have the frame's size. Call it before the frame's client applies another record. */
export function judgePixels(frame: Frame, actual: Image, { skipGuesses }: JudgeOptions = {}): PixelVerdict {
  const { width, height } = frame.camera;
  if (actual.width !== width || actual.height !== height) {
    throw new RangeError(`The image is ${actual.width}×${actual.height}, and the frame is ${width}×${height}.`);
  }
  const sources = sourcesOf(frame);
  const backdrop = drawBackdrop(frame);
  const scene = new SceneDepth(frame.camera, backdrop.depth);
  const { image: expected, layers } = drawExactly(frame, sources, backdrop, scene);
  frame.finish?.paint({ ...backdrop, image: expected });

  const pixels = new Uint8Array(width * height);
  const guessed = skipGuesses ? guessedPixels(frame, sources, backdrop) : undefined;
  let [wrong, notCompared] = [0, 0];
  guessed?.forEach((isGuess, pixel) => {
    if (isGuess) pixels[pixel] = PIXEL.notCompared;
    notCompared += isGuess;
  });
  const suspects = mismatches(actual.data, expected.data, layers).filter((pixel) => !guessed?.[pixel]);
  const variants = suspects.length > 0 ? backdropVariants(frame, backdrop) : [];
  const examples: WrongPixel[] = [];
  for (let start = 0; start < suspects.length; start += PIXELS_PER_ROUND) {
    const round = suspects.slice(start, start + PIXELS_PER_ROUND);
    const mask = new Uint8Array(width * height);
    for (const pixel of round) mask[pixel] = 1;
    const evidence = gatherEvidence(frame, sources, scene, mask);
    const drawn = new Map(round.map((pixel) => [pixel, allowedColors(frame, pixel, evidence.get(pixel) ?? UNTOUCHED)]));
    for (const [pixel, allowed] of allowedAfterFinish(frame, variants, drawn)) {
      const [levels, actualAlpha] = [levelsAt(actual.data, pixel), actual.data[4 * pixel + 3]];
      if (actualAlpha === 255 && allowed.some((range) => isWithin(levels, range))) continue;
      pixels[pixel] = PIXEL.wrong;
      if (++wrong > MAX_EXAMPLES) continue;
      const { overlays } = evidence.get(pixel) ?? UNTOUCHED;
      examples.push({
        column: pixel % width,
        row: Math.floor(pixel / width),
        actual: levels,
        actualAlpha,
        allowed,
        overlays,
      });
    }
  }
  return { wrong, notCompared, examples, expected, pixels };
}

function mismatches(actual: Uint8Array, expected: Uint8Array, layers: Uint8Array): number[] {
  const found: number[] = [];
  for (let pixel = 0, at = 0; pixel < layers.length; pixel++, at += 4) {
    const most = Math.max(
      Math.abs(actual[at] - expected[at]),
      Math.abs(actual[at + 1] - expected[at + 1]),
      Math.abs(actual[at + 2] - expected[at + 2]),
    );
    if (most > MARGINS.levels + layers[pixel] || actual[at + 3] !== 255) found.push(pixel);
  }
  return found;
}
