/** Records as the tools write them: in the canonical spelling, and meaning the same with no profile. */
import type { Checked } from "../../format/check/check_record.ts";
import { isObject } from "../../format/check/declaration.ts";
import type { HeaderRecord } from "../../format/types.ts";
import type { Entry } from "../../format/read/entry.ts";
import { Settings } from "../../state/scene/settings.ts";

/**
 * A checked record, ready to write. One that has an error keeps it, so that it is refused again for the same reason.
 * What is no record at all stays as a program had `given` it, or as a file had it.
 */
export function portableRecord(checked: Checked & Partial<Entry>, profile?: HeaderRecord, given?: unknown): unknown {
  const { record, respelled, type, text, errorOffset } = checked;
  if (record?.type === "header") return new Settings(profile, record).header;
  // Text that is not JSON changed nothing, and only its type is kept.
  const value = respelled ?? record ?? given ??
    (text === undefined || errorOffset !== undefined ? { type } : JSON.parse(text));
  // On a line of its own, a list that was refused would be read as a list of records.
  return Array.isArray(value) ? { list: value } : value;
}

/** The records of a file's entries, with a header first if there is a profile. Text that is not JSON is left out. */
export function portableRecords(entries: readonly Entry[], profile?: HeaderRecord): unknown[] {
  const records = entries.filter(({ errorOffset }) => errorOffset === undefined)
    .map((entry) => portableRecord(entry, profile));
  return profile && entries[0].record?.type !== "header" ? [new Settings(profile).header, ...records] : records;
}

/** The record without its recorded answer. */
export function withoutResult<Value>(record: Value): Value {
  if (!isObject(record) || !("result" in record)) return record;
  const { result: _, ...question } = record;
  return question as Value;
}
