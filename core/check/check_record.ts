import { errorAt, type Finding, NO_FINDINGS } from "../finding.ts";
import { type CheckedRecord, record, type RecordType } from "../format/records.ts";

/** A value after the check, which needs no scene state. */
export interface Checked {
  /** The record's type, if that much could be told. A refused frame still has its place in the frames' numbering. */
  readonly type?: RecordType;
  /** Absent when the value is no usable record; `findings` then say why. */
  readonly record?: CheckedRecord;
  readonly findings: readonly Finding[];
}

/** Checks one parsed value against the format. It takes the value over, and may respell it in place. */
export function checkRecord(value: unknown): Checked {
  const { data, error } = record.safeParse(value);
  if (data) return { type: data.type, record: data, findings: NO_FINDINGS };
  return { findings: error.issues.map(({ path, message }) => errorAt(path as string[], "malformed", message)) };
}
