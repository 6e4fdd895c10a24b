import type { Vec3 } from "../../core/format/types.ts";

/** `a + timesB × b`, as a plain list that a record can hold. */
export function sum(a: Vec3, b: Vec3, timesB = 1): Vec3 {
  return a.map((at, axis) => at + timesB * b[axis]) as Vec3;
}
