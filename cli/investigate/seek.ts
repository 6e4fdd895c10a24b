import { type LineOf, OpLines } from "../../core/tools/op_lines.ts";
import type { Step } from "../../core/tools/step.ts";
import type { Walk } from "../io/walk.ts";

/** Reads up to the first step that is wanted or, with none, to the end. `lineOf` finds the ops that came before. */
export async function seek(walk: Walk, isWanted: (step: Step) => boolean): Promise<{ step?: Step; lineOf: LineOf }> {
  const lines = new OpLines();
  for await (const step of walk.steps(isWanted, (entry) => lines.see(entry))) return { step, lineOf: lines.lineOf };
  return { lineOf: lines.lineOf };
}
