/** Judges a target's replies to one case, by applying the same records to the reference client. */
import { checkRecord } from "../../core/check/check_record.ts";
import { Client } from "../../core/client.ts";
import { isError } from "../../core/finding.ts";
import type { Codecs } from "../../core/frame/image.ts";
import type { Case } from "../case.ts";
import { asks, type Exchange, type WireRecord } from "../targets/target.ts";
import { compareAnswers, quote } from "./compare_answers.ts";
import { judgeFrame } from "./judge_frame.ts";
import { withoutResult } from "./prepare.ts";
import type { CaseResult, Failure } from "./result.ts";

/** The first reply that is wrong fails the case, and the first `unsupported` before that skips it. */
export async function judge(
  subject: Case,
  records: readonly WireRecord[],
  { replies, death, log }: Exchange,
  codecs: Codecs,
): Promise<CaseResult> {
  const failed = (failure: Failure): CaseResult => ({
    case: subject,
    status: "failed",
    failure,
    records,
    replies,
    log,
  });
  const client = new Client();
  const [rule] = subject.rules;
  let answered = 0;
  for (const [index, record] of records.entries()) {
    const question = withoutResult(record);
    const checked = checkRecord(structuredClone(question));
    const { answer, applied, findings } = client.accept(checked);
    const fault = findings.find(isError);
    if (!asks(record.type)) {
      if (applied || !fault) continue;
      const actual = `a record that is refused: ${fault.message}`;
      return failed({ record: index, place: "the case itself", actual, allowed: "", rule: fault.rule, notes: [] });
    }
    const reply = replies[answered++];
    if (!reply) {
      const actual = death ?? "no answer";
      return failed({ record: index, place: "the target", actual, allowed: "an answer", rule, notes: [] });
    }
    if ("unsupported" in reply) return { case: subject, status: "skipped", reason: reply.unsupported };

    const stated = "result" in record ? record.result : undefined;
    const isStated = stated !== undefined && (stated !== null || record.type === "raycast");
    const given = "result" in reply ? reply.result : "a picture";
    const expected = isStated ? stated : answer ?? (record.type === "batch" ? "invalid" : answer);
    if (applied && checked.record?.type === "frame") {
      const wrong = await judgeFrame(client, { ...checked.record, result: stated as string }, reply, codecs);
      if (wrong) return failed({ record: index, rule, ...wrong });
    } else if (expected === undefined || record.type === "frame") {
      const wrong = { actual: quote(given), allowed: "unsupported", notes: fault ? [fault.message] : [] };
      return failed({ record: index, place: "result", rule: fault?.rule ?? rule, ...wrong });
    } else {
      const wrong = compareAnswers(question, given, expected);
      if (!wrong) continue;
      const cause = fault && answer === expected ? fault : undefined;
      const notes = cause ? [...wrong.notes, cause.message] : wrong.notes;
      const cited = cause && subject.rules.includes(cause.rule) ? cause.rule : rule;
      return failed({ record: index, rule: cited, ...wrong, notes });
    }
  }
  if (!death) return { case: subject, status: "passed" };
  return failed({ record: records.length - 1, place: "the target", actual: death, allowed: "", rule, notes: [] });
}
