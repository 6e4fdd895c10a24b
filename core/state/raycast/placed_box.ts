import type { Transform, Vec3 } from "../../format/types.ts";
import type { Bounds } from "../../base/math/bounds.ts";
import { NO_ROTATION, ORIGIN, UNIT_SCALE } from "../../base/math/pose.ts";
import type { Ray } from "./ray.ts";

// A placed box is a row of numbers: its translation, then for each local axis the direction and the two scaled bounds.
const AXES = 3;
const NUMBERS_PER_AXIS = 5;
const LOW = 3;
const HIGH = 4;
export const NUMBERS_PER_BOX = AXES + 3 * NUMBERS_PER_AXIS;

/** Rays stay within this distance of the origin, so bounds may stop there. */
const EDGE_OF_REACH = 2 ** 32;

/** Writes a box into `boxes` from index `at`. Only the bounds are scaled, so a zero scale needs no inverse. */
export function placeBox(
  { min, max }: Bounds,
  transform: Transform | null | undefined,
  boxes: Float64Array,
  at: number,
): void {
  const translation = transform?.translation ?? ORIGIN;
  const scale = transform?.scale ?? UNIT_SCALE;
  for (let axis = 0; axis < 3; axis++) {
    const row = at + AXES + axis * NUMBERS_PER_AXIS;
    boxes[at + axis] = translation[axis];
    boxes[row + LOW] = Math.min(min[axis] * scale[axis], max[axis] * scale[axis]);
    boxes[row + HIGH] = Math.max(min[axis] * scale[axis], max[axis] * scale[axis]);
  }
  // Dividing by the squared length at the end, unlike normalising first, makes quarter turns exact.
  const q = transform?.rotation ?? NO_ROTATION;
  const largest = Math.max(Math.abs(q[0]), Math.abs(q[1]), Math.abs(q[2]), Math.abs(q[3]));
  const x = q[0] / largest, y = q[1] / largest, z = q[2] / largest, w = q[3] / largest;
  const xx = x * x, yy = y * y, zz = z * z, ww = w * w, squared = xx + yy + zz + ww;
  const first = at + AXES, second = first + NUMBERS_PER_AXIS, third = second + NUMBERS_PER_AXIS;
  boxes[first] = (ww + xx - yy - zz) / squared;
  boxes[first + 1] = 2 * (x * y + w * z) / squared;
  boxes[first + 2] = 2 * (x * z - w * y) / squared;
  boxes[second] = 2 * (x * y - w * z) / squared;
  boxes[second + 1] = (ww + yy - xx - zz) / squared;
  boxes[second + 2] = 2 * (y * z + w * x) / squared;
  boxes[third] = 2 * (x * z + w * y) / squared;
  boxes[third + 1] = 2 * (y * z - w * x) / squared;
  boxes[third + 2] = (ww + zz - xx - yy) / squared;
}

/** Writes world bounds, three lows and three highs, that hold every hit on a placed box in spite of rounding. */
export function enclosePlacedBox(boxes: Float64Array, at: number, out: Float64Array): void {
  for (let axis = 0; axis < 3; axis++) {
    let low = boxes[at + axis], high = low, magnitude = Math.abs(low);
    for (let row = at + AXES; row < at + NUMBERS_PER_BOX; row += NUMBERS_PER_AXIS) {
      const a = boxes[row + axis] * boxes[row + LOW], b = boxes[row + axis] * boxes[row + HIGH];
      low += Math.min(a, b);
      high += Math.max(a, b);
      magnitude += Math.abs(boxes[row + LOW]) + Math.abs(boxes[row + HIGH]);
    }
    const slack = 1e-9 + 1e-14 * magnitude;
    out[axis] = Math.min(EDGE_OF_REACH, Math.max(-EDGE_OF_REACH, low - slack));
    out[axis + 3] = Math.min(EDGE_OF_REACH, Math.max(-EDGE_OF_REACH, high + slack));
  }
}

/** Where a ray meets a box: the place at which it enters or, from inside, leaves. */
export class Contact {
  distance = 0;
  /** The ray started inside, so this is where it leaves. */
  isExit = false;
  #boxes: Float64Array | undefined;
  #row = 0;
  #sign = 0;

  /** Tests a ray, of any length, against a placed box, and on a hit becomes that contact. */
  find(ray: Ray, boxes: Float64Array, at: number): boolean {
    const x = ray.x - boxes[at], y = ray.y - boxes[at + 1], z = ray.z - boxes[at + 2];
    let enter = -Infinity, enterRow = 0, enterSpeed = 0;
    let exit = Infinity, exitRow = 0, exitSpeed = 0;
    let isFlat = false;
    for (let row = at + AXES; row < at + NUMBERS_PER_BOX; row += NUMBERS_PER_AXIS) {
      const start = boxes[row] * x + boxes[row + 1] * y + boxes[row + 2] * z;
      const speed = boxes[row] * ray.dx + boxes[row + 1] * ray.dy + boxes[row + 2] * ray.dz;
      const low = boxes[row + LOW], high = boxes[row + HIGH];
      if (low === high) isFlat = true;
      if (speed === 0) {
        if (!(start >= low && start <= high)) return false;
        continue;
      }
      const near = ((speed > 0 ? low : high) - start) / speed;
      const far = ((speed > 0 ? high : low) - start) / speed;
      // Strict, so that at an edge the lowest axis stays.
      if (near > enter) enter = near, enterRow = row, enterSpeed = speed;
      if (far < exit) exit = far, exitRow = row, exitSpeed = speed;
    }
    if (!(enter <= exit && exit >= 0 && exit < Infinity)) return false;
    this.isExit = enter < 0;
    this.distance = Math.abs((this.isExit ? exit : enter) * ray.length);
    this.#boxes = boxes;
    this.#row = this.isExit ? exitRow : enterRow;
    this.#sign = Math.sign(!this.isExit ? -enterSpeed : isFlat ? -exitSpeed : exitSpeed);
    return true;
  }

  normal(): Vec3 {
    const boxes = this.#boxes!, row = this.#row, sign = this.#sign;
    // Adding 0 turns −0 into 0.
    return [sign * boxes[row] + 0, sign * boxes[row + 1] + 0, sign * boxes[row + 2] + 0];
  }
}

/** Where a ray meets one box that is in no index. */
export function contactWith(ray: Ray, bounds: Bounds, transform?: Transform | null): Contact | undefined {
  const [contact, box] = [new Contact(), new Float64Array(NUMBERS_PER_BOX)];
  placeBox(bounds, transform, box, 0);
  return contact.find(ray, box, 0) ? contact : undefined;
}
