/** The format's one declaration: every record of an op log or a capture. */
import * as z from "zod";
import { named } from "../named.ts";
import { batch, type CheckedBatch } from "./batch.ts";
import { EDITING_RECORDS } from "./editing.ts";
import { frame } from "./frame.ts";
import { header, theme } from "./header.ts";
import { raycast } from "./raycast.ts";
import { VIEWPORT_RECORDS } from "./viewport.ts";
import { blocks, entities } from "./world.ts";
import type { CaptureRecord } from "../types.ts";

export const record = named(
  "CaptureRecord",
  z.discriminatedUnion("type", [
    batch,
    frame,
    raycast,
    header,
    theme,
    blocks,
    entities,
    ...VIEWPORT_RECORDS,
    ...EDITING_RECORDS,
  ]).describe("One record of an op log or a capture, in its canonical spelling."),
  "Record",
);

/** The value of a record's `type`. */
export type RecordType = CaptureRecord["type"];
/** A record that has passed the check. A batch passes with broken ops marked, because it still gets a verdict. */
export type CheckedRecord = Exclude<CaptureRecord, { type: "batch" }> | CheckedBatch;
