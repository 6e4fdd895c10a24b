import { errorAt, type Finding } from "../finding.ts";
import type { Hit } from "../format/raycast.ts";

const ABSOLUTE_MARGIN = 1e-4;
const RELATIVE_MARGIN = 1e-6;

/** The first field in which a recorded hit disagrees with ours: `kind` if only one is a miss; nothing if they agree. */
export function hitDifference(recorded: Hit | null, ours: Hit | null): string | undefined {
  if (!recorded || !ours || recorded.kind !== ours.kind) return recorded === ours ? undefined : "kind";
  if (recorded.kind === "block" && ours.kind === "block") {
    if (recorded.position.some((at, axis) => at !== ours.position[axis])) return "position";
    if (recorded.value !== ours.value) return "value";
  } else if ("id" in recorded && "id" in ours && recorded.id !== ours.id) return "id";
  if (!agrees(recorded.distance, ours.distance)) return "distance";
  return recorded.normal.every((component, axis) => agrees(component, ours.normal[axis])) ? undefined : "normal";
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

function agrees(recorded: number, ours: number): boolean {
  return Math.abs(recorded - ours) <= ABSOLUTE_MARGIN + RELATIVE_MARGIN * Math.abs(ours);
}

function rounded(value: number): number {
  return Number(value.toFixed(6));
}
