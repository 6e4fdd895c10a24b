/**
 * Finds the primitives that f32 cannot place well enough. A shader's error in a point grows with the size of its item
 * and its distance from the eye, and shows on screen in inverse proportion to the point's own distance. So the ones at
 * risk are those that come very near the camera for their item's size, such as a line a million blocks long.
 */
import { mat4d, vec3d } from "wgpu-matrix";
import type { Part } from "../frame/look.ts";
import { type Camera, clipGradient } from "../../base/math/camera.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import { NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import { pointsOf, type Sprite } from "../../format/shapes/sprite.ts";
import type { Page } from "./page.ts";
import { MAX_SHADER_MAGNITUDE, NUMBERS_PER_SPHERE } from "./rows.ts";
import type { Slot } from "./slot.ts";
import type { Vec3 } from "../../format/types.ts";

const F32_ERROR = 2 ** -23;
const MAX_PIXEL_ERROR = 1 / 32;
const MAX_RELATIVE_DEPTH_ERROR = 1e-5;
const SCREEN_CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

const pose = mat4d.create();
const corners: number[] = [];
const points = new Float64Array(NUMBERS_PER_FACE);

export class Precision {
  /** The clip w that a point needs, for each block of its item's reach. */
  readonly #wPerReach: number;
  /** The least clip w of a point in view: in all, and for each block of its distance. */
  readonly #leastW: number;
  readonly #leastWPerDistance: number;

  constructor(readonly camera: Camera, readonly anchor: Vec3) {
    const [x, y, z, w] = [0, 1, 2, 3].map((row) => vec3d.length(clipGradient(camera, row)));
    const pixelsPerBlock = Math.max((x + w) * camera.width, (y + w) * camera.height) / 2;
    this.#wPerReach = F32_ERROR * Math.max(pixelsPerBlock / MAX_PIXEL_ERROR, Math.max(z, w) / MAX_RELATIVE_DEPTH_ERROR);
    const eyeFromClip = mat4d.inverse(camera.clipFromEye);
    const corners = SCREEN_CORNERS.map(([across, up]) => vec3d.transformMat4([across, up, 1], eyeFromClip));
    const ws = corners.map((corner) => vec3d.dot(corner, clipGradient(camera, 3)) + camera.clipFromEye[15]);
    this.#leastW = Math.min(...ws);
    this.#leastWPerDistance = camera.perspective
      ? Math.min(...corners.map((corner, index) => ws[index] / vec3d.length(corner)))
      : 0;
  }

  /** Visits the slots of a page that may be at risk, each with the distance from the eye within which they are. */
  forEachSuspect({ slots, spheres }: Page, visit: (slot: Slot, safeDistance: number) => void): void {
    const [eyeX, eyeY, eyeZ] = vec3d.subtract(this.camera.eye, this.anchor);
    for (let index = 0, at = 0; index < slots.length; index++, at += NUMBERS_PER_SPHERE) {
      const x = spheres[at] - eyeX, y = spheres[at + 1] - eyeY, z = spheres[at + 2] - eyeZ, radius = spheres[at + 3];
      const distance = Math.sqrt(x * x + y * y + z * z);
      const neededW = this.#wPerReach * (distance + radius);
      if (!(distance + radius < MAX_SHADER_MAGNITUDE)) visit(slots[index], Infinity);
      else if (neededW > this.#leastW && neededW > this.#leastWPerDistance * (distance - radius)) {
        visit(slots[index], neededW / this.#leastWPerDistance);
      }
    }
  }

  /** The indices of a slot's primitives of one part that may come within `safeDistance` of the eye. */
  atRisk(slot: Slot, part: Part, safeDistance: number): number[] {
    const { segments, faces, sprites } = slot.geometry;
    const limit = safeDistance * safeDistance;
    const found: number[] = [];
    poseMatrix(slot.item.transform, this.camera.eye, pose);
    for (let index = 0, count = slot.count[part]; index < count; index++) {
      const squared = part === "edge"
        ? squaredDistanceToSegment(placed(segments, index * NUMBERS_PER_SEGMENT, 2))
        : part === "fill"
        ? squaredDistanceToBounds(placed(faces, index * NUMBERS_PER_FACE, 4), 4)
        : squaredDistanceToSprite(sprites[index]);
      if (!(squared > limit)) found.push(index);
    }
    return found;
  }
}

/** Puts `count` points, relative to the eye, in the scratch array. */
function placed(from: ArrayLike<number>, start: number, count: number): Float64Array {
  for (let at = 0; at < 3 * count; at += 3) {
    const x = from[start + at], y = from[start + at + 1], z = from[start + at + 2];
    points[at] = pose[0] * x + pose[4] * y + pose[8] * z + pose[12];
    points[at + 1] = pose[1] * x + pose[5] * y + pose[9] * z + pose[13];
    points[at + 2] = pose[2] * x + pose[6] * y + pose[10] * z + pose[14];
  }
  return points;
}

function squaredDistanceToSprite(sprite: Sprite): number {
  const count = sprite.plane ? 4 : 1;
  return squaredDistanceToBounds(placed(pointsOf(sprite, corners), 0, count), count);
}

function squaredDistanceToSegment(ends: Float64Array): number {
  const x = ends[0], y = ends[1], z = ends[2];
  const dx = ends[3] - x, dy = ends[4] - y, dz = ends[5] - z;
  const t = Math.min(1, Math.max(0, -(x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz || 1)));
  return (x + t * dx) ** 2 + (y + t * dy) ** 2 + (z + t * dz) ** 2;
}

function squaredDistanceToBounds(corners: Float64Array, count: number): number {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity, high = -Infinity;
    for (let at = axis; at < 3 * count; at += 3) {
      low = Math.min(low, corners[at]);
      high = Math.max(high, corners[at]);
    }
    squared += Math.max(0, low, -high) ** 2;
  }
  return squared;
}
