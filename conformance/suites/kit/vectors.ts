/** The arithmetic of the cases. It gives plain lists, which a record can hold. */
import type { Quat, Vec3 } from "../../../core/format/types.ts";

export const AXES: Readonly<Record<"x" | "y" | "z", Vec3>> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
export const XYZ = { x: 0, y: 1, z: 2 } as const;
export const SIGNS = { plus: 1, minus: -1 } as const;

/** A copy of a list with one item replaced, by anything at all. */
export function replaced<Item>(list: readonly Item[], index: number, value: unknown): Item[] {
  return list.with(index, value as Item);
}

export function along(axis: number, length: number): Vec3 {
  return replaced([0, 0, 0], axis, length) as Vec3;
}

/** A rotation about an axis of any length, rounded to f32. */
export function turn(axis: readonly number[], degrees: number): Quat {
  const half = degrees * Math.PI / 360;
  const scale = Math.sin(half) / Math.hypot(...axis);
  return [...axis.map((part) => part * scale), Math.cos(half)].map(Math.fround) as Quat;
}

/** `a + timesB × b`. */
export function sum(a: Vec3, b: Vec3, timesB = 1): Vec3 {
  return a.map((at, axis) => at + timesB * b[axis]) as Vec3;
}

export function cosSin(degrees: number): [number, number] {
  return [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
}
