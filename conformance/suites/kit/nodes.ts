/** Cases about one shape. Unlike `create`, these leave to the defaults all that they are not given. */
import type { Shape, Style, Verdict } from "../../../core/format/types.ts";
import type { CaseBatch, CaseFrame, CaseRecord } from "../../case.ts";

/** A batch that makes node 1. */
export function lone(shape: unknown, fields: object = {}, result: Verdict = "ok"): CaseBatch {
  return { type: "batch", ops: [{ op: "create", id: 1, shape, ...fields }], result };
}

/** A frame's immediate layer, with one shape in it. */
export function layered(shape: Shape, style: Style): Partial<CaseFrame> {
  return { layers: { mod: [{ shape, style }] } };
}

/** A node fits a budget of exactly its cost, and not one with less of any resource. */
export function costs(cost: Record<string, number>, shape: unknown, fields?: object): CaseRecord[] {
  const smaller = Object.keys(cost).filter((key) => cost[key] > 0).map((key) => ({ ...cost, [key]: cost[key] - 1 }));
  return [cost, ...smaller].flatMap((budget) => [
    { type: "header", budget },
    lone(shape, fields, budget === cost ? "ok" : "budget_exceeded"),
  ]);
}
