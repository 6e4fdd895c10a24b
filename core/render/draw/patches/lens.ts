/** Projects one item's points in f64, and clips what they span. */
import { mat4d } from "wgpu-matrix";
import type { Camera } from "../../../base/math/camera.ts";
import { poseMatrix } from "../../../base/math/pose.ts";
import type { Transform } from "../../../format/types.ts";

/** A point in clip space, with x and y scaled so that dividing by w gives pixels. */
export interface ClipPoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

/** Near, far, left, right, top and bottom. */
export const PLANES = 6;

const scratch = mat4d.create();

export class Lens {
  /** A plain list, since a typed array of this size is slow to make, and each item has a lens. */
  readonly #matrix: number[] = [];

  /** What is kept reaches `margin + marginOverW / w` pixels beyond each side of the frame. */
  constructor(
    readonly camera: Camera,
    transform: Transform | null | undefined,
    readonly margin: number,
    readonly marginOverW = 0,
  ) {
    mat4d.multiply(camera.clipFromEye, poseMatrix(transform, camera.eye, scratch), scratch);
    for (let at = 0; at < scratch.length; at++) this.#matrix.push(scratch[at]);
  }

  point(from: readonly number[], at: number): ClipPoint {
    const m = this.#matrix, x = from[at], y = from[at + 1], z = from[at + 2];
    const w = m[3] * x + m[7] * y + m[11] * z + m[15];
    return {
      x: (w + (m[0] * x + m[4] * y + m[8] * z + m[12])) * this.camera.width / 2,
      y: (w - (m[1] * x + m[5] * y + m[9] * z + m[13])) * this.camera.height / 2,
      z: m[2] * x + m[6] * y + m[10] * z + m[14],
      w,
    };
  }

  /** A bit for each plane that a point is outside. */
  outside(point: ClipPoint): number {
    let bits = 0;
    for (let plane = 0; plane < PLANES; plane++) if (!(this.#inside(point, plane) >= 0)) bits |= 1 << plane;
    return bits;
  }

  isInside(point: ClipPoint, plane: number): boolean {
    return this.#inside(point, plane) >= 0;
  }

  /** The share of the way from `a` to `b` at which a plane is crossed. */
  crossing(a: ClipPoint, b: ClipPoint, plane: number): number {
    const inside = this.#inside(a, plane);
    return inside / (inside - this.#inside(b, plane));
  }

  /** Where a plane cuts the line between two points. It is the same either way round, so that faces stay joined. */
  cut(a: ClipPoint, b: ClipPoint, plane: number): ClipPoint {
    const [toA, toB] = [this.#inside(a, plane), this.#inside(b, plane)];
    if (Math.abs(toA) > Math.abs(toB) || (toA === -toB && toA < 0)) [a, b] = [b, a];
    const share = this.crossing(a, b, plane);
    let x = a.x + share * (b.x - a.x), y = a.y + share * (b.y - a.y);
    let z = a.z + share * (b.z - a.z), w = a.w + share * (b.w - a.w);
    // Between two far ends the cut coordinate is mostly rounding, but the plane says what it must be.
    const beyond = this.margin * w + this.marginOverW;
    if (plane === 0 && this.camera.perspective) w = z;
    else if (plane < 2) z = plane === 0 ? w : 0;
    else if (plane < 4) x = plane === 2 ? -beyond : this.camera.width * w + beyond;
    else y = plane === 4 ? -beyond : this.camera.height * w + beyond;
    return { x, y, z, w };
  }

  #inside({ x, y, z, w }: ClipPoint, plane: number): number {
    if (plane < 2) return plane === 0 ? w - z : z;
    const beyond = this.margin * w + this.marginOverW;
    if (plane < 4) return beyond + (plane === 2 ? x : this.camera.width * w - x);
    return beyond + (plane === 4 ? y : this.camera.height * w - y);
  }
}
