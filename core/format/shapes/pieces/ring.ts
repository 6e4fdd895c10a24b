import type { Vec3 } from "../../types.ts";
import type { Geometry } from "../geometry.ts";

export const RING_SEGMENTS = 32;

/** `center + a·u + b·v`. */
export function inPlane(center: Vec3, u: Vec3, a: number, v: Vec3, b: number): Vec3 {
  return [center[0] + a * u[0] + b * v[0], center[1] + a * u[1] + b * v[1], center[2] + a * u[2] + b * v[2]];
}

/**
 * Points on a circle in the plane of the unit vectors `u` and `v`, from `start` to `end` turns away from `u`. Its steps
 * are no longer than those of a whole ring.
 */
export function arcPoints(center: Vec3, u: Vec3, v: Vec3, radius: number, start = 0, end = 1): Vec3[] {
  const steps = Math.max(1, Math.ceil((end - start) * RING_SEGMENTS));
  const points: Vec3[] = [];
  for (let step = 0; step <= steps; step++) {
    // Taking whole turns away closes a ring on exactly its first point.
    const angle = (start + (end - start) * step / steps) % 1 * 2 * Math.PI;
    points.push(inPlane(center, u, radius * Math.cos(angle), v, radius * Math.sin(angle)));
  }
  return points;
}

/** Joins each point to the next. */
export function polyline(points: readonly Vec3[], out: Geometry): void {
  for (let at = 1; at < points.length; at++) out.segment(points[at - 1], points[at]);
}
