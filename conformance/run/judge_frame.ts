/** Judges a target's picture of one frame with the pixel oracle. */
import type { Client } from "../../core/client.ts";
import { findingOf } from "../../core/base/finding.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Codecs, Image } from "../../core/base/image.ts";
import { decodePicture } from "../../core/render/frame/recorded_images.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import type { RecordedTally } from "../../core/state/recorded/tally.ts";
import { describeWrongPixel, differencePicture } from "../oracle/describe.ts";
import { judgePixels, type PixelVerdict } from "../oracle/judge.ts";
import { checkScreenshot } from "../oracle/screenshot.ts";
import type { Answered } from "../targets/target.ts";
import type { Probe } from "../probe.ts";
import { judgeProbes } from "./judge_probes.ts";
import { quote } from "../quote.ts";
import { recordedError, type WrongFrame } from "./result.ts";

/** What all the frames of a case are judged with. */
interface Judging {
  readonly client: Client;
  readonly codecs: Codecs;
  readonly recorded?: boolean;
  readonly tally: RecordedTally;
}

/**
 * Judges the frame that `client` has just accepted. In a `recorded` capture, what rests on a guess of ours is left out.
 * Throws a `FindingError` if an image of the record itself is wrong.
 */
export async function judgeFrame(
  { client, codecs, recorded, tally }: Judging,
  record: FrameRecord,
  reply: Answered,
  probes: readonly Probe[] = [],
): Promise<WrongFrame | undefined> {
  const [frame, actual] = await Promise.all([resolveFrame(client, record, codecs), pictureOf(reply, record, codecs)]);
  if (!("data" in actual)) return actual;
  const verdict = judgePixels(frame, actual, { skipGuesses: recorded });
  if (verdict.wrong > 0) return wrongPixels(verdict, actual);
  const missed = judgeProbes(probes, actual, verdict);
  if (missed) return missed;
  const check = await checkScreenshot(record, frame, codecs);
  tally.addScreenshot(check);
  const { divergence } = check;
  if (!divergence) return undefined;
  const wrong = wrongPixels(divergence.verdict, divergence.screenshot);
  return { ...wrong, notes: [recordedError("screenshot"), ...wrong.notes] };
}

async function pictureOf(reply: Answered, { size }: FrameRecord, codecs: Codecs): Promise<Image | WrongFrame> {
  const wrong = (actual: string, ...notes: string[]): WrongFrame => ({
    place: "result",
    actual,
    allowed: `a base64 PNG of ${size.join("×")} pixels`,
    notes,
  });
  if ("image" in reply) {
    const { width, height } = reply.image;
    return width === size[0] && height === size[1] ? reply.image : wrong(`a picture of ${width}×${height} pixels`);
  }
  if (typeof reply.result !== "string") return wrong(quote(reply.result));
  try {
    return await decodePicture("result", reply.result, size, codecs);
  } catch (error) {
    const { message, help } = findingOf(error);
    return help ? wrong(message, help) : wrong(message);
  }
}

function wrongPixels(verdict: PixelVerdict, actual: Image): WrongFrame {
  const [first] = verdict.examples;
  const { drawn, ...colors } = describeWrongPixel(first);
  const count = `${verdict.isEstimate ? "about " : ""}${verdict.wrong}`;
  const others = verdict.wrong > 1 ? `the first of ${count} that are wrong` : "the only wrong one";
  return {
    place: `pixel ${first.column},${first.row}, ${others}`,
    ...colors,
    notes: [`the rules draw there: ${drawn}`],
    pictures: {
      actual,
      expected: verdict.expected,
      difference: differencePicture(verdict),
      pixel: [first.column, first.row],
    },
  };
}
