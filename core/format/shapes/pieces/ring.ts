/** The points of round lines. */
import * as z from "zod";
import type { Vec3 } from "../../types.ts";

export const RING_SEGMENTS = 32;
export const MAX_RESOLUTION = 1024;

/** By their number of points. Sines were most of the work of lowering a sphere. */
const unitRings: Vec3[][] = [];

export const ringResolution = z.int().min(3).max(MAX_RESOLUTION).nullish().describe(
  "How many segments it has, from 3 to 1,024. Default: 32.",
);

export function resolutionOf({ resolution }: { readonly resolution?: number | null }): number {
  return resolution ?? RING_SEGMENTS;
}

/** `center + a·u + b·v`. */
export function inPlane(center: Vec3, u: Vec3, a: number, v: Vec3, b: number): Vec3 {
  return [center[0] + a * u[0] + b * v[0], center[1] + a * u[1] + b * v[1], center[2] + a * u[2] + b * v[2]];
}

/** The fewest steps that cover some turns and are no longer than those of a whole ring. */
export function stepsFor(turns: number, resolution = RING_SEGMENTS): number {
  return Math.max(1, Math.ceil(Math.abs(turns) * resolution));
}

/** Points on a circle in the plane of `u` and `v`, from `start` to `end` turns away from `u`, both included. */
export function arcPoints(
  center: Vec3,
  u: Vec3,
  v: Vec3,
  radius: number,
  start = 0,
  end = 1,
  steps = stepsFor(end - start),
): Vec3[] {
  const points: Vec3[] = [];
  for (let step = 0; step <= steps; step++) {
    // Taking whole turns away closes a ring on exactly its first point.
    const angle = (start + (end - start) * step / steps) % 1 * 2 * Math.PI;
    points.push(inPlane(center, u, radius * Math.cos(angle), v, radius * Math.sin(angle)));
  }
  return points;
}

/** A whole circle, from `u` towards `v`. Its first point is not given again. */
export function ringPoints(center: Vec3, u: Vec3, v: Vec3, radius: number, count = RING_SEGMENTS): Vec3[] {
  const unit = unitRings[count] ??= arcPoints([0, 0, 0], [1, 0, 0], [0, 1, 0], 1, 0, 1, count).slice(0, -1);
  return unit.map((point) => inPlane(center, u, radius * point[0], v, radius * point[1]));
}

export const CLOSED = { closed: true };
