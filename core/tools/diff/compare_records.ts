/** Compares, in their order, the records that the states do not show: those with an answer, and those refused. */
import { record as anyRecord } from "../../format/records/mod.ts";
import { type Difference, differenceAt } from "./disagreement.ts";
import type { Entry } from "../../format/read/entry.ts";
import type { Side } from "./side.ts";
import type { Step } from "../step.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { differenceInMeaning } from "../../format/check/normal_form.ts";
import { hasResult } from "../../state/recorded/compare.ts";
import { firstDifference } from "../../state/recorded/first_difference.ts";
import { isError } from "../../base/finding.ts";
import { withoutResult } from "../record/portable.ts";

export class RecordComparison {
  /** The first pair that differed. */
  found: Difference | undefined;
  /** The records of the side that is ahead, from `#next` on. */
  #waiting: Step[] = [];
  #next = 0;
  #ahead: Side | undefined;

  constructor(readonly a: Side, readonly b: Side) {}

  /** Call it when a side has taken a step. */
  note(side: Side): void {
    const { step } = side;
    if (!step || this.found || !isUnseenInState(step)) return;
    if (this.#next === this.#waiting.length) [this.#waiting, this.#next, this.#ahead] = [[], 0, side];
    if (side === this.#ahead) this.#waiting.push(step);
    else {
      const other = this.#waiting[this.#next++];
      this.found = side === this.a ? compare(step, other) : compare(other, step);
    }
  }

  /** A record that only one side has had so far. */
  unmatched(): Difference | undefined {
    const step = this.#waiting[this.#next];
    if (!step) return undefined;
    const [a, b] = [this.a, this.b].map((side) => side === this.#ahead ? "present" : undefined);
    const lineOf = (side: Side) => side === this.#ahead ? step.entry.position.line : side.line;
    return differenceAt("record", nameOf(step), { path: [], a, b }, [lineOf(this.a), lineOf(this.b)]);
  }
}

/** A frame is compared by its pictures, and an applied batch by its nodes. */
export function isUnseenInState({ entry: { type }, outcome: { applied, answer } }: Step): boolean {
  return !applied || (answer !== undefined && type !== "batch");
}

function nameOf({ entry: { type }, outcome }: Step): string {
  if (!type) return "unreadable record";
  return outcome.applied ? type : `refused ${type}`;
}

function compare(a: Step, b: Step): Difference | undefined {
  const question = questionDifference(a.entry, b.entry);
  const difference = question ?? answerDifference(a, b);
  const lines = [a.entry.position.line, b.entry.position.line] as const;
  return difference && differenceAt(question ? "record" : "answer", nameOf(a), difference, lines);
}

function questionDifference(a: Entry, b: Entry): ValueDifference | undefined {
  if (![a, b].some(({ findings }) => findings.some(isError))) {
    return differenceInMeaning(anyRecord, withoutResult(a.record), withoutResult(b.record));
  }
  // The check keeps nothing of what it refuses.
  const [left, right] = [a, b].map(({ text, errorOffset }) =>
    errorOffset === undefined ? JSON.parse(text) : text.trim()
  );
  return differenceOf(left, right);
}

function answerDifference(a: Step, b: Step): ValueDifference | undefined {
  const difference = firstDifference(answerOf(a), answerOf(b));
  return difference && { path: ["result", ...difference.path], a: difference.actual, b: difference.expected };
}

/** The engine's answer or, where none was recorded, the one that the rules give. */
function answerOf({ entry: { record }, outcome }: Step): unknown {
  return record && hasResult(record) ? record.result : outcome.answer;
}
