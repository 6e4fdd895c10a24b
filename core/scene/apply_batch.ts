import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, type Position, within } from "../finding.ts";
import { type CheckedBatch, DEFAULT_OWNER, type Verdict } from "../format/batch.ts";
import type { Op } from "../format/ops.ts";
import type { Outcome } from "../outcome.ts";
import { type Budget, sceneLimitFault } from "./budget.ts";
import { engineFaults } from "./engine_faults.ts";
import type { Scene } from "./scene.ts";
import type { Settings } from "./settings.ts";
import { Staging } from "./staging.ts";
import type { Theme } from "./theme.ts";
import { noUsage, type Usage } from "./usage.ts";

/** The state that a batch is judged against. */
export interface BatchContext {
  readonly scene: Scene;
  readonly settings: Settings;
  readonly theme: Theme;
  readonly budget: Budget;
}

/** Gives a batch our verdict, and applies it if the engine did or, with no recorded result, if we accept it. */
export function applyBatch(context: BatchContext, batch: CheckedBatch, record: Position): Outcome {
  const { scene, budget } = context;
  const staging = new Staging(scene, batch.owner ?? DEFAULT_OWNER, record);
  const findings: Finding[] = [];
  const valid = stageOps(context, staging, batch.ops, findings);
  const overLimit = valid ? sceneLimitFault(sceneTotal(staging)) : undefined;
  const overBudget = valid ? overLimit ?? budget.fault(staging, batch.ops.length) : undefined;
  const answer: Verdict = !valid ? "invalid" : overBudget ? "budget_exceeded" : "ok";
  const applied = valid && !overLimit && (batch.result ?? answer) === "ok";

  const budgetFinding = overBudget ?? (valid ? budget.warning(staging) : undefined);
  if (budgetFinding) findings.push(budgetFinding);
  if (batch.result && batch.result !== answer) {
    const message = `the engine answered ${batch.result}, and the rules give ${answer}`;
    findings.unshift(errorAt(["result"], "divergence", `${message}; the batch is ${applied ? "" : "not "}applied`));
  }
  if (applied) scene.commit(staging.ownerName, batch.ops as Op[], staging.usage, record);
  else rememberRefusedCreates(staging, batch.ops);
  return { answer, applied, findings };
}

function stageOps(context: BatchContext, staging: Staging, ops: CheckedBatch["ops"], findings: Finding[]): boolean {
  let valid = true;
  for (let index = 0; index < ops.length && (valid || findings.length < MAX_FINDINGS_PER_RECORD); index++) {
    const op = ops[index];
    if (!staging.step(op, index)) {
      valid = false;
      findings.push(staging.explain((op as { id: number }).id, index));
    }
    if (op.op === "broken") valid = false;
    else if (op.op === "create" || op.op === "set_shape" || op.op === "set_style") {
      for (const finding of engineFaults(op, context.settings, context.theme)) {
        if (isError(finding)) valid = false;
        findings.push(within(["ops", index], finding));
      }
    }
  }
  return valid;
}

function sceneTotal({ scene, ownerName, usage }: Staging): Usage {
  const held = scene.owners.get(ownerName)?.usage ?? noUsage();
  return {
    nodes: scene.usage.nodes - held.nodes + usage.nodes,
    segments: scene.usage.segments - held.segments + usage.segments,
    triangles: scene.usage.triangles - held.triangles + usage.triangles,
  };
}

function rememberRefusedCreates({ scene, ownerName, record }: Staging, ops: CheckedBatch["ops"]): void {
  ops.forEach((op, index) => {
    const id = op.op === "create" || (op.op === "broken" && op.intended === "create") ? op.id : undefined;
    if (id !== undefined) scene.history.add(ownerName, id, "refused", record, index);
  });
}
