/** Records to JSON Lines. */
import type { CaptureRecord } from "./records/mod.ts";

/**
 * JSON on one line that reads back as the same value: `1e400` stands for a number that is not finite, and −0 is kept.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(toJson({ translation: [NaN, -Infinity, -0] }), '{"translation":[1e400,-1e400,-0.0]}');
 * ```
 */
export function toJson(value: unknown): string {
  if (!needsCare(value)) return JSON.stringify(value) ?? "null";
  if (typeof value === "number") return value === 0 ? "-0.0" : value < 0 ? "-1e400" : "1e400";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value as unknown[], toJson).join(",")}]`;
  const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${toJson(field)}`).join(",")}}`;
}

/** Each record as a line of a file, with its line end. */
export function* writeRecords(records: Iterable<CaptureRecord>): Generator<string> {
  for (const { type, ...fields } of records) yield `${toJson({ type, ...fields })}\n`;
}

/** Whether `JSON.stringify` would change something in the value. */
function needsCare(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value) || Object.is(value, -0);
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(needsCare);
  if (ArrayBuffer.isView(value)) return true;
  for (const key in value) if (needsCare((value as Record<string, unknown>)[key])) return true;
  return false;
}
