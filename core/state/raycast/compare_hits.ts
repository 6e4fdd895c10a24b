import { errorAt, type Finding } from "../../base/finding.ts";
import { firstDifference } from "../first_difference.ts";
import type { Hit } from "../../format/records/raycast.ts";

/** The first field in which a recorded hit disagrees with ours: `kind` if only one is a miss; nothing if they agree. */
export function hitDifference(recorded: Hit | null, ours: Hit | null): string | undefined {
  const difference = firstDifference(recorded, ours);
  return difference && String(difference.path[0] ?? "kind");
}

/** The finding for a raycast's recorded result, if it is not our answer. */
export function divergence(recorded: Hit | null, ours: Hit | null): Finding | undefined {
  const field = hitDifference(recorded, ours);
  if (!field) return undefined;
  const message = `the engine answered ${describeHit(recorded)}, and the rules give ${describeHit(ours)}`;
  const help = "`overlay explain FILE --ray N` says why each candidate won or lost";
  return errorAt(recorded ? ["result", field] : ["result"], "divergence", message, help);
}

/** A hit in words, such as `overlay 7 at 2, normal (0, 0, -1)`. */
export function describeHit(hit: Hit | null): string {
  if (!hit) return "a miss";
  const what = hit.kind === "block"
    ? `block (${hit.position.join(", ")}) of value ${hit.value}`
    : `${hit.kind} ${hit.id}`;
  return `${what} at ${rounded(hit.distance)}, normal (${hit.normal.map(rounded).join(", ")})`;
}

function rounded(value: number): number {
  return Number(value.toFixed(6));
}
