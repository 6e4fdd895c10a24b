/** A known mistake, and how the rules are made to ask for it. */
import type { Codecs, Image } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { Client } from "../../core/client.ts";
import { checkRecord } from "../../core/format/check/check_record.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import type { Outcome } from "../../core/state/outcome.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import { judgePixels, type PixelVerdict } from "../oracle/judge.ts";
import type { Observed } from "./observed.ts";
import type { FrameRecord, HeaderRecord } from "../../core/format/types.ts";

/** One form of a mistake, such as one amount by which lines are too wide. */
export interface Form {
  /** What the target does, such as "lines have butt caps". */
  readonly message: string;
  /** The settings that the target draws with, whatever the header says. */
  readonly header?: Partial<HeaderRecord>;
  /** Changes a frame into the one that the target draws. */
  readonly frame?: (frame: Frame) => Frame;
  /** Gives the picture that the target had before it spoiled it. */
  readonly undo?: (picture: Image, frame: Frame) => Image;
}

/** A mistake that engines often make. A target has at most one of its forms. */
export interface Mistake {
  readonly rule: RuleId;
  readonly fix: string;
  readonly forms: readonly Form[];
}

/** A picture, and what the oracle found of it. */
export interface Judged {
  readonly frame: Frame;
  readonly actual: Image;
  readonly verdict: PixelVerdict;
}

type Question = Pick<Observed, "recorded" | "records" | "picture">;

/** Applies the records as the judge does, with `settings` in each header. Gives what came of the last. */
export function replay(
  { recorded, records }: Question,
  settings?: Partial<HeaderRecord>,
): { client: Client; record: unknown; outcome: Outcome } {
  const client = new Client();
  const applied = records().map((given) => {
    const question = given.type === "header" ? { ...given, ...settings } : recorded ? given : withoutResult(given);
    const checked = checkRecord(structuredClone(question));
    return { client, record: checked.record, outcome: client.accept(checked) };
  });
  return applied.at(-1)!;
}

export function settingsOf(forms: readonly Form[]): Partial<HeaderRecord> {
  return Object.assign({}, ...forms.map(({ header }) => header));
}

/** The last record, which is a frame. */
export function frameOf(question: Question, settings: Partial<HeaderRecord>, codecs: Codecs): Promise<Frame> {
  const { client, record } = replay(question, settings);
  return resolveFrame(client, record as FrameRecord, codecs);
}

export function changed(forms: readonly Form[], given: Frame): Frame {
  return forms.reduce((frame, form) => form.frame?.(frame) ?? frame, given);
}

/** The frame that a target with these mistakes draws, and its picture before it was spoiled. */
export function applied(forms: readonly Form[], given: Frame, sent: Image): Omit<Judged, "verdict"> {
  const frame = changed(forms, given);
  return { frame, actual: forms.reduce((picture, form) => form.undo?.(picture, frame) ?? picture, sent) };
}

/** Judges a picture as if the rules asked for these mistakes. */
export async function judgeWith(question: Question, forms: readonly Form[], codecs: Codecs): Promise<Judged> {
  const [given, sent] = await Promise.all([frameOf(question, settingsOf(forms), codecs), question.picture!()]);
  const { frame, actual } = applied(forms, given, sent);
  return { frame, actual, verdict: judgePixels(frame, actual, { skipGuesses: question.recorded }) };
}
