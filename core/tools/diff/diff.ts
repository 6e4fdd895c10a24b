/**
 * Finds where two captures first differ, reading both as streams.
 *
 * While the two send the same ops to the same ids, their states are compared after each record. When they go different
 * ways, as with other batching, the one with fewer ops behind it is read on until their states agree again. If they
 * never do, they differ at the next frame or at the end.
 */
import { differenceOf } from "../../base/plain_data.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import type { Codecs } from "../../base/image.ts";
import { withoutResult } from "../record/portable.ts";
import { StateComparison } from "./compare_states.ts";
import { type Reading, Side } from "./side.ts";
import { differenceAt, type FirstDifference } from "./disagreement.ts";
import { isUnseenInState, RecordComparison } from "./compare_records.ts";
import { compareFrames, pictureDifference } from "./compare_frames.ts";

/** Reads two captures up to the first record where their states or pictures differ. Nothing if they never do. */
export async function diffCaptures(
  first: Reading,
  second: Reading,
  codecs: Codecs,
): Promise<FirstDifference | undefined> {
  const [a, b] = [new Side(first, codecs), new Side(second, codecs)];
  const states = new StateComparison(a, b);
  const records = new RecordComparison(a, b);
  const advance = async (side: Side) => {
    await side.advance();
    states.note(side);
    records.note(side);
  };
  const rejoin = async () => {
    while (!a.isAtRest || !b.isAtRest) {
      if (a.ops === b.ops && !a.isAtRest && !b.isAtRest && states.agree()) return;
      const [aLags, bLags] = [b.isAtRest || a.ops <= b.ops, a.isAtRest || b.ops <= a.ops];
      if (aLags && !a.isAtRest) await advance(a);
      if (bLags && !b.isAtRest) await advance(b);
    }
  };
  for (let frame = 0;; frame = a.frames) {
    a.ops = b.ops = 0;
    await a.advance();
    await b.advance();
    states.noteBoth();
    records.note(a);
    records.note(b);
    const from = [a.line, b.line] as const;
    const isInStep = inStep(a.step?.entry.record, b.step?.entry.record);
    if (!isInStep) await rejoin();
    const lines = [a.line, b.line] as const;
    // The states of two files that end at different frames need not agree.
    if (a.frames !== b.frames) {
      const [left, right] = [a, b].map(({ step }) => step ? "present" : "past the file's end");
      return { frame, ...differenceAt("length", `frame ${frame}`, { path: [], a: left, b: right }, lines) };
    }
    if (!states.agree()) {
      const differences = states.disagreements();
      const [earliest] = differences;
      for (const side of [a, b]) while (!side.isAtRest) await side.advance();
      return {
        kind: "state",
        frame,
        lines: isInStep ? from : [Math.max(from[0], earliest.a.line), Math.max(from[1], earliest.b.line)],
        differences,
        picture: await pictureDifference(a, b, "rules"),
      };
    }
    const isLevel = (a.isAtRest && b.isAtRest) || (isInStep && !isUnseenInState(a.step!));
    const record = records.found ?? (isLevel ? records.unmatched() : undefined);
    if (record) return { frame, ...record };
    if (!a.step) return undefined;
    const frames = a.isAtRest ? await compareFrames(a, b) : undefined;
    if (frames) return { frame, ...frames };
  }
}

/** Whether two records do the same thing to the same subject, if perhaps with other values. */
function inStep(a: CheckedRecord | undefined, b: CheckedRecord | undefined): boolean {
  if (a?.type !== "batch" || b?.type !== "batch") return !!a && !differenceOf(withoutResult(a), withoutResult(b));
  const idOf = (op: object) => (op as { id?: number }).id;
  return (a.owner ?? DEFAULT_OWNER) === (b.owner ?? DEFAULT_OWNER) && a.ops.length === b.ops.length &&
    a.ops.every((op, at) => op.op === b.ops[at].op && idOf(op) === idOf(b.ops[at]));
}
