import { vec3d } from "wgpu-matrix";
import type { Vec3 } from "../../format/types.ts";
import { type Camera, clipGradient, type Ray, rayThrough, toClip } from "../../base/math/camera.ts";
import type { RaySpec } from "../raycast/ray.ts";
import { rayError } from "../refusals/rays.ts";

/** A position on screen, from the top left. */
export type Pixel = readonly [column: number, row: number];

/** The line of sight through one position on screen. */
export interface Sight {
  readonly camera: Camera;
  readonly pixel: Pixel;
  readonly ray: Ray;
}

export function sightThrough(camera: Camera, pixel: Pixel = [camera.width / 2, camera.height / 2]): Sight {
  return { camera, pixel, ray: rayThrough(camera, ...pixel) };
}

export function pointOn({ origin, dir }: Ray, distance: number): Vec3 {
  return vec3d.addScaled(origin, dir, distance, [0, 0, 0] as Vec3);
}

/** The part of a sight line that is drawn and within `reach` of its origin, if there is any. */
export function drawnPart({ camera, ray }: Sight, reach: number): RaySpec | undefined {
  const [, , z, w] = toClip(camera, ray.origin);
  const [dz, dw] = [2, 3].map((row) => vec3d.dot(clipGradient(camera, row), ray.dir));
  // An oblique near plane may miss the line.
  if (!(dw > dz)) return undefined;
  // An orthographic near plane may lie behind the origin.
  const near = Math.max(-reach, (z - w) / (dw - dz));
  const far = Math.min(reach, dz < 0 ? -z / dz : Infinity);
  const part = { origin: pointOn(ray, near), dir: ray.dir, max: far - near };
  return rayError(part) ? undefined : part;
}
