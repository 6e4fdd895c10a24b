import type { MutableVec3, Vec3 } from "./vectors.ts";

/** An axis-aligned box. It is empty while `min` is above `max`. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export function emptyBounds(): Bounds {
  return { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
}

/** Grows `bounds` around the points in `coordinates`, three numbers each. */
export function enclose(bounds: Bounds, coordinates: ArrayLike<number>): Bounds {
  const min = bounds.min as MutableVec3, max = bounds.max as MutableVec3;
  let [minX, minY, minZ] = min, [maxX, maxY, maxZ] = max;
  for (let at = 0; at < coordinates.length; at += 3) {
    const x = coordinates[at], y = coordinates[at + 1], z = coordinates[at + 2];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  min[0] = minX, min[1] = minY, min[2] = minZ;
  max[0] = maxX, max[1] = maxY, max[2] = maxZ;
  return bounds;
}

/** The distances between which `start + distance × step` lies from `low` to `high`. The first is the greater if never. */
export function distancesWithin(start: number, step: number, low: number, high: number): [number, number] {
  if (step === 0) return start >= low && start <= high ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const [a, b] = [(low - start) / step, (high - start) / step];
  return [Math.min(a, b), Math.max(a, b)];
}
