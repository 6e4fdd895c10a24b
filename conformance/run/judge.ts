/** Judges a target's replies to one case, by applying the same records to the reference client. */
import { checkRecord } from "../../core/format/check/check_record.ts";
import { Client } from "../../core/client.ts";
import { findingOf, isError } from "../../core/base/finding.ts";
import type { Codecs } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Outcome } from "../../core/state/outcome.ts";
import { hasResult } from "../../core/state/recorded/compare.ts";
import { RecordedTally } from "../../core/state/recorded/tally.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import type { Case, CaseFrame } from "../case.ts";
import { type Answered, asks, type Exchange, type WireRecord } from "../targets/target.ts";
import { quote } from "../quote.ts";
import { compareAnswers } from "./compare_answers.ts";
import { judgeFrame } from "./judge_frame.ts";
import { type CaseResult, errorOfCase, type Failure, recordedError } from "./result.ts";

type Wrong = Omit<Failure, "record">;

/**
 * The first reply that is wrong fails the case, and the first `unsupported` before that skips it. A missing reply
 * outranks both, so that a known failure or skip cannot hide a new crash. `probes` has an entry for each record, less
 * a header that the runner added.
 */
export async function judge(
  subject: Case,
  records: readonly WireRecord[],
  { replies, death = "gave no answer", timedOut, log }: Exchange,
  codecs: Codecs,
  probes: readonly CaseFrame["probes"][] = [],
): Promise<CaseResult> {
  const { recorded, rules: [rule] } = subject;
  const tally = new RecordedTally();
  const compared = recorded ? tally.counts : undefined;
  const fail = (wrong: Wrong, record: number): CaseResult => (
    { case: subject, status: "failed", failure: { ...wrong, record }, records, replies, log, compared }
  );
  const unanswered = records.flatMap(({ type }, index) => asks(type) ? index : []).at(replies.length);
  if (unanswered !== undefined) {
    const noAnswer = timedOut ? "timeout" : "crash";
    return fail(
      { place: "the target", actual: `it ${death}`, allowed: "an answer", rule, notes: [], noAnswer },
      unanswered,
    );
  }
  const client = new Client();
  let answered = 0;
  for (const [index, record] of records.entries()) {
    // A capture's state follows its engine. A built-in case's never depends on what it states.
    const checked = checkRecord(structuredClone(recorded ? record : withoutResult(record)));
    const outcome = client.accept(checked);
    tally.add(checked.record, outcome);
    const reply = asks(record.type) ? replies[answered++] : undefined;
    let wrong: Wrong | undefined;
    if (!reply) {
      const error = outcome.applied ? undefined : outcome.findings.find(isError);
      wrong = error && errorOfCase(error);
    } else if ("unsupported" in reply) {
      const byTarget = outcome.applied || outcome.answer !== undefined || record.type === "batch";
      return { case: subject, status: "skipped", reason: reply.unsupported, byTarget, compared };
    } else if (outcome.applied && checked.record?.type === "frame") {
      const stated = probes.at(index - records.length);
      wrong = await judgeFrame({ client, codecs, recorded, tally }, checked.record, reply, stated)
        .then((picture) => picture && { ...picture, rule }, (error) => errorOfCase(findingOf(error)));
    } else wrong = judgeAnswer(subject, record, outcome, reply);
    if (wrong) return fail(wrong, index);
  }
  const { full, part, none } = tally.counts;
  if (none === 0 || full + part > 0) return { case: subject, status: "passed", compared };
  const notes = [...tally.reasons().map(([reason]) => reason), "--ignore-results judges the target by the rules alone"];
  const actual = "none of its recorded results can be compared";
  const first = records.findIndex((record) => "result" in record);
  return fail({ place: "the case itself", actual, allowed: "", rule, notes }, first);
}

function judgeAnswer(
  { rules, recorded }: Case,
  record: WireRecord,
  outcome: Outcome,
  reply: Answered,
): Wrong | undefined {
  const given = "result" in reply ? reply.result : "a picture";
  const ours = record.type === "batch" ? outcome.answer ?? "invalid" : outcome.answer;
  const error = outcome.findings.find((finding) => isError(finding) && finding.rule !== "divergence");
  if (ours === undefined) {
    const notes = error ? [error.message] : [];
    return { place: "result", actual: quote(given), allowed: "unsupported", rule: error?.rule ?? rules[0], notes };
  }
  const expected = hasResult(record) && !outcome.notComparable ? record.result : ours;
  if (record.type === "batch" && given === "malformed") {
    return judgeMalformed(expected, error?.rule ?? rules[0]);
  }
  const mismatch = compareAnswers(withoutResult(record), given, expected);
  if (!mismatch) return undefined;
  if (recorded && outcome.findings.some(({ rule }) => rule === "divergence")) {
    return { ...mismatch, rule: rules[0], notes: [recordedError("result"), ...mismatch.notes] };
  }
  if (!error || expected !== ours) return { ...mismatch, rule: rules[0] };
  const rule = rules.includes(error.rule) ? error.rule : rules[0];
  return { ...mismatch, rule, notes: [...mismatch.notes, error.message] };
}

/**
 * `malformed` says that the adapter could not read the ops. That is as good as `invalid`, except for NaN and infinity:
 * a mod hands those to the engine with no parser in between.
 */
function judgeMalformed(expected: unknown, rule: RuleId): Wrong | undefined {
  if (expected === "invalid" && rule !== "non-finite") return undefined;
  const note = rule === "non-finite"
    ? "the engine's own check did not run: the adapter must read `null` as NaN and `1e400` as infinity"
    : "the adapter could not read the ops";
  return { place: "result", actual: quote("malformed"), allowed: quote(expected), rule, notes: [note] };
}
