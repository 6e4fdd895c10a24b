/** Compares the answer to any record but a frame with the one expected. */
import { checkRecord } from "../../core/check/check_record.ts";
import type { WireRecord } from "../targets/target.ts";
import type { Failure } from "./result.ts";

export type Mismatch = Pick<Failure, "place" | "actual" | "allowed" | "notes">;

const ABSOLUTE_MARGIN = 1e-4;
const RELATIVE_MARGIN = 1e-6;
const MEASURED_FIELDS = new Set(["distance", "normal"]);
const LONGEST_QUOTE = 300;

/** A value as JSON, cut short if it is long. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Nothing when `actual`, in any spelling that a file may use, agrees with `expected`. */
export function compareAnswers(question: WireRecord, actual: unknown, expected: unknown): Mismatch | undefined {
  if (actual === expected) return undefined;
  const { record, findings } = checkRecord(structuredClone({ ...question, result: actual }));
  const misfit = findings.find(({ path, severity }) => path[0] === "result" && severity === "error");
  if (misfit || !record) {
    return { place: "result", actual: quote(actual), allowed: quote(expected), notes: misfit ? [misfit.message] : [] };
  }
  const mismatch = firstDifference((record as { result?: unknown }).result, expected, "result", false);
  if (!mismatch || mismatch.place === "result") return mismatch;
  return { ...mismatch, notes: [`whole answer: ${quote(actual)}`, `whole expected: ${quote(expected)}`] };
}

function firstDifference(actual: unknown, expected: unknown, place: string, measured: boolean): Mismatch | undefined {
  if (typeof actual === "number" && typeof expected === "number") {
    const exact = !measured && Number.isInteger(actual) && Number.isInteger(expected);
    const margin = exact ? 0 : ABSOLUTE_MARGIN + (measured ? RELATIVE_MARGIN * Math.abs(expected) : 0);
    if (Math.abs(actual - expected) <= margin) return undefined;
    const allowed = exact ? `${expected}` : `${expected} ± ${Number(margin.toPrecision(3))}`;
    return { place, actual: `${actual}`, allowed, notes: [] };
  }
  if (!isSameSort(actual, expected)) {
    const agrees = (actual ?? null) === (expected ?? null);
    return agrees ? undefined : { place, actual: quote(actual), allowed: quote(expected), notes: [] };
  }
  const [left, right] = [actual, expected] as Record<string, unknown>[];
  for (const key of new Set([...Object.keys(right), ...Object.keys(left)])) {
    const inner = Array.isArray(expected) ? `${place}[${key}]` : `${place}.${key}`;
    const mismatch = firstDifference(left[key], right[key], inner, measured || MEASURED_FIELDS.has(key));
    if (mismatch) return mismatch;
  }
  return undefined;
}

/** Both are lists of one length, or both are objects. */
function isSameSort(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) || Array.isArray(b)) return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  return typeof a === "object" && typeof b === "object" && a !== null && b !== null;
}
