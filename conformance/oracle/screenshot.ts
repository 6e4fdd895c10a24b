import { guessedToken } from "./guesses.ts";
import { counted } from "../../core/base/words.ts";
import { errorAt, type Finding } from "../../core/base/finding.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { Codecs, Image } from "../../core/base/image.ts";
import { decodeWithAlpha, madeOpaque } from "../../core/render/frame/recorded_images.ts";
import type { Compared } from "../../core/state/outcome.ts";
import { describeWrongPixel } from "./describe.ts";
import { type Guess, judgePixels, type PixelVerdict } from "./judge.ts";
import type { FrameRecord } from "../../core/format/types.ts";

const NOT_GIVEN: Record<Guess, string> = {
  color: "the backdrop's `color`",
  depth: "the scene's `depth`",
  token: "a token's shade",
  layer: "a layer's look",
  postPass: "the look of the outline and chrome",
  font: "the font of some text (add it with --font)",
  samples: "each sample of a pixel on an edge",
};

/** How a frame's recorded screenshot compares with the rules. It is empty for a frame that has none. */
export interface ScreenshotCheck {
  /** How much of it could be checked. */
  readonly compared?: Compared;
  /** Why some or all of it could not be compared. This is no finding. */
  readonly notComparable?: string;
  /** Present when the rules do not allow the screenshot. */
  readonly divergence?: { readonly finding: Finding; readonly verdict: PixelVerdict; readonly screenshot: Image };
}

/**
 * Judges the engine's screenshot of a frame, which may still be resolving. Throws a `FindingError` if it is no picture
 * of the frame's size.
 */
export async function checkScreenshot(
  record: FrameRecord,
  resolving: Frame | Promise<Frame>,
  codecs: Codecs,
): Promise<ScreenshotCheck> {
  if (record.result == null) return {};
  const [frame, screenshot] = await Promise.all([
    resolving,
    decodeWithAlpha("result", record.result, record.size, codecs),
  ]);
  const verdict = judgeScreenshot(record, frame, screenshot);
  const { guesses, notCompared, pixels, wrong, examples: [first] } = verdict;
  const notGiven = guesses.map((guess) => NOT_GIVEN[guess]).join(", ").replace(/, (?!.*, )/, " or ");
  const notComparable = notGiven ? `the capture does not give ${notGiven}` : undefined;
  if (wrong === 0) {
    return { compared: !notComparable ? "full" : notCompared < pixels.length ? "part" : "none", notComparable };
  }
  const { actual, allowed, drawn } = describeWrongPixel(first);
  const message =
    `the engine's screenshot has ${verdict.isEstimate ? "about " : ""}${counted(wrong, "pixel")} that the ` +
    `rules do not allow; at ${first.column},${first.row} it has ${actual}, and they give ${allowed} for ${drawn}`;
  const finding = errorAt(["result"], "divergence", message, assumptionAt(frame, verdict));
  return { compared: "full", notComparable, divergence: { finding, verdict, screenshot } };
}

/** Judges a screenshot that was decoded with its alpha, and makes it opaque. */
export function judgeScreenshot(record: FrameRecord, frame: Frame, screenshot: Image): PixelVerdict {
  const mixed = (record.pass?.samples ?? 1) > 1 ? mixedPixels(screenshot) : undefined;
  return judgePixels(frame, madeOpaque(screenshot), { screenshotOf: record, mixed });
}

/** The pass marks them by their alpha. */
function mixedPixels({ data }: Image): Uint8Array {
  return new Uint8Array(data.length / 4).map((_, pixel) => Number(data[4 * pixel + 3] !== 255));
}

/** What the verdict on the first wrong pixel takes for granted, where the capture could say otherwise. */
function assumptionAt(frame: Frame, { examples: [{ overlays }] }: PixelVerdict): string | undefined {
  const token = overlays.map((touch) => "item" in touch ? guessedToken(frame, touch.item, touch.part) : undefined)
    .findLast(Boolean);
  if (token) {
    return `token "${token}" may have any shade, but it must show, and have one colour; a \`theme\` record gives the exact one`;
  }
  const mayBeHidden = !frame.backdrop.depth && overlays.some(({ test }) => test === "visible");
  return mayBeHidden ? "if something in the world hides it there, record the frame's `depth`" : undefined;
}
