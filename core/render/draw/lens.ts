/** Projects one item's points in f64, and clips what they span. */
import { mat4d } from "wgpu-matrix";
import type { Camera } from "../../base/math/camera.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import type { Transform } from "../../format/types.ts";

export interface ClipPoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

/** An end of a segment, or a corner of a polygon. */
export interface Corner {
  readonly point: ClipPoint;
  /** Numbers that change evenly from one corner to the next, such as a colour. */
  readonly values?: readonly number[];
  /** Names the edge that starts here. An edge that clipping made has no name. */
  readonly edge?: number;
}

/** Near, far, left, right, bottom and top. */
const PLANES = 6;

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

  /** A point in clip space or, if `isPoint` is 0, a direction. */
  point(from: readonly number[], at: number, isPoint = 1): ClipPoint {
    const m = this.#matrix, x = from[at], y = from[at + 1], z = from[at + 2];
    return {
      x: m[0] * x + m[4] * y + m[8] * z + m[12] * isPoint,
      y: m[1] * x + m[5] * y + m[9] * z + m[13] * isPoint,
      z: m[2] * x + m[6] * y + m[10] * z + m[14] * isPoint,
      w: m[3] * x + m[7] * y + m[11] * z + m[15] * isPoint,
    };
  }

  /** With x and y scaled so that dividing by w gives pixels. Clip first, or a huge w would round them away. */
  inPixels({ x, y, z, w }: ClipPoint): ClipPoint {
    return { x: (w + x) * this.camera.width / 2, y: (w - y) * this.camera.height / 2, z, w };
  }

  /** A bit for each plane that a point is outside. */
  outside(point: ClipPoint): number {
    let bits = 0;
    for (let plane = 0; plane < PLANES; plane++) if (!(this.#inside(point, plane) >= 0)) bits |= 1 << plane;
    return bits;
  }

  /** What is left of a segment or a convex polygon. */
  clip(corners: readonly Corner[]): readonly Corner[] {
    if (corners.every(({ point }) => this.outside(point) === 0)) return corners;
    for (let plane = 0; plane < PLANES; plane++) {
      const isKept = ({ point }: Corner) => this.#inside(point, plane) >= 0;
      if (corners.every(isKept)) continue;
      if (!corners.some(isKept)) return [];
      const left: Corner[] = [];
      corners.forEach((corner, index, all) => {
        const next = all.length === 2 ? all[1] : all[(index + 1) % all.length];
        if (isKept(corner)) left.push(corner);
        if (isKept(corner) === isKept(next)) return;
        left.push(this.#cut(corner, next, plane, isKept(next) ? corner.edge : undefined));
      });
      corners = left;
    }
    return corners;
  }

  /** Where a plane cuts the line between two corners. It is the same either way round, so that faces stay joined. */
  #cut(from: Corner, to: Corner, plane: number, edge: Corner["edge"]): Corner {
    const near = this.#inside(from.point, plane), far = this.#inside(to.point, plane);
    if (Math.abs(near) > Math.abs(far) || (near === -far && near < 0)) return this.#cut(to, from, plane, edge);
    const a = from.point, b = to.point, share = near / (near - far);
    let x = a.x + share * (b.x - a.x), y = a.y + share * (b.y - a.y);
    let z = a.z + share * (b.z - a.z), w = a.w + share * (b.w - a.w);
    // Between two far ends the cut coordinate is mostly rounding, but the plane says what it must be.
    if (plane === 0 && this.camera.perspective) w = z;
    else if (plane < 2) z = plane === 0 ? w : 0;
    else if (plane < 4) x = (plane === 2 ? -1 : 1) * this.#limit(w, this.camera.width);
    else y = (plane === 4 ? -1 : 1) * this.#limit(w, this.camera.height);
    const values = from.values?.map((value, at) => value + share * (to.values![at] - value));
    return { point: { x, y, z, w }, values, edge };
  }

  #inside({ x, y, z, w }: ClipPoint, plane: number): number {
    if (plane < 2) return plane === 0 ? w - z : z;
    if (plane < 4) return this.#limit(w, this.camera.width) + (plane === 2 ? x : -x);
    return this.#limit(w, this.camera.height) + (plane === 4 ? y : -y);
  }

  /** How far from 0 a kept x or y may be, along a side of so many pixels. */
  #limit(w: number, pixels: number): number {
    return w + 2 * (this.margin * w + this.marginOverW) / pixels;
  }
}
