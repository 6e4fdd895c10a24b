/** Segments as one list of numbers. A list for each point costs more to make, check and collect than to draw. */
import type { Bounds } from "../../base/math/bounds.ts";
import type { SegmentsShape, Vec3 } from "../types.ts";
import { F32_MAX } from "../values.ts";
import { Geometry, NUMBERS_PER_SEGMENT } from "./geometry.ts";

const GEOMETRY = Symbol("geometry");

type Packed = SegmentsShape & { readonly [GEOMETRY]: PackedGeometry };

/** Its `segments` may be a typed array, so they are only for reading by index. */
class PackedGeometry extends Geometry {
  #points: Vec3[] | undefined;

  constructor(numbers: number[], readonly box: Bounds) {
    super(numbers);
  }

  get points(): Vec3[] {
    return this.#points ??= pointsOf(this.segments);
  }

  override bounds(): Bounds {
    return { min: [...this.box.min], max: [...this.box.max] };
  }
}

/** To all other code, and as JSON, it is a plain `segments` shape. Its points are made only if they are read. */
const POINTS: PropertyDescriptor = {
  enumerable: true,
  get(this: Packed) {
    return this[GEOMETRY].points;
  },
};

/**
 * A `segments` shape from six numbers for each line: x, y and z of one end, and then of the other. It is much faster
 * than a list of points, in an op and in a layer, and is recorded as one. The numbers are copied, so you may reuse the
 * array. Wrong ones are reported where the shape is used, as in any other.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { packedSegments } from "@overlay/overlay";
 *
 * const shape = packedSegments(new Float32Array([0, 0, 0, 1, 2, 3]));
 * assert.deepEqual(shape, { kind: "segments", points: [[0, 0, 0], [1, 2, 3]] });
 * ```
 */
export function packedSegments(numbers: ArrayLike<number>): SegmentsShape {
  if (typeof numbers?.length !== "number") throw new TypeError("segments need an array or a typed array of numbers");
  return packFirst(numbers, numbers.length);
}

/** {@linkcode packedSegments} of the first `length` numbers. */
export function packFirst(numbers: ArrayLike<number>, length: number): SegmentsShape {
  const copy = numbers instanceof Float32Array || numbers instanceof Float64Array
    ? numbers.slice(0, length) as ArrayLike<number> as number[]
    : Array.prototype.slice.call(numbers, 0, length);
  const bounds = length % NUMBERS_PER_SEGMENT === 0 && boundsIfSound(copy);
  if (!bounds) return plainSegments(copy);
  const shape = Object.defineProperty({ kind: "segments" }, "points", POINTS);
  return Object.freeze(Object.defineProperty(shape, GEOMETRY, { value: new PackedGeometry(copy, bounds) })) as Packed;
}

export function plainSegments(numbers: number[]): SegmentsShape {
  return { kind: "segments", points: pointsOf(numbers) };
}

/** Whether a value is a shape that was checked as it was packed. */
export function isPacked(value: unknown): boolean {
  return packedGeometry(value) !== undefined;
}

export function packedGeometry(value: unknown): Geometry | undefined {
  return (value as Packed | undefined)?.[GEOMETRY];
}

/** Checks and measures in one loop. */
function boundsIfSound(numbers: number[]): Bounds | undefined {
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let at = 0; at < numbers.length; at += 3) {
    const x = numbers[at], y = numbers[at + 1], z = numbers[at + 2];
    if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number") return undefined;
    // Few points are outside the bounds so far, and NaN is never inside.
    if (!(x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ)) {
      if (!(Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= F32_MAX)) return undefined;
      minX = Math.min(minX, x), minY = Math.min(minY, y), minZ = Math.min(minZ, z);
      maxX = Math.max(maxX, x), maxY = Math.max(maxY, y), maxZ = Math.max(maxZ, z);
    }
  }
  return { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
}

function pointsOf(numbers: number[]): Vec3[] {
  const points: Vec3[] = [];
  for (let at = 0; at < numbers.length; at += 3) points.push([numbers[at], numbers[at + 1], numbers[at + 2]]);
  // A last point that is cut short stays so, for the check to report.
  if (numbers.length % 3 > 0) (points.at(-1) as ArrayLike<number> as number[]).length = numbers.length % 3;
  return points;
}
