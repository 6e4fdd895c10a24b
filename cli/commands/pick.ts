import { isError } from "../../core/base/finding.ts";
import type { Hit } from "../../core/format/types.ts";
import { describeHit } from "../../core/state/raycast/describe_hit.ts";
import { type Command, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { notice, print, printable, printJson } from "../io/terminal.ts";
import { Walk } from "../io/walk.ts";
import type { Step } from "../../core/tools/step.ts";

export const command: Command<{ readonly format: Format }> = {
  summary: "answer a capture's raycasts, and check its recorded results",
  operands: { "<file>": "a capture; - is standard input" },
  flags: [FORMAT_FLAG],
  examples: ["overlay pick fixtures/picks.jsonl", "overlay pick fixtures/picks.jsonl --format json"],

  async run([path], options) {
    const walk = await Walk.open(path, { ...options, keepsGeometry: false });
    let rays = 0;
    const printRay = (step: Step): false => {
      if (step.entry.type !== "raycast") return false;
      if (options.format === "json") printJson(jsonOf(step));
      else print(printable(`ray ${rays} (line ${step.entry.position.line}): ${textOf(step)}`));
      rays++;
      return false;
    };
    // No step is wanted back, so this one call runs to the end of the file.
    await walk.steps(printRay).next();
    walk.noticeCompared(options.format);
    const status = walk.finish();
    if (rays > 0) return status;
    notice(`${path} has no raycast records, so there is nothing to pick.`);
    return EXIT.finding;
  },
};

/** A ray that was refused has a line too, so that the nth line is the nth ray. */
function jsonOf({ outcome }: Step): object {
  const { applied, answer, compared, notComparable } = outcome;
  if (applied) return { type: "raycast", hit: answer, compared, not_comparable: notComparable };
  return { type: "raycast", error: outcome.findings.find(isError)?.message };
}

function textOf({ entry: { record }, outcome }: Step): string {
  if (record?.type !== "raycast" || !outcome.applied) return "refused";
  const hit = describeHit(outcome.answer as Hit | null);
  if (record.result === undefined) return hit;
  if (outcome.notComparable) return `${hit}; not comparable in full`;
  return `${hit}; ${outcome.findings.some(({ rule }) => rule === "divergence") ? "diverges" : "as recorded"}`;
}
