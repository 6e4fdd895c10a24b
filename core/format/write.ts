/** Records to JSON Lines. What is written here can be read back: no line passes the reader's limits. */
import { errorAt, FindingError } from "../base/finding.ts";
import { isObject } from "./check/declaration.ts";
import { describeItemLimits, itemLimits, MAX_RECORD_BYTES } from "./limits.ts";
import type { CaptureRecord } from "./types.ts";

const ITEMS_PER_PART = 4096;
const BYTES_PER_PART = MAX_RECORD_BYTES / 8;
const LONGEST_NUMBER = "-0.0000012345678901234567,".length;
const LONGEST_CHARACTER = "\\u0000".length;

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

/** Each record as a line of a file, with its line end. Throws a `FindingError` for one that is too large to read. */
export function* writeRecords(records: Iterable<CaptureRecord>): Generator<string> {
  for (const record of records) yield recordLine(record);
}

/** A record as a line of a file, with its `type` first. Throws a `FindingError` if it is too large to read. */
export function recordLine(record: unknown): string {
  const type = isObject(record) ? record.type : undefined;
  try {
    const text = toJson(type === undefined ? record : { type, ...record as object });
    if (isReadable(text)) return `${text}\n`;
  } catch (error) {
    // Longer than any string can be.
    if (!(error instanceof RangeError && /string length/i.test(error.message))) throw error;
  }
  const what = typeof type === "string" ? `${type} record` : "record";
  const message =
    `one ${what} would pass the limit of 256 MB, or of ${describeItemLimits()}, and could not be read back`;
  throw new FindingError(errorAt([], "limit", message, "split the largest node or mesh, or use a smaller frame"));
}

/** Divides the items of a snapshot among records that stay well within the limits. A very large item stands alone. */
export function* inParts<Item>(items: Iterable<Item>): Generator<Item[]> {
  let part: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    const own = mostBytesOf(item);
    if (part.length === ITEMS_PER_PART || (part.length > 0 && bytes + own > BYTES_PER_PART)) {
      yield part;
      [part, bytes] = [[], 0];
    }
    part.push(item);
    bytes += own;
  }
  if (part.length > 0) yield part;
}

/** An upper bound on the size of a value as JSON. */
function mostBytesOf(value: unknown): number {
  if (typeof value === "string") return LONGEST_CHARACTER * (value.length + 1);
  if (typeof value !== "object" || value === null) return LONGEST_NUMBER;
  let bytes = "[],".length;
  if (Array.isArray(value)) { for (const item of value) bytes += mostBytesOf(item); }
  else for (const key in value) bytes += mostBytesOf(key) + mostBytesOf((value as Record<string, unknown>)[key]);
  return bytes;
}

function isReadable(text: string): boolean {
  const { lists, objects, values } = itemLimits;
  // Text this short holds too few bytes and items to pass any limit.
  if (text.length <= 2 * objects) return true;
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES) return false;
  const count = (mark: string) => {
    let found = 0;
    for (let at = -1; (at = text.indexOf(mark, at + 1)) >= 0;) found++;
    return found;
  };
  return count("[") <= lists && count("{") <= objects && count(",") <= values;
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
