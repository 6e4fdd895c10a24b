/**
 * Finds where two captures part, reading both as streams.
 *
 * While the two send the same ops to the same ids, their states are compared after each record. When they go different
 * ways, as with other batching, the one with fewer ops behind it is read on until their states agree again. If they
 * never do, they part at the next frame or at the end.
 */
import { differenceOf, pathName } from "../../base/plain_data.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import type { Codecs } from "../../base/image.ts";
import { hitDifference } from "../../state/raycast/compare_hits.ts";
import { withoutResult } from "../record/portable.ts";
import { type Disagreement, StateComparison } from "./compare_states.ts";
import { comparePictures, frameAt, type PictureDifference, pictureOf } from "./pictures.ts";
import { type Reading, Side } from "./side.ts";

const EAGER_TRIES = 16;

/** The first place where two captures part. */
export interface Parting {
  /** `answer` is the engine's to one raycast; `screenshot`, its picture of a frame that the rules draw the same. */
  readonly kind: "state" | "answer" | "picture" | "screenshot" | "length";
  /** The frame at which, or before which, they part. */
  readonly frame: number;
  /** The line in each file at which they part. */
  readonly lines: readonly [number, number];
  /** The earliest first. */
  readonly differences: readonly Disagreement[];
  /** That frame's pictures, if both have it and they differ. */
  readonly picture?: PictureDifference;
}

/** Reads two captures up to the first record where their states or pictures part. Nothing if they never do. */
export async function diffCaptures(first: Reading, second: Reading, codecs: Codecs): Promise<Parting | undefined> {
  const [a, b] = [new Side(first), new Side(second)];
  const states = new StateComparison(a, b);
  const advance = async (side: Side) => {
    await side.advance();
    states.note(side);
  };
  const comeToRest = async () => {
    while (!a.isAtRest || !b.isAtRest) {
      if (!a.isAtRest) await advance(a);
      if (!b.isAtRest) await advance(b);
    }
  };
  const rejoin = async () => {
    for (let chances = 0; !a.isAtRest || !b.isAtRest;) {
      if (a.ops === b.ops && !a.isAtRest && !b.isAtRest && isWorthTrying(++chances) && states.agree()) return;
      const [aLags, bLags] = [b.isAtRest || a.ops <= b.ops, a.isAtRest || b.ops <= a.ops];
      if (aLags && !a.isAtRest) await advance(a);
      if (bLags && !b.isAtRest) await advance(b);
    }
  };
  for (let frame = 0;; frame = a.frames) {
    a.ops = b.ops = 0;
    await advance(a);
    await advance(b);
    if (isSameBatch(a, b) && states.skipBatch()) continue;
    const from = [a.line, b.line] as const;
    const answers = answerDifference(a, b);
    if (answers) return { kind: "answer", frame, lines: from, differences: [answers] };
    const isInStep = inStep(a.step?.entry.record, b.step?.entry.record);
    if (!isInStep) await rejoin();
    const lines = [a.line, b.line] as const;
    // The states of two files that end at different frames need not agree.
    if (a.frames !== b.frames) return { kind: "length", frame, lines, differences: [lengthDifference(a, b, frame)] };
    if (!states.agree()) {
      const differences = states.disagreements();
      const [earliest] = differences;
      await comeToRest();
      return {
        kind: "state",
        frame,
        lines: isInStep ? from : [Math.max(from[0], earliest.a.line), Math.max(from[1], earliest.b.line)],
        differences,
        picture: await pictureDifference(a, b, "rules", frame, codecs),
      };
    }
    if (!a.step) return undefined;
    const pictures = a.isAtRest ? await frameParting(a, b, frame, codecs) : undefined;
    if (pictures) return { frame, lines, ...pictures };
  }
}

/** Comparing two worlds costs their size, so the tries thin out while the states stay apart. */
function isWorthTrying(chance: number): boolean {
  return chance <= EAGER_TRIES || Number.isInteger(Math.log2(chance));
}

function isSameBatch({ step: a }: Side, { step: b }: Side): boolean {
  return a?.entry.type === "batch" && a.entry.text === b?.entry.text && a.outcome.applied === b.outcome.applied;
}

/** Whether two records do the same thing to the same subject, if perhaps with other values. */
function inStep(a: CheckedRecord | undefined, b: CheckedRecord | undefined): boolean {
  if (a?.type !== "batch" || b?.type !== "batch") return !!a && !differenceOf(withoutResult(a), withoutResult(b));
  const idOf = (op: object) => (op as { id?: number }).id;
  return (a.owner ?? DEFAULT_OWNER) === (b.owner ?? DEFAULT_OWNER) && a.ops.length === b.ops.length &&
    a.ops.every((op, at) => op.op === b.ops[at].op && idOf(op) === idOf(b.ops[at]));
}

function disagreement(subject: string, field: string, a: Side, left: unknown, b: Side, right: unknown): Disagreement {
  return { subject, field, a: { line: a.line, value: left }, b: { line: b.line, value: right } };
}

function answerDifference(a: Side, b: Side): Disagreement | undefined {
  const [left, right] = [a.step?.entry.record, b.step?.entry.record];
  if (left?.type !== "raycast" || right?.type !== "raycast" || !inStep(left, right)) return undefined;
  if (left.result === undefined || right.result === undefined || !hitDifference(left.result, right.result)) return;
  return disagreement("raycast", "result", a, left.result, b, right.result);
}

function lengthDifference(a: Side, b: Side, frame: number): Disagreement {
  const [left, right] = [a, b].map(({ step }) => step ? "present" : "past the file's end");
  return disagreement(`frame ${frame}`, "", a, left, b, right);
}

/** With equal states, only what the two frame records hold can set their pictures apart. */
async function frameParting(
  a: Side,
  b: Side,
  frame: number,
  codecs: Codecs,
): Promise<Omit<Parting, "frame" | "lines"> | undefined> {
  const [left, right] = [frameAt(a), frameAt(b)];
  const subject = `frame ${frame}`;
  if (!left || !right) {
    const [one, other] = [left, right].map((record) => record ? "drawn" : "refused");
    return one === other ? undefined : { kind: "picture", differences: [disagreement(subject, "", a, one, b, other)] };
  }
  const given = differenceOf(withoutResult(left), withoutResult(right));
  const drawn = given && await pictureDifference(a, b, "rules", frame, codecs);
  if (given && drawn) {
    const differences = [disagreement(subject, pathName(given.path), a, given.a, b, given.b)];
    return { kind: "picture", differences, picture: drawn };
  }
  const picture = left.result === right.result ? undefined : await pictureDifference(a, b, "screenshot", frame, codecs);
  if (!picture) return undefined;
  return {
    kind: "screenshot",
    differences: [disagreement(subject, "result", a, left.result, b, right.result)],
    picture,
  };
}

async function pictureDifference(a: Side, b: Side, of: "rules" | "screenshot", frame: number, codecs: Codecs) {
  const [left, right] = [await pictureOf(a, of, codecs), await pictureOf(b, of, codecs)];
  return left && right && comparePictures(left, right, frame);
}
