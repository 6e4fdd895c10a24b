import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, type Position, within } from "../../base/finding.ts";
import { type CheckedBatch, DEFAULT_OWNER, type Verdict } from "../../format/records/batch.ts";
import type { BrokenOp, Op } from "../../format/records/ops.ts";
import type { Outcome } from "../outcome.ts";
import { type Budget, sceneLimitFault } from "./checks/budget.ts";
import { engineFaults } from "./checks/engine_faults.ts";
import { idFault } from "./checks/id_faults.ts";
import type { Scene } from "./scene.ts";
import type { Settings } from "./settings.ts";
import type { Theme } from "./theme.ts";
import { Transaction } from "./transaction.ts";

/** The state that a batch is judged against. */
export interface BatchContext {
  readonly scene: Scene;
  readonly settings: Settings;
  readonly theme: Theme;
  readonly budget: Budget;
}

/** Gives a batch our verdict, and applies it if the engine did or, with no recorded result, if we accept it. */
export function applyBatch(context: BatchContext, batch: CheckedBatch, record: Position): Outcome {
  const transaction = new Transaction(context.scene, batch.owner ?? DEFAULT_OWNER, batch.ops, record);
  const findings: Finding[] = [];
  const valid = takeOps(context, transaction, findings);
  const overLimit = valid ? limitFault(transaction) : undefined;
  const ofBudget = valid ? overLimit ?? context.budget.check(transaction) : undefined;
  const answer: Verdict = !valid ? "invalid" : ofBudget && isError(ofBudget) ? "budget_exceeded" : "ok";
  const applied = valid && !overLimit && (batch.result ?? answer) === "ok";

  if (ofBudget) findings.push(ofBudget);
  if (batch.result && batch.result !== answer) {
    const message = `the engine answered ${batch.result}, and the rules give ${answer}`;
    findings.unshift(errorAt(["result"], "divergence", `${message}; the batch is ${applied ? "" : "not "}applied`));
  }
  if (applied) transaction.commit();
  else transaction.rollBack();
  return { answer, applied, findings };
}

function takeOps({ settings, theme }: BatchContext, transaction: Transaction, findings: Finding[]): boolean {
  const { ops } = transaction;
  let valid = true;
  for (let index = 0; index < ops.length && (valid || findings.length < MAX_FINDINGS_PER_RECORD); index++) {
    const op = ops[index];
    const action = op.op;
    if (!transaction.take(op, action)) {
      valid = false;
      findings.push(idFault(transaction, (op as BrokenOp).id!, index));
    }
    if (action === "broken") valid = false;
    else if (action === "create" || action === "set_shape" || action === "set_style") {
      const faults = engineFaults(op as Extract<Op, { op: "create" }>, settings, theme);
      for (let at = 0; at < faults.length; at++) {
        if (isError(faults[at])) valid = false;
        findings.push(within(["ops", index], faults[at]));
      }
    }
  }
  return valid;
}

function limitFault({ scene: { usage: total }, owner: { usage: held }, usage }: Transaction): Finding | undefined {
  return sceneLimitFault(
    total.segments - held.segments + usage.segments,
    total.triangles - held.triangles + usage.triangles,
  );
}
