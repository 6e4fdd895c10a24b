import type { Hit } from "../../format/types.ts";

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
