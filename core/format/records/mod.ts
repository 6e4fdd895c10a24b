/** The format's one declaration: every record of an op log or a capture. */
import * as z from "zod";
import { named } from "../named.ts";
import { batch, type CheckedBatch } from "./batch.ts";
import { EDITING_RECORDS } from "./editing.ts";
import { frame } from "./frame.ts";
import { header, theme } from "./header.ts";
import { raycast } from "./raycast.ts";
import { VIEWPORT_RECORDS } from "./viewport.ts";
import { WORLD_RECORDS } from "./world.ts";
import type { CaptureRecord } from "../types.ts";

export type { CaptureRecord } from "../types.ts";

export const record = named(
  "CaptureRecord",
  z.discriminatedUnion("type", [
    batch,
    frame,
    raycast,
    header,
    theme,
    ...WORLD_RECORDS,
    ...VIEWPORT_RECORDS,
    ...EDITING_RECORDS,
  ]).describe("One record of an op log or a capture, in its canonical spelling."),
  "Record",
);

/** The value of a record's `type`. */
export type RecordType = CaptureRecord["type"];
/** A record that has passed the check. A batch passes with broken ops marked, because it still gets a verdict. */
export type CheckedRecord = Exclude<CaptureRecord, { type: "batch" }> | CheckedBatch;

type RecordOf<Schema> = Extract<CheckedRecord, { type: (z.infer<Schema> & CaptureRecord)["type"] }>;

/** Makes a guard for the records that one table of schemas declares. */
export function recordGuard<Schema extends typeof record.options[number]>(
  schemas: readonly Schema[],
): (candidate: CheckedRecord) => candidate is RecordOf<Schema> {
  const types = new Set<string>(schemas.map((schema) => schema.shape.type.value));
  return (candidate): candidate is RecordOf<Schema> => types.has(candidate.type);
}
