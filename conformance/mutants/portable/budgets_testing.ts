/** Mistakes in counting budgets. */
import { RESOURCES } from "../../../core/state/scene/usage.ts";
import { type Difference, type Mutant, mutantsOf } from "../testing.ts";
import { batches, type BatchTools, each, headers, type LooseOp, styles } from "../tools/rewrites_testing.ts";

function limits(change: (limit: number) => number, resources: readonly typeof RESOURCES[number][]): Difference {
  return headers(({ budget }) =>
    resources.forEach((resource) => budget?.[resource] != null && (budget[resource] = change(budget[resource])))
  );
}

/** A client that keeps its own count: `isOver` judges the scene that a valid batch would leave. */
function counting(isOver: (tools: BatchTools, limit: number, all: LooseOp[]) => boolean): Difference {
  return batches((all, tools) => {
    const outcome = tools.submit(all);
    const limit = tools.client.settings.budget.nodes;
    if (outcome.answer !== "ok" || limit == null || tools.owner.startsWith("manifold:")) return outcome;
    return { ...outcome, answer: isOver(tools, limit, all) ? "budget_exceeded" : "ok" };
  });
}

const removed = new WeakMap<object, number>();

export const BUDGET_MUTANTS: Mutant[] = mutantsOf({
  "budget": Object.fromEntries(
    RESOURCES.flatMap((resource) => [
      [`${resource} one over the limit allowed`, limits((limit) => limit + 1, [resource])],
      [`${resource} at the limit refused`, limits((limit) => Math.max(0, limit - 1), [resource])],
    ]).concat([["a limit of 0 taken for none", limits((limit) => limit || 1e6, RESOURCES)]]),
  ),
  "budget-total": {
    "a budget checked after each op": batches((all, { submit }) =>
      all.slice(0, -1).some((_, last) =>
          submit(all.slice(0, last + 1), { result: "invalid" }).answer === "budget_exceeded"
        )
        ? { applied: false, answer: "budget_exceeded", findings: [] }
        : submit(all)
    ),
    "a removal that frees nothing": counting(({ client: { scene }, owner }, limit, all) => {
      removed.set(scene, (removed.get(scene) ?? 0) + all.filter(({ op }) => op === "remove").length);
      return scene.nodes().filter((node) => node.owner === owner).length + removed.get(scene)! > limit;
    }),
  },
  "budget-owner": { "one budget for all mods": counting(({ client }, limit) => client.scene.usage.nodes > limit) },
  "budget-cost": {
    "a box of 24 segments": batches((all, { client, submit }) => {
      const isOver = all.some(({ shape }) => shape?.kind === "box") && client.settings.budget.segments! < 24;
      return isOver ? { applied: false, answer: "budget_exceeded", findings: [] } : submit(all);
    }),
    "triangles for every box": styles((style) => style.fill ??= "#00000000"),
  },
  "budget-hidden": {
    "hidden nodes free": batches((all, { client, submit }) => {
      const { answer } = submit(all, { result: "invalid" });
      const someAreHidden = [...all, ...client.scene.nodes()].some(({ visible }) => visible === false);
      return answer === "budget_exceeded" && someAreHidden
        ? { ...submit(all, { result: "ok" }), answer: "ok" }
        : submit(all);
    }),
  },
  "budget-platform": {
    "a platform prefix without its colon": each("batch", (batch) => batch.owner === "manifold" && (batch.owner += ":")),
    "a budget for platform owners": batches((all, { client, owner, submit }) =>
      owner.startsWith("manifold:") && client.settings.header.budget
        ? submit(all, { owner: `mod ${owner}` })
        : submit(all)
    ),
  },
  "budget-unset": {
    "a limit where none is given": headers((header) => header.budget = { nodes: 4096, ...header.budget }),
  },
  "budget-precedence": {
    "the budget checked first": batches((all, { submit }) => {
      const outcome = submit(all);
      const creates = outcome.answer === "invalid" &&
        submit(all.filter(({ op }) => op === "create"), { result: "invalid" });
      return creates && creates.answer === "budget_exceeded" ? creates : outcome;
    }),
  },
});
