/** Compares the answer to any record but a frame with the one expected. */
import { pathName } from "../../core/base/plain_data.ts";
import { checkRecord } from "../../core/format/check/check_record.ts";
import { firstDifference } from "../../core/state/recorded/first_difference.ts";
import { quote } from "../quote.ts";
import type { WireRecord } from "../targets/target.ts";
import type { Failure } from "./result.ts";

export type Mismatch = Pick<Failure, "place" | "actual" | "allowed" | "notes">;

/** Nothing when `actual`, in any spelling that a file may use, agrees with `expected`. */
export function compareAnswers(question: WireRecord, actual: unknown, expected: unknown): Mismatch | undefined {
  if (actual === expected) return undefined;
  const { record, findings } = checkRecord(structuredClone({ ...question, result: actual }));
  const misfit = findings.find(({ path, severity }) => path[0] === "result" && severity === "error");
  if (misfit || !record) {
    return { place: "result", actual: quote(actual), allowed: quote(expected), notes: misfit ? [misfit.message] : [] };
  }
  const difference = firstDifference((record as { result?: unknown }).result, expected);
  if (!difference) return undefined;
  const { path, margin } = difference;
  const isMeasured = margin && !(Number.isInteger(difference.actual) && Number.isInteger(difference.expected));
  return {
    place: pathName(["result", ...path]),
    actual: quote(difference.actual),
    allowed: quote(difference.expected) + (isMeasured ? ` ± ${Number(margin.toPrecision(3))}` : ""),
    notes: path.length > 0 ? [`whole answer: ${quote(actual)}`, `whole expected: ${quote(expected)}`] : [],
  };
}
