/** A batch is checked op by op, and keeps its record whatever is wrong in it, because it still gets a verdict. */
import { type Finding, isError, MAX_FINDINGS_PER_RECORD } from "../../base/finding.ts";
import { batch, type CheckedBatch } from "../records/batch.ts";
import { type BrokenOp, op } from "../records/ops.ts";
import type { Op } from "../types.ts";
import { id } from "../values.ts";
import { type Fields, isObject, variantsOf } from "./declaration.ts";
import { diagnose } from "./diagnose.ts";
import { fits } from "./fits.ts";
import { fold } from "./fold.ts";
import type { Spelling } from "./spelling.ts";
import { inspect } from "./value_rules.ts";

const UNKNOWN_OP: BrokenOp = { op: "broken" };

/** Folds and checks ops in place, and puts a {@linkcode BrokenOp} for each that fails. Gives those, folded. */
export function checkOps(
  ops: unknown[],
  findings: Finding[],
  spelling: Spelling,
  suspects?: ReadonlySet<unknown>,
): unknown[] {
  const broken: unknown[] = [];
  for (let index = 0; index < ops.length; index++) {
    if (suspects && !suspects.has(ops[index])) continue;
    const fitting = fits(op, ops[index]) || fits(op, ops[index] = fold(op, ops[index], spelling));
    const found: Finding[] = [];
    if (fitting) inspect(op, ops[index], found);
    if (fitting && found.length === 0) continue;
    const isBroken = !fitting || found.some(isError);
    if ((isBroken ? broken.length : findings.length) < MAX_FINDINGS_PER_RECORD) {
      findings.push(...diagnose(op, ops[index], ["ops", index], spelling));
    }
    if (!isBroken) continue;
    broken.push(ops[index]);
    ops[index] = brokenOp(ops[index]);
  }
  return broken;
}

function brokenOp(value: unknown): BrokenOp {
  if (!isObject(value) || !variantsOf(op)!.options.has(value.op)) return UNKNOWN_OP;
  return { op: "broken", intended: value.op as Op["op"], id: fits(id, value.id) ? value.id as number : undefined };
}

/** What stands for a batch whose own fields have an error. A `result` is no part of the request, so it spoils nothing. */
export function brokenBatch({ owner, ops, result }: Fields): CheckedBatch {
  const hasOwner = fits(batch.shape.owner, owner);
  const record: CheckedBatch = { type: "batch", ops: hasOwner && Array.isArray(ops) ? ops : [UNKNOWN_OP] };
  if (owner != null && hasOwner) record.owner = owner as string;
  if (result != null && fits(batch.shape.result, result)) record.result = result as CheckedBatch["result"];
  return record;
}
