import type { MutableVec3, Vec3 } from "./vectors.ts";

/** An axis-aligned box. It is empty while `min` is above `max`. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export function emptyBounds(): Bounds {
  return { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
}

/** Grows `bounds` around the points in `coordinates[start..end]`, three numbers each. */
export function enclose(bounds: Bounds, coordinates: ArrayLike<number>, start = 0, end = coordinates.length): Bounds {
  const min = bounds.min as MutableVec3, max = bounds.max as MutableVec3;
  for (let at = start; at < end; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinates[at + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return bounds;
}
