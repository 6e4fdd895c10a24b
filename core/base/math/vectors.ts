// The first half of each union lets a `number[]` be cast to it, which TypeScript refuses for a readonly tuple alone.

/** A point or direction, as `[x, y, z]`. One unit is one block. */
export type Vec3 = [x: number, y: number, z: number] | readonly [x: number, y: number, z: number];
/** A rotation as a quaternion, `[x, y, z, w]`. It is normalised before use. */
export type Quat = [x: number, y: number, z: number, w: number] | readonly [x: number, y: number, z: number, w: number];

/** A vector that its holder writes to. */
export type MutableVec3 = [x: number, y: number, z: number];

/** A point of a Bézier curve of any degree, by de Casteljau's method. */
export function bezierPoint<Point extends readonly number[]>(controls: readonly Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map((to, at) => controls[at].map((from, axis) => from + t * (to[axis] - from)));
  return bezierPoint(between, t) as readonly number[] as Point;
}
