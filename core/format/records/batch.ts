import * as z from "zod";
import { type BrokenOp, type Op, op } from "./ops.ts";
import { ownerName } from "../values.ts";

export const DEFAULT_OWNER = "mod";

export const verdict = z.enum(["ok", "invalid", "budget_exceeded"]);

export const batch = z.strictObject({
  type: z.literal("batch"),
  owner: ownerName.nullish(),
  ops: z.array(op),
  result: verdict.nullish(),
});

/** The answer to a batch. */
export type Verdict = z.infer<typeof verdict>;
/** One owner's ops, which apply entirely or not at all. */
export type BatchRecord = z.infer<typeof batch>;
/** A batch as the check leaves it: each op that failed is replaced by a {@linkcode BrokenOp}. */
export type CheckedBatch = Omit<BatchRecord, "ops"> & { ops: (Op | BrokenOp)[] };
