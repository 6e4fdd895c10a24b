import type { Cursor, InputStack, PointerGate } from "../../../format/types.ts";

export const CLOSED_GATE: PointerGate = { over_viewport: false, buttons_to_mods: false };

/** What a stack of input contexts lets through. There is no stack without an input runtime. */
export function gateOf(contexts: InputStack | null | undefined, cursor: Cursor): PointerGate {
  if (!contexts || contexts.base === "frontend") return CLOSED_GATE;
  let covered = false;
  for (const { band, sinks, region, effective } of contexts.stack ?? []) {
    if (band !== "engine" || effective === false || !sinks.includes("pointer")) continue;
    if (!region) return CLOSED_GATE;
    covered ||= isWithin(cursor, region.min, region.max);
  }
  return { over_viewport: !covered, buttons_to_mods: true };
}

/** Whether the cursor is free and in a rectangle, which includes its top and left sides only. */
export function isWithin(cursor: Cursor, min: readonly number[], max: readonly number[]): boolean {
  return Array.isArray(cursor) && cursor.every((value, axis) => value >= min[axis] && value < max[axis]);
}
