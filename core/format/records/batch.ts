import * as z from "zod";
import { named } from "../named.ts";
import { type BrokenOp, op } from "./ops.ts";
import type { BatchRecord, Op } from "../types.ts";
import { owner } from "../values.ts";

export const DEFAULT_OWNER = "mod";

export const verdict = named(
  "Verdict",
  z.enum(["ok", "invalid", "budget_exceeded"]).describe('The answer to a batch. Only "ok" changes anything.'),
);

export const batch = z.strictObject({
  type: z.literal("batch"),
  owner,
  ops: z.array(op).describe("The changes, in the order in which they apply."),
  result: verdict.nullish().describe("The engine's verdict. Default: not recorded."),
}).describe("One owner's ops, which apply entirely or not at all.");

/** A batch as the check leaves it: each op that failed is replaced by a {@linkcode BrokenOp}. */
export type CheckedBatch = Omit<BatchRecord, "ops"> & { ops: readonly (Op | BrokenOp)[] };
