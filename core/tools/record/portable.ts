/** Records as the tools write them: in the canonical spelling, and meaning the same with no profile. */
import type { Checked } from "../../format/check/check_record.ts";
import { type Fields, isObject } from "../../format/check/declaration.ts";
import { isError } from "../../base/finding.ts";
import type { HeaderRecord } from "../../format/records/header.ts";
import type { Entry } from "../../format/read/entry.ts";
import { Settings } from "../../state/scene/settings.ts";

/**
 * A checked record, ready to write. One that the check found fault with stays as it was `written`, fault and all, so
 * that it is refused again for the same reason.
 */
export function portableRecord({ record, findings }: Checked, written: () => unknown, profile?: HeaderRecord): unknown {
  if (record?.type === "header") return new Settings(profile, record).header;
  if (record && !findings.some(isError)) return record;
  const value = written();
  // On a line of its own, a list that was refused would be read as a list of records.
  if (record?.type !== "batch") return Array.isArray(value) ? { list: value } : value;
  if (Array.isArray(value)) return { type: "batch", ops: value };
  // Serde wraps a record's fields in its variant's name.
  const [wrapped] = Object.values(value as Fields);
  const fields = isObject(wrapped) && Object.keys(value as Fields).length === 1 && !("ops" in (value as Fields))
    ? wrapped
    : value as Fields;
  const ops = Array.isArray(fields.ops) && fields.ops.length === record.ops.length
    ? record.ops.map((op, at) => op.op === "broken" ? (fields.ops as unknown[])[at] : op)
    : fields.ops;
  return { ...fields, type: "batch", ops };
}

/** The records of a file's entries, with a header first if there is a profile. Text that is not JSON is left out. */
export function portableRecords(entries: readonly Entry[], profile?: HeaderRecord): unknown[] {
  const records = entries.filter(({ faultAt }) => faultAt === undefined)
    .map((entry) => portableRecord(entry, () => JSON.parse(entry.text), profile));
  return profile && entries[0].record?.type !== "header" ? [new Settings(profile).header, ...records] : records;
}

/** The record without its recorded answer. */
export function withoutResult<Value>(record: Value): Value {
  if (!isObject(record) || !("result" in record)) return record;
  const { result: _, ...question } = record;
  return question as Value;
}
