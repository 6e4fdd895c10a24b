import { mat4d, quatd, vec3d } from "wgpu-matrix";
import type { Quat, Vec3 } from "./vectors.ts";

/** What the maths needs of the format's `Transform`. */
interface Transform {
  translation?: Vec3 | null;
  rotation?: Quat | null;
  scale?: Vec3 | null;
}

export const ORIGIN: Vec3 = [0, 0, 0];
export const NO_ROTATION: Quat = [0, 0, 0, 1];
export const UNIT_SCALE: Vec3 = [1, 1, 1];

const unitRotation = quatd.create();

/** Scales a vector or quaternion to length 1. Unlike the library's, it is right for any length that is not 0. */
export function normalized<Out extends ArrayLike<number>>(value: ArrayLike<number>, into: Out): Out {
  const out = into as ArrayLike<number> as number[];
  let largest = 0;
  for (let i = 0; i < value.length; i++) largest = Math.max(largest, Math.abs(value[i]));
  let squares = 0;
  for (let i = 0; i < value.length; i++) squares += (out[i] = value[i] / largest) * out[i];
  const length = Math.sqrt(squares);
  for (let i = 0; i < value.length; i++) out[i] /= length;
  return into;
}

export function unitVector(vector: ArrayLike<number>): Vec3 {
  return normalized(vector, [0, 0, 0]);
}

export function isZero(value: readonly number[]): boolean {
  for (let i = 0; i < value.length; i++) if (value[i] !== 0) return false;
  return true;
}

/** The column-major matrix of a transform, with its translation taken relative to `origin`. */
export function poseMatrix(
  transform: Transform | null | undefined,
  origin: ArrayLike<number> = ORIGIN,
  out: Float64Array = mat4d.create(),
): Float64Array {
  if (transform?.rotation) mat4d.fromQuat(normalized(transform.rotation, unitRotation), out);
  else mat4d.identity(out);
  if (transform?.scale) mat4d.scale(out, transform.scale, out);
  const translation = transform?.translation ?? ORIGIN;
  for (let axis = 0; axis < 3; axis++) out[12 + axis] = translation[axis] - origin[axis];
  return out;
}

/** Takes a point from a node's own space to the world. */
export function toWorld(transform: Transform | null | undefined, point: Vec3): Vec3 {
  return vec3d.transformMat4(point, poseMatrix(transform), [0, 0, 0] as Vec3);
}
