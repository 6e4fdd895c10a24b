/**
 * Where the pointer is on the axis or the plane that a drag is confined to. Points are relative to the gizmo's centre
 * at the press, so nothing depends on how far that is from the origin.
 */
import { vec3d } from "wgpu-matrix";
import type { Vec3 } from "../../../format/types.ts";
import { clipGradient, rayThrough, toClip } from "../../../base/math/camera.ts";
import type { Sight } from "../sight.ts";
import { sinDegrees } from "./placement.ts";

/** A ray that meets its axis or plane at less than this gives no point: the point would run off to the horizon. */
const GRAZING_DEGREES = 2;

export function gripOnPlane(centre: Vec3, normal: Vec3, { camera, ray }: Sight): Vec3 | undefined {
  const slope = vec3d.dot(ray.dir, normal);
  if (!(Math.abs(slope) >= sinDegrees(GRAZING_DEGREES))) return undefined;
  const origin = vec3d.subtract(ray.origin, centre);
  const distance = -vec3d.dot(origin, normal) / slope;
  if (camera.perspective && distance <= 0) return undefined;
  return vec3d.addScaled(origin, ray.dir, distance, [0, 0, 0] as Vec3);
}

/**
 * The point of an axis that is drawn nearest the pointer. The point nearest the ray in space was turned down: it slides
 * along the axis when the pointer moves straight across it.
 */
export function gripOnAxis(centre: Vec3, axis: Vec3, { camera, pixel }: Sight): Vec3 | undefined {
  // The axis on screen, as the line a·x + b·y + c = 0 about the middle of the frame, with y up.
  const [halfWidth, halfHeight] = [camera.width / 2, camera.height / 2];
  const [x, y, , w] = toClip(camera, centre);
  const [dx, dy, dw] = [0, 1, 3].map((row) => vec3d.dot(clipGradient(camera, row), axis));
  const [a, b, c] = vec3d.cross([x * halfWidth, y * halfHeight, w], [dx * halfWidth, dy * halfHeight, dw]);
  const aside = (a * (pixel[0] - halfWidth) + b * (halfHeight - pixel[1]) + c) / (a * a + b * b);
  const ray = rayThrough(camera, pixel[0] - aside * a, pixel[1] + aside * b);

  const across = vec3d.cross(axis, ray.dir);
  const sineSquared = vec3d.lengthSq(across);
  if (!(sineSquared >= sinDegrees(GRAZING_DEGREES) ** 2)) return undefined;
  const origin = vec3d.subtract(ray.origin, centre);
  if (camera.perspective && vec3d.dot(vec3d.cross(origin, axis), across) <= 0) return undefined;
  return vec3d.scale(axis, vec3d.dot(vec3d.cross(origin, ray.dir), across) / sineSquared, [0, 0, 0] as Vec3);
}
