/**
 * A camera is an eye in f64 and one matrix that takes a point, less the eye, to reversed-Z clip space. So nothing large
 * is ever rounded to f32.
 */
import { mat4d, vec3d, vec4d } from "wgpu-matrix";
import type { Vec3 } from "./vectors.ts";
import type { Clip } from "./clip.ts";
import { normalized } from "./pose.ts";

/** A camera that is ready to project. */
export interface Camera {
  /** Of the picture, in pixels. */
  readonly width: number;
  /** Of the picture, in pixels. */
  readonly height: number;
  /** Physical pixels for each logical one. Positions are in physical pixels, and a size that is given in pixels is logical. */
  readonly pixelRatio: number;
  /** Where it is in the world, in blocks. */
  readonly eye: Vec3;
  /** False if it is orthographic. */
  readonly perspective: boolean;
  /** Column-major. Takes a world point less `eye` to clip space, where 0 ≤ z ≤ w lies between far and near. */
  readonly clipFromEye: Float64Array;
  /** How the engine stores depth. `clipFromEye`, and every depth that comes from it, is reversed whatever this is. */
  readonly clip: Clip;
  /** How far the world, but no overlay, is moved: pixels right and down. */
  readonly jitter: readonly [number, number];
}

/** A half-line, with a direction of length 1. */
export interface Ray {
  /** Where it starts, in blocks. */
  readonly origin: Vec3;
  /** Which way it goes. */
  readonly dir: Vec3;
}

/** The camera that the world is drawn with: this one, moved by its jitter. */
export function jittered(camera: Camera): Camera {
  const [right, down] = camera.jitter;
  const shift = mat4d.translation([2 * right / camera.width, -2 * down / camera.height, 0]);
  return { ...camera, jitter: [0, 0], clipFromEye: mat4d.multiply(shift, camera.clipFromEye) };
}

/** A world point in clip space. */
export function toClip(camera: Camera, point: ArrayLike<number>): Float64Array {
  // Written out, so that a bundle with only `project` does not hold all of the matrix library.
  const { eye, clipFromEye: m } = camera;
  const x = point[0] - eye[0], y = point[1] - eye[1], z = point[2] - eye[2];
  const clip = new Float64Array(4);
  for (let row = 0; row < 4; row++) clip[row] = m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row];
  return clip;
}

/** A world point as `[column, row, depth]`, or nothing when it lies outside the near and far planes. */
export function project(camera: Camera, point: ArrayLike<number>): Vec3 | undefined {
  const [x, y, z, w] = toClip(camera, point);
  if (!(z >= 0 && z <= w)) return undefined;
  return [(1 + x / w) * camera.width / 2, (1 - y / w) * camera.height / 2, z / w];
}

/** The sight line through a position in pixels. It starts at the eye or, if orthographic, in the eye's plane. */
export function rayThrough(camera: Camera, column: number, row: number): Ray {
  const eyeFromClip = mat4d.inverse(camera.clipFromEye);
  const [x, y] = [2 * column / camera.width - 1, 1 - 2 * row / camera.height];
  // Not divided by w, which would turn the ray round where an oblique near plane passes behind the eye.
  const toNearPlane = vec4d.transformMat4([x, y, 1, 1], eyeFromClip);
  const dir: Vec3 = [0, 0, 0];
  if (camera.perspective) return { origin: [...camera.eye], dir: normalized(toNearPlane.subarray(0, 3), dir) };
  const onNearPlane = vec3d.divScalar(toNearPlane, toNearPlane[3]);
  normalized(vec3d.negate(mat4d.getAxis(eyeFromClip, 2)), dir);
  const inEyePlane = vec3d.addScaled(onNearPlane, dir, -vec3d.dot(onNearPlane, dir));
  return { origin: vec3d.add(camera.eye, inEyePlane, [0, 0, 0] as Vec3), dir };
}

/** The sight lines through the picture's corners, clockwise from the top left. */
export function cornerRays(camera: Camera): Ray[] {
  const through = (x: number, y: number) => rayThrough(camera, x * camera.width, y * camera.height);
  return [through(0, 0), through(1, 0), through(1, 1), through(0, 1)];
}

/** How far clip-space coordinate `row` (x, y, z, w as 0 to 3) moves for a step of one block along each world axis. */
export function clipGradient({ clipFromEye: m }: Camera, row: number): Vec3 {
  return [m[row], m[4 + row], m[8 + row]];
}

/** The pixels that one block spans where clip w is 1: at distance 1, or anywhere if orthographic. */
export function focalLength(camera: Camera): number {
  return vec3d.length(clipGradient(camera, 1)) * camera.height / 2;
}

/** The size, in blocks, of one logical pixel at a world point. */
export function blocksPerPixel(camera: Camera, point: ArrayLike<number>): number {
  return Math.abs(toClip(camera, point)[3]) / focalLength(camera) * camera.pixelRatio;
}
