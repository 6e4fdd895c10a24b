/** The one place where an engine's recorded answer is compared with ours. Screenshots are the pixel oracle's. */
import { errorAt, type Finding } from "../../base/finding.ts";
import type { Hit, PointerTarget, PointerView, RaycastRecord } from "../../format/types.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { raysOf } from "../editing/pointer/aim.ts";
import type { Answer, Compared, Outcome } from "../outcome.ts";
import { describeHit } from "../raycast/describe_hit.ts";
import type { State } from "../state.ts";
import { firstDifference } from "./first_difference.ts";
import { whyImpossibleHit, whyImpossibleTargets } from "./possible.ts";

/** Empty when the answers agree in full. */
interface Comparison {
  readonly divergence?: Finding;
  /** The answer is a possible one, and this is why no more can be said. */
  readonly notComparable?: string;
  readonly compared?: Compared;
}

type Known = Pick<State, "world" | "editing">;

const AGREES: Comparison = {};
const BUDGET_HELP = "if the engine has a lower limit, give its `budget` in the header or a profile";
const RAY_HELP = "`overlay explain FILE --ray N` says why each candidate won or lost";

/** Whether a record holds the engine's answer. Only a raycast's `null` is one: a miss. */
export function hasResult<Asked extends { type: string }>(record: Asked): record is Asked & { result: unknown } {
  const { result } = record as { result?: unknown };
  return record.type === "raycast" ? result !== undefined : result != null;
}

/** Adds what comes of comparing a record's `result` to the outcome that it has just had. */
export function compareRecorded(state: Known, record: CheckedRecord, outcome: Outcome): Outcome {
  if (record.type === "frame" || !hasResult(record)) return outcome;
  const { answer, applied, findings } = outcome;
  if (answer === undefined) return { ...outcome, compared: "none", notComparable: "its record was refused" };
  const { divergence, notComparable, compared = "part" } = compare(state, record, answer, applied);
  if (notComparable) return { answer, applied, findings, compared, notComparable };
  return { answer, applied, findings: divergence ? [divergence, ...findings] : findings, compared: "full" };
}

function compare(
  state: Known,
  record: CheckedRecord & { result: unknown },
  ours: Answer,
  applied: boolean,
): Comparison {
  if (record.type === "raycast") return compareHit(state, record, ours as Hit | null);
  if (record.result === ours) return AGREES;
  if (record.type === "batch") {
    const fate = `the batch is ${applied ? "" : "not "}applied`;
    const help = record.result === "budget_exceeded" && ours === "ok" ? BUDGET_HELP : undefined;
    return diverges([], `the engine answered ${record.result}, and the rules give ${ours}; ${fate}`, help);
  }
  const whole = compareValues(record.result, ours);
  if (!whole.divergence || state.world.hasRecordedBlocks || state.editing.pointer.state.host_hits) return whole;
  if (record.type === "pointer_input") return compareTargets(state, record.result!);
  if (record.type !== "pointer_view" || !(ours as PointerView).over_viewport) return whole;
  const { target } = record.result!;
  const rest = compareValues({ ...record.result, target: (ours as PointerView).target }, ours);
  return rest.divergence ? rest : target ? compareTargets(state, { target }) : whole;
}

function compareValues(recorded: unknown, ours: Answer): Comparison {
  const difference = firstDifference(recorded, ours);
  if (!difference) return AGREES;
  const { path, actual, expected } = difference;
  const quoted = (value: unknown) => JSON.stringify(value ?? undefined) ?? "nothing";
  const place = path.length > 0 ? ` for \`${path.join(".")}\`` : "";
  const message = `the engine answered ${quoted(actual)}${place}, and the rules give ${quoted(expected)}`;
  return diverges(actual === undefined ? path.slice(0, -1) : path, message);
}

function compareHit({ world }: Known, ray: RaycastRecord, ours: Hit | null): Comparison {
  const recorded = ray.result ?? null;
  const difference = firstDifference(recorded, ours);
  if (!difference) return AGREES;
  const answered = `the engine answered ${describeHit(recorded)}`;
  const isUnrecorded = recorded?.kind === "block"
    ? !world.hasRecordedBlocks
    : recorded?.kind === "entity" && ray.include_entities && !world.entities.areRecorded;
  if (!recorded || !isUnrecorded || ray.host_hit !== undefined) {
    const path = recorded ? [difference.path[0] ?? "kind"] : [];
    return diverges(path, `${answered}, and the rules give ${describeHit(ours)}`, RAY_HELP);
  }
  const impossible = whyImpossibleHit(world, ray, recorded, ours);
  if (impossible) return diverges([impossible.field], `${answered}, which no world allows: ${impossible.why}`);
  const what = recorded.kind === "block" ? "a block, and no blocks" : "an entity, and no entities";
  return { notComparable: `the engine hit ${what} were recorded` };
}

function compareTargets(
  { world, editing }: Known,
  targets: Record<string, PointerTarget | null | undefined>,
): Comparison {
  const rays = raysOf(editing.pointer.state);
  if (!rays) return { compared: "none", notComparable: "neither blocks nor the pointer's camera were recorded" };
  const impossible = whyImpossibleTargets(world, rays, targets);
  if (!impossible) return { notComparable: "the engine's pointer was on a block, and no blocks were recorded" };
  const { field, why } = impossible;
  const answered = `the engine answered ${JSON.stringify(targets[field] ?? undefined) ?? "nothing"} for \`${field}\``;
  return diverges(field in targets ? [field] : [], `${answered}, which no world allows: ${why}`);
}

function diverges(path: Finding["path"], message: string, help?: string): Comparison {
  return { divergence: errorAt(["result", ...path], "divergence", message, help) };
}
