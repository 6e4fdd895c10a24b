/**
 * Clips and projects one drawable's primitives in f64. It shares nothing with the clipping of the draw list or of the
 * shaders: the oracle judges those by it.
 */
import { mat4d, vec4d } from "wgpu-matrix";
import type { Transform } from "../../format/types.ts";
import type { Camera } from "../../base/math/camera.ts";
import { poseMatrix } from "../../base/math/pose.ts";

// A quad gains at most one corner at each of the two planes.
const MAX_CORNERS = 8;
const LEAST_W = 1e-100;

/** Projects points of one drawable at a time. The results stay in `columns`, `rows`, `depths` and `ws` until the next. */
export class Projector {
  readonly columns = new Float64Array(MAX_CORNERS);
  readonly rows = new Float64Array(MAX_CORNERS);
  readonly depths = new Float64Array(MAX_CORNERS);
  readonly ws = new Float64Array(MAX_CORNERS);
  /** From the drawable's space to the world, less the eye. */
  readonly pose = mat4d.create();
  readonly #clipFromLocal = mat4d.create();
  #corners = new Float64Array(4 * MAX_CORNERS);
  #spare = new Float64Array(4 * MAX_CORNERS);
  #wasClipped = false;

  constructor(readonly camera: Camera) {}

  place(transform: Transform | null | undefined): void {
    mat4d.multiply(this.camera.clipFromEye, poseMatrix(transform, this.camera.eye, this.pose), this.#clipFromLocal);
  }

  /**
   * Projects what lies between the near and far planes of the point, segment or polygon whose `count` corners start at
   * `coordinates[at]`. Returns how many corners that has, which is 0 if nothing is left.
   */
  project(coordinates: ArrayLike<number>, at: number, count: number): number {
    const m = this.#clipFromLocal;
    let crossesAPlane = false;
    for (let corner = 0; corner < count; corner++, at += 3) {
      for (let row = 0; row < 4; row++) {
        this.#corners[4 * corner + row] = m[row] * coordinates[at] + m[4 + row] * coordinates[at + 1] +
          m[8 + row] * coordinates[at + 2] + m[12 + row];
      }
      const z = this.#corners[4 * corner + 2];
      crossesAPlane ||= !(z >= 0 && z <= this.#corners[4 * corner + 3]);
    }
    this.#wasClipped = crossesAPlane;
    if (crossesAPlane) count = this.#clip(this.#clip(count, "near"), "far");
    const corners = this.#corners;
    for (let corner = 0; corner < count; corner++) {
      // An oblique near plane meets the far one in the eye's plane, where w is only rounding, of either sign.
      const w = this.ws[corner] = corners[4 * corner + 3] > 0 ? corners[4 * corner + 3] : LEAST_W;
      this.columns[corner] = (1 + corners[4 * corner] / w) * this.camera.width / 2;
      this.rows[corner] = (1 - corners[4 * corner + 1] / w) * this.camera.height / 2;
      this.depths[corner] = corners[4 * corner + 2] / w;
    }
    return count;
  }

  toClip(coordinates: ArrayLike<number>, at: number): number[] {
    const point = [coordinates[at], coordinates[at + 1], coordinates[at + 2], 1];
    return vec4d.transformMat4(point, this.#clipFromLocal, point);
  }

  /** How far along the segment that was last projected, from 0 to 1, what is left of it starts and ends. */
  keptShares(coordinates: ArrayLike<number>, at: number): number[] {
    if (!this.#wasClipped) return [0, 1];
    const ends = [this.toClip(coordinates, at), this.toClip(coordinates, at + 3)];
    const [[, , z, w], [, , lastZ, lastW]] = ends;
    return ends.map((end, index) => {
      if (end[2] >= 0 && end[2] <= end[3]) return index;
      return end[2] < 0 ? z / (z - lastZ) : (w - z) / (w - z - (lastW - lastZ));
    });
  }

  #clip(count: number, plane: "near" | "far"): number {
    const from = this.#corners;
    const to = this.#spare;
    const inside = (at: number) => plane === "near" ? from[at + 3] - from[at + 2] : from[at + 2];
    const edges = count > 2 ? count : count - 1;
    let end = 0;
    for (let corner = 0; corner < count; corner++) {
      const here = 4 * corner;
      const next = 4 * ((corner + 1) % count);
      if (inside(here) >= 0) { for (let row = 0; row < 4; row++) to[end++] = from[here + row]; }
      if (corner >= edges || inside(here) >= 0 === inside(next) >= 0) continue;
      // From the end nearer the plane: the other may be so far off that the cut would drown in its rounding.
      const [start, finish] = Math.abs(inside(here)) <= Math.abs(inside(next)) ? [here, next] : [next, here];
      const t = inside(start) / (inside(start) - inside(finish));
      for (let row = 0; row < 4; row++) to[end++] = from[start + row] + t * (from[finish + row] - from[start + row]);
      // Both ends may be that far off, so the cut is also put exactly on the plane.
      if (plane === "far") to[end - 2] = 0;
      else if (this.camera.perspective) to[end - 1] = to[end - 2];
      else to[end - 2] = to[end - 1];
    }
    this.#corners = to;
    this.#spare = from;
    return end / 4;
  }
}
