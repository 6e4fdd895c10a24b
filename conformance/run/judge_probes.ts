import type { Image } from "../../core/base/image.ts";
import { channelsOf } from "../../core/base/math/color.ts";
import { levelsAt } from "../oracle/allowed.ts";
import { differencePicture } from "../oracle/describe.ts";
import { PIXEL, type PixelVerdict } from "../oracle/judge.ts";
import type { Probe } from "../probe.ts";
import type { WrongFrame } from "./result.ts";

/** A channel's margin under one translucent layer. */
const LEVELS_OFF = 2;

const isIndex = (at: number, size: number): boolean => Number.isInteger(at) && at >= 0 && at < size;

/** Judges a picture that the oracle allows. Each probed pixel that has a wrong colour is marked in `verdict`. */
export function judgeProbes(probes: readonly Probe[], image: Image, verdict: PixelVerdict): WrongFrame | undefined {
  const { width, height, data } = image;
  const missed = probes.flatMap(({ what, color, not = false, pixels }) => {
    const stated = channelsOf(color, "srgb").slice(0, 3).map((channel) => Math.round(255 * channel));
    return pixels.flatMap((pixel) => {
      const [column, row] = pixel;
      if (!isIndex(column, width) || !isIndex(row, height)) {
        throw new RangeError(`the probe of ${what} at ${pixel} is no pixel of the frame`);
      }
      const actual = levelsAt(data, row * width + column);
      const matches = stated.every((level, channel) => Math.abs(level - actual[channel]) <= LEVELS_OFF);
      return matches === not ? { what, pixel, actual, stated, not } : [];
    });
  });
  if (missed.length === 0) return undefined;
  for (const { pixel: [column, row] } of missed) verdict.pixels[row * width + column] = PIXEL.wrong;
  const [{ what, pixel, actual, stated, not }] = missed;
  return {
    place: `pixel ${pixel}`,
    actual: `(${actual.join(", ")})`,
    allowed: `${not ? "any but " : ""}(${stated.join(", ")})`,
    notes: [`the manual puts there: ${what}`, "the oracle allows this picture, so it has the same bug"],
    missesProbe: true,
    pictures: { actual: image, expected: verdict.expected, difference: differencePicture(verdict), pixel },
  };
}
