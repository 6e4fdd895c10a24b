/** A polygon's outline in two dimensions. */
import { vec3d } from "wgpu-matrix";
import type { Vec3 } from "../../types.ts";

type Vec2 = readonly [number, number];

/** The corners as they are seen along the axis that shows the most of them. */
export function flattened(corners: readonly Vec3[]): Vec2[] {
  const areas = [0, 0, 0];
  const spokes = corners.map((corner) => vec3d.subtract(corner, corners[0], [0, 0, 0]));
  for (let at = 2; at < spokes.length; at++) {
    // Without its sign, or the two halves of a bow tie would cancel.
    vec3d.cross(spokes[at - 1], spokes[at], [0, 0, 0]).forEach((area, axis) => areas[axis] += Math.abs(area));
  }
  const axis = areas.indexOf(Math.max(...areas));
  return corners.map((corner) => [corner[(axis + 1) % 3], corner[(axis + 2) % 3]]);
}

/** The first two sides that share a point and are not neighbours. Side i starts at corner i. */
export function sidesThatMeet(corners: readonly Vec2[]): [number, number] | undefined {
  const { length } = corners;
  for (let later = 2; later < length; later++) {
    const c = corners[later], d = corners[(later + 1) % length];
    for (let earlier = later === length - 1 ? 1 : 0; earlier < later - 1; earlier++) {
      const a = corners[earlier], b = corners[earlier + 1];
      if (isApart(a[0], b[0], c[0], d[0]) || isApart(a[1], b[1], c[1], d[1])) continue;
      if (sideOf(a, b, c) * sideOf(a, b, d) <= 0 && sideOf(c, d, a) * sideOf(c, d, b) <= 0) return [earlier, later];
    }
  }
}

/** Whether the range between `a` and `b` misses that between `c` and `d`. */
function isApart(a: number, b: number, c: number, d: number): boolean {
  return (a < c && a < d && b < c && b < d) || (a > c && a > d && b > c && b > d);
}

/** 1 if a point is left of the line through `from` and `to`, −1 if right, and 0 if on it. */
function sideOf(from: Vec2, to: Vec2, point: Vec2): number {
  return Math.sign((to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]));
}
