/** The ways of going wrong, and which of them a picture shows, whatever its case was aimed at. */
import { wordsOf } from "../../core/base/image.ts";
import { CHANNEL_OF_LEVEL, levelOf } from "../../core/base/math/color.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { CHANNELS, type Levels, levelsAt } from "../oracle/allowed.ts";
import { PIXEL } from "../oracle/judge.ts";
import { isCoarser } from "./detail.ts";
import type { Judged } from "./mistake.ts";
import { spread } from "./observed.ts";
import { type Beside, type Surroundings, surroundingsOf } from "./pixels.ts";

const PIXELS_SAMPLED = 48;

/** Each way of going wrong, in words. A wrong field of an answer is a sign too. */
export const SIGNS = {
  transparent: "the picture is not opaque",
  backdrop: "the backdrop is wrong where nothing is drawn",
  soft: "edges are smoothed",
  coarse: "icons, text or images are blurred or blocky",
  ends: "only the ends of lines are wrong",
  wide: "lines are too wide",
  narrow: "lines are too narrow",
  order: "the wrong shape is on top",
  hidden: "hidden parts have the wrong strength",
  blend: "translucent colours are wrong",
  color: "opaque colours are wrong",
  missing: "something is missing from the picture",
  extra: "something is drawn that should not be",
  moved: "shapes are in the wrong place",
  probe: "the picture is not what the manual describes",
  accepted: "batches that should be refused are not",
  refused: "valid batches are answered as invalid",
  over_budget: "batches that fit are answered as over budget",
  unreadable: "frames are not answered with a PNG of their size",
  crash: "the target dies, or breaks the protocol",
  timeout: "the target falls silent",
} as const;

export type Sign = keyof typeof SIGNS | `the answer to ${string} has the wrong ${string}`;

export interface Reading {
  readonly sign: Sign;
  /** Pixels for `ends`, `wide` and `narrow`, levels for `color`, and a ratio of alphas for `hidden` and `blend`. */
  readonly amount?: number;
}

/** A wrong pixel. */
interface Sample extends Surroundings {
  readonly actual: Levels;
  readonly expected: Levels;
  readonly backdrop: Levels;
}

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  CHANNELS.every((at) => Math.abs(a[at] - b[at]) <= 1);
const isMissing = ({ actual, backdrop }: Sample): boolean => isSame(actual, backdrop);
const isExtra = ({ drawn }: Sample): boolean => drawn.length === 0;
const isInCap = ({ beyond, aside, half, reach }: Beside): boolean =>
  beyond > (reach > 0 ? -0.25 : -1) && aside < half + 0.25;

/** The value that is farthest from 0, or 0 if there is none. */
export function farthest(values: readonly number[]): number {
  return values.reduce((a, b) => Math.abs(b) > Math.abs(a) ? b : a, 0);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function readSign({ frame, actual, verdict }: Judged): Reading {
  const { image, scene } = drawBackdrop(frame);
  const [shown, right, behind] = [actual, verdict.expected, image].map(({ data }) => wordsOf(data));
  const wrong: number[] = [];
  const count = { bare: 0, wrongBare: 0 };
  verdict.pixels.forEach((mark, pixel) => {
    const isBare = right[pixel] === behind[pixel];
    if (isBare) count.bare++;
    if (mark !== PIXEL.wrong) return;
    wrong.push(pixel);
    if (isBare) count.wrongBare++;
  });
  const samples = surroundingsOf(frame, scene, spread(wrong, PIXELS_SAMPLED)).map((each) => ({
    ...each,
    actual: levelsAt(actual.data, each.pixel),
    expected: levelsAt(verdict.expected.data, each.pixel),
    backdrop: levelsAt(image.data, each.pixel),
  }));
  const most = (test: (sample: Sample) => boolean): boolean => samples.filter(test).length >= 0.9 * samples.length;
  if (count.wrongBare > 0.75 * count.bare) return { sign: "backdrop" };
  if (count.wrongBare > 0.1 * count.bare) {
    // A shape in the wrong place still has one of the right picture's colours.
    const palette = new Set(right);
    if (samples.filter((each) => isExtra(each) && !palette.has(shown[each.pixel])).length > samples.length / 2) {
      return { sign: "backdrop" };
    }
  }
  if (most(({ pixel }) => actual.data[4 * pixel + 3] < 255)) return { sign: "transparent" };

  if (most(({ isSprite }) => isSprite) && isCoarser(actual, verdict.expected, image)) return { sign: "coarse" };

  // A smoothed edge leaves colours that the right picture has nowhere near, on both sides of the edge.
  const { width } = frame.camera;
  const isMixed = ({ pixel, actual }: Sample): boolean =>
    [-width, 0, width].every((row) =>
      [-1, 0, 1].every((column) => !isSame(actual, levelsAt(verdict.expected.data, pixel + row + column)))
    );
  const isSoft = most((each) => each.toEdge < 1 && isMixed(each)) && samples.some(isExtra) && !most(isExtra);
  if (isSoft && !frame.look.isSmooth) return { sign: "soft" };

  if (most(({ lines }) => lines.some(isInCap))) {
    // At a smooth edge, a pixel's centre does not say which way the edge is out.
    return { sign: "ends", amount: frame.look.isSmooth ? undefined : overshoot(samples, "beyond") };
  }
  if (most((each) => !isMissing(each) && !isExtra(each))) return readColors(samples, frame.theme.space);
  const keepsMost = wrong.length - count.wrongBare < 0.8 * (verdict.pixels.length - count.bare);
  if (
    keepsMost && most(({ lines }) => lines.some(({ beyond, aside, half }) => Math.max(beyond, aside) > 0.45 * half))
  ) {
    const amount = 2 * Math.abs(overshoot(samples, "aside"));
    if (!samples.some(isMissing)) return { sign: "wide", amount };
    if (!samples.some(isExtra)) return { sign: "narrow", amount };
  }
  return { sign: !samples.some(isExtra) ? "missing" : most(isExtra) ? "extra" : "moved" };
}

/** How far the wrong pixels reach past the edge of their line, or short of it if that is negative. */
function overshoot(samples: readonly Sample[], way: "beyond" | "aside"): number {
  return farthest(samples.flatMap(({ lines }) => {
    if (lines.length !== 1) return [];
    const [{ beyond, aside, half, reach }] = lines;
    const out = { beyond: beyond - reach, aside: aside - half };
    return out[way] === Math.max(out.beyond, out.aside) ? out[way] : [];
  }));
}

/** For pixels that are rightly covered, and have the wrong colour. */
function readColors(samples: readonly Sample[], space: keyof typeof CHANNEL_OF_LEVEL): Reading {
  const some = (test: (sample: Sample) => boolean): boolean => samples.filter(test).length > samples.length / 2;
  const showsLower = ({ drawn, actual }: Sample): boolean =>
    drawn.slice(0, -1).some(({ color }) => isSame(actual, color.map((channel) => levelOf(channel, space))));
  if (some(showsLower)) return { sign: "order" };
  if (some(({ drawn }) => drawn.at(-1)?.color[3] === 1)) {
    const errors = samples.flatMap(({ actual, expected }) => CHANNELS.map((at) => actual[at] - expected[at]));
    return { sign: "color", amount: median(errors.filter((error) => error !== 0)) };
  }
  const ratios = samples.filter(({ drawn }) => drawn.length === 1).map(({ actual, drawn: [{ color }], backdrop }) => {
    const [below, shown] = [backdrop, actual].map((levels) => levels.map((level) => CHANNEL_OF_LEVEL[space][level]));
    const at = CHANNELS.reduce((a, b) => Math.abs(color[b] - below[b]) > Math.abs(color[a] - below[a]) ? b : a);
    return (shown[at] - below[at]) / (color[at] - below[at]) / color[3];
  });
  return {
    sign: some(({ drawn }) => drawn.some(({ isHidden }) => isHidden)) ? "hidden" : "blend",
    amount: median(ratios),
  };
}
