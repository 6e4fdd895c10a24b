/** Clips primitives to the view in f64 and projects them, for the few that a shader would misplace. */
import { mat4d, vec4d } from "wgpu-matrix";
import { MAX_WIDTH } from "../../format/values.ts";
import type { Part } from "../frame/look.ts";
import { type Camera, focalLength } from "../../base/math/camera.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import { Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import type { Sprite } from "../../format/shapes/sprite.ts";
import type { Slot } from "./slot.ts";

/** A cut this far off screen, in logical pixels, shows neither its cap nor its corners. */
export const GUARD_BAND = MAX_WIDTH;

type Point = number[];

/** Where coordinate `axis` equals `limit` × w. The kept side is below that if `side` is 1, and above it if −1. */
interface Plane {
  readonly axis: 0 | 1 | 2;
  readonly limit: number;
  readonly side: 1 | -1;
}

export class Preclipper {
  readonly #planes: Plane[];

  constructor(readonly camera: Camera) {
    const [across, up] = [camera.width, camera.height].map((pixels) =>
      1 + 2 * GUARD_BAND * Math.max(1, camera.pixelRatio) / pixels
    );
    this.#planes = [
      { axis: 2, limit: 1, side: 1 },
      { axis: 2, limit: 0, side: -1 },
      { axis: 0, limit: across, side: 1 },
      { axis: 0, limit: -across, side: -1 },
      { axis: 1, limit: up, side: 1 },
      { axis: 1, limit: -up, side: -1 },
    ];
  }

  /** Primitives `from` up to but not including `to` of one part of a slot, in normalised device coordinates. */
  project(slot: Slot, part: Part, from: number, to: number): Geometry {
    const { segments, faces, sprites } = slot.geometry;
    const clipFromLocal = mat4d.multiply(this.camera.clipFromEye, poseMatrix(slot.item.transform, this.camera.eye));
    const inClipSpace = (source: ArrayLike<number>, at: number): Point =>
      vec4d.transformMat4([source[at], source[at + 1], source[at + 2], 1], clipFromLocal, [0, 0, 0, 0]);
    const out = new Geometry();
    for (let index = from; index < to; index++) {
      if (part === "edge") {
        const ends = this.#clip([0, 3].map((at) => inClipSpace(segments, index * NUMBERS_PER_SEGMENT + at)));
        if (ends.length > 0) out.segment(ends[0], ends[1]);
      } else if (part === "fill") {
        const corners = this.#clip([0, 3, 6, 9].map((at) => inClipSpace(faces, index * NUMBERS_PER_FACE + at)));
        for (let at = 2; at < corners.length; at += 2) {
          out.quad(corners[0], corners[at - 1], corners[at], corners[at + 1] ?? corners[at]);
        }
      } else if (sprites[index].plane) {
        out.sprites.push(...this.#projectPlanar(sprites[index], clipFromLocal));
      } else {
        const { anchor, rect: [left, top, right, bottom], inBlocks, picture } = sprites[index];
        const [x, y, z, w] = inClipSpace(anchor, 0);
        if (!(z >= 0 && z <= w)) continue;
        const scale = inBlocks ? focalLength(this.camera) / w / this.camera.pixelRatio : 1;
        const rect = [left * scale, top * scale, right * scale, bottom * scale] as const;
        out.sprites.push({ anchor: [x / w, y / w, z / w], rect, inBlocks: false, picture });
      }
    }
    return out;
  }

  /** Anchors a sprite at its nearest point in view, where precision matters most. All of it is divided by the w there. */
  #projectPlanar(sprite: Sprite, clipFromLocal: Float64Array): Sprite[] {
    const { anchor, plane, rect: [left, top, right, bottom] } = sprite;
    const [origin, across, down] = [[...anchor, 1], [...plane!.right, 0], [...plane!.down, 0]]
      .map((vector) => vec4d.transformMat4(vector, clipFromLocal, [0, 0, 0, 0]));
    const inClipSpace = (x: number, y: number) => origin.map((value, row) => value + x * across[row] + y * down[row]);
    const corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    const inView = this.#clip(corners.map(([x, y]) => [...inClipSpace(x, y), x, y]));
    if (inView.length === 0) return [];
    const [column, row, depth, w, x, y] = inView.reduce((nearest, point) => point[2] > nearest[2] ? point : nearest);
    return [{
      ...sprite,
      anchor: [column, row, depth],
      rect: [left - x, top - y, right - x, bottom - y],
      plane: { right: across.map((value) => value / w), down: down.map((value) => value / w) },
    }];
  }

  /** Clips a segment or a convex polygon, and divides the x, y and z that are left by w. Further numbers are carried. */
  #clip(points: Point[]): Point[] {
    const isSegment = points.length === 2;
    for (const plane of this.#planes) {
      const inside = points.map((point) => plane.side * (plane.limit * point[3] - point[plane.axis]));
      if (inside.every((distance) => distance >= 0)) continue;
      points = points.flatMap((point, index, all) => {
        const next = (index + 1) % all.length;
        const kept = inside[index] >= 0 ? [point] : [];
        if (inside[index] >= 0 === inside[next] >= 0 || (isSegment && index === 1)) return kept;
        const [near, far] = Math.abs(inside[index]) < Math.abs(inside[next]) ? [index, next] : [next, index];
        return [...kept, this.#cut(all[near], all[far], inside[near] / (inside[near] - inside[far]), plane)];
      });
    }
    return points.map(([x, y, z, ...rest]) => [x / rest[0], y / rest[0], z / rest[0], ...rest]);
  }

  #cut(from: Point, to: Point, t: number, { axis, limit }: Plane): Point {
    const point = from.map((value, row) => value + t * (to[row] - value));
    // Between two far ends the cut coordinate is mostly rounding, but the plane says what it must be.
    if (axis === 2 && limit === 1 && this.camera.perspective) point[3] = point[2];
    else point[axis] = limit * point[3];
    return point;
  }
}
