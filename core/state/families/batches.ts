import { type Finding, isError, MAX_FINDINGS_PER_RECORD, type Position, within } from "../../base/finding.ts";
import { batch as batchSchema, type CheckedBatch, DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { CreateOp, Verdict } from "../../format/types.ts";
import { type BrokenOp, op as opSchema } from "../../format/records/ops.ts";
import type { Outcome } from "../outcome.ts";
import { sceneLimitError } from "../refusals/budget.ts";
import { idError } from "../refusals/ids.ts";
import { Transaction } from "../scene/transaction.ts";
import type { OverlayNode } from "../scene/node.ts";
import type { State } from "../state.ts";
import { compareItems, family, type Subjects } from "./family.ts";
import { checkLook } from "./looks.ts";

const nodeSubjects: Subjects<OverlayNode> = {
  name: ({ owner, id }) => `node ${owner}/${id}`,
  all: ({ scene }) => scene.nodes(),
  journal: ({ scene }) => scene.journal,
  compare: (a, b, { owner, id }) =>
    compareItems(opSchema, a.scene.node(owner, id)?.toOp(), b.scene.node(owner, id)?.toOp()),
};

export const batchFamily = family({
  schemas: [batchSchema],
  apply: applyBatch,
  kept: { snapshot: ({ scene }) => scene.snapshot(), subjects: nodeSubjects },
});

/** Gives a batch our verdict, and applies it if the engine did or, with no recorded result, if we accept it. */
function applyBatch(state: State, batch: CheckedBatch, record: Position): Outcome {
  const owner = batch.owner ?? DEFAULT_OWNER;
  const transaction = new Transaction(state.scene, owner, batch.ops, record);
  const findings: Finding[] = [];
  const valid = takeOps(state, transaction, findings);
  const overLimit = valid ? limitError(transaction) : undefined;
  const ofBudget = valid
    ? overLimit ?? state.budget.check(transaction) ??
      state.warnings.unusualUsage(owner, transaction.usage, state.settings)
    : undefined;
  const answer: Verdict = !valid ? "invalid" : ofBudget && isError(ofBudget) ? "budget_exceeded" : "ok";
  const applied = valid && !overLimit && (batch.result ?? answer) === "ok";

  if (ofBudget) findings.push(ofBudget);
  if (applied) transaction.commit();
  else transaction.rollBack();
  if (applied) state.editing.sceneChanged(owner);
  return { answer, applied, findings };
}

function takeOps(state: State, transaction: Transaction, findings: Finding[]): boolean {
  const { ops } = transaction;
  let valid = true;
  for (let index = 0; index < ops.length && (valid || findings.length < MAX_FINDINGS_PER_RECORD); index++) {
    const op = ops[index];
    const action = op.op;
    if (!transaction.take(op, action)) {
      valid = false;
      findings.push(idError(transaction, (op as BrokenOp).id!, index));
    }
    if (action === "broken") valid = false;
    else if (action === "create" || action === "set_shape" || action === "set_style") {
      const found = checkLook(op as CreateOp, state);
      for (let at = 0; at < found.length; at++) {
        if (isError(found[at])) valid = false;
        findings.push(within(["ops", index], found[at]));
      }
    }
  }
  return valid;
}

function limitError({ scene: { usage: total }, owner: { usage: held }, usage }: Transaction): Finding | undefined {
  return sceneLimitError(
    total.segments - held.segments + usage.segments,
    total.triangles - held.triangles + usage.triangles,
  );
}
