import { counted } from "../../core/base/words.ts";
import { errorAt, type Finding } from "../../core/base/finding.ts";
import type { FrameRecord } from "../../core/format/records/frame.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { Codecs } from "../../core/base/image.ts";
import { decodePicture } from "../../core/render/frame/recorded_images.ts";
import { describeWrongPixel } from "./describe.ts";
import { whyNotComparable } from "./guesses.ts";
import { judgePixels, type PixelVerdict } from "./judge.ts";

/** How a frame's recorded screenshot compares with the rules. It is empty for a frame that has none. */
export interface ScreenshotCheck {
  /** Why some or all of it could not be compared. This is no finding. */
  readonly notComparable?: string;
  readonly divergence?: { readonly finding: Finding; readonly verdict: PixelVerdict };
}

/** Judges the engine's screenshot of a frame. Throws a `FindingError` if it is no picture of the frame's size. */
export async function checkScreenshot(record: FrameRecord, frame: Frame, codecs: Codecs): Promise<ScreenshotCheck> {
  if (record.result == null) return {};
  const screenshot = await decodePicture("result", record.result, record.size, codecs);
  const whyNot = whyNotComparable(record, frame);
  if (whyNot) return { notComparable: whyNot };
  const verdict = judgePixels(frame, screenshot, { skipGuesses: true });
  const notComparable = verdict.notCompared === 0
    ? undefined
    : `${verdict.notCompared} pixels lie under a token or layer whose look the capture does not give`;
  if (verdict.wrong === 0) return { notComparable };
  const [first] = verdict.examples;
  const { actual, allowed, drawn } = describeWrongPixel(first);
  const message = `the engine's screenshot has ${counted(verdict.wrong, "pixel")} that the ` +
    `rules do not allow; at ${first.column},${first.row} it has ${actual}, and they give ${allowed} for ${drawn}`;
  return { notComparable, divergence: { finding: errorAt(["result"], "divergence", message), verdict } };
}
