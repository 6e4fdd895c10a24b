/**
 * Cameras. Either form in a record becomes an eye in f64 and one matrix that takes a point, less the eye, to reversed-Z
 * clip space. Nothing downstream knows which form it was, and nothing large is ever rounded to f32.
 */
import { mat4d, vec3d, vec4d } from "wgpu-matrix";
import { errorAt, type Finding } from "../finding.ts";
import type { CameraSpec, Size } from "../../format/camera.ts";
import type { Vec3 } from "../../format/values.ts";
import { isZero, normalized, ORIGIN, poseMatrix } from "./pose.ts";

const DEFAULT_FOV_Y = 70;
const DEFAULT_NEAR = 0.1;
const DEFAULT_ORTHO_FAR = 4096;
const LENS_AND_POSE = ["position", "rotation", "look_at", "fov_y", "ortho_height", "near", "far"] as const;

/** A camera that is ready to project. */
export interface Camera {
  readonly width: number;
  readonly height: number;
  readonly eye: Vec3;
  readonly perspective: boolean;
  /** Column-major. Takes a world point less `eye` to clip space, where 0 ≤ z ≤ w lies between far and near. */
  readonly clipFromEye: Float64Array;
  /** How far the world, but no overlay, is moved: pixels right and down. */
  readonly jitter: readonly [number, number];
}

/** A half-line, with a direction of length 1. */
export interface Ray {
  readonly origin: Vec3;
  readonly dir: Vec3;
}

/** Why a camera that fits the schema still describes no view, if so. Paths start at the camera. */
export function cameraFault(spec: CameraSpec): Finding | undefined {
  const fault = (key: keyof CameraSpec, message: string) => errorAt([key], "camera", message);
  if (spec.view || spec.projection) {
    if (!spec.view) return fault("projection", "a camera with `projection` needs `view` too");
    if (!spec.projection) return fault("view", "a camera with `view` needs `projection` too");
    const extra = LENS_AND_POSE.find((key) => spec[key] != null);
    if (extra) return fault(extra, `a camera takes \`${extra}\` or its own \`view\` and \`projection\`, not both`);
    const inverse = mat4d.inverse(mat4d.multiply(spec.projection, spec.view));
    return inverse.every(Number.isFinite) ? undefined : fault("projection", "`projection` × `view` has no inverse");
  }
  if (spec.origin) return fault("origin", "`origin` goes with `view` and `projection`; this camera needs `position`");
  if (spec.rotation && spec.look_at) return fault("look_at", "a camera takes `rotation` or `look_at`, not both");
  if (spec.fov_y && spec.ortho_height) {
    return fault("ortho_height", "a camera takes `fov_y` or `ortho_height`, not both");
  }
  if (spec.rotation && isZero(spec.rotation)) return fault("rotation", "the camera's rotation has length 0");
  if (spec.look_at && vec3d.equals(spec.look_at, spec.position ?? ORIGIN)) {
    return fault("look_at", "`look_at` is the camera's own position");
  }
  const { near, far } = planesOf(spec);
  if (near >= far) return fault(spec.far ? "far" : "near", `\`near\` is ${near}, and must be below \`far\`, ${far}`);
}

/** Builds the camera of a spec in which {@linkcode cameraFault} finds nothing. */
export function createCamera(spec: CameraSpec, [width, height]: Size): Camera {
  const jitter = spec.jitter ?? [0, 0];
  if (spec.view && spec.projection) {
    return { width, height, jitter, ...fromMatrices(spec.view, spec.projection, spec.origin ?? ORIGIN) };
  }
  const eye = spec.position ?? ORIGIN;
  const orientation = spec.look_at ? lookingAlong(vec3d.subtract(spec.look_at, eye)) : poseMatrix(spec);
  const clipFromEye = mat4d.multiply(projectionOf(spec, width / height), mat4d.transpose(orientation));
  return { width, height, jitter, eye, perspective: !spec.ortho_height, clipFromEye };
}

function planesOf(spec: CameraSpec): { near: number; far: number } {
  return { near: spec.near ?? DEFAULT_NEAR, far: spec.far ?? (spec.ortho_height ? DEFAULT_ORTHO_FAR : Infinity) };
}

function projectionOf(spec: CameraSpec, aspect: number): Float64Array {
  const { near, far } = planesOf(spec);
  if (!spec.ortho_height) {
    return mat4d.perspectiveReverseZ((spec.fov_y ?? DEFAULT_FOV_Y) * Math.PI / 180, aspect, near, far);
  }
  const top = spec.ortho_height / 2;
  return mat4d.ortho(-top * aspect, top * aspect, -top, top, far, near);
}

function lookingAlong(direction: Float64Array): Float64Array {
  const [x, y, z] = normalized(direction, direction);
  const back = [-x, -y, -z];
  // Straight up or down, +X stays to the right.
  const right = x === 0 && z === 0 ? [1, 0, 0] : normalized([-z, 0, x], [0, 0, 0]);
  return Float64Array.of(...right, 0, ...vec3d.cross(back, right), 0, ...back, 0, 0, 0, 0, 1);
}

function fromMatrices(
  view: number[],
  projection: number[],
  origin: Vec3,
): Pick<Camera, "eye" | "perspective" | "clipFromEye"> {
  const clipFromOrigin = mat4d.multiply(projection, view);
  const perspective = !isZero([clipFromOrigin[3], clipFromOrigin[7], clipFromOrigin[11]]);
  // Where all sight lines meet or, when they never do, the middle of the near plane.
  const [x, y, z, w] = vec4d.transformMat4([0, 0, 1, perspective ? 0 : 1], mat4d.inverse(clipFromOrigin));
  const eye = vec3d.add(origin, [x / w, y / w, z / w], [0, 0, 0] as Vec3);
  return { eye, perspective, clipFromEye: mat4d.translate(clipFromOrigin, vec3d.subtract(eye, origin)) };
}

/** The camera that the world is drawn with: this one, moved by its jitter. */
export function jittered(camera: Camera): Camera {
  const [right, down] = camera.jitter;
  const shift = mat4d.translation([2 * right / camera.width, -2 * down / camera.height, 0]);
  return { ...camera, jitter: [0, 0], clipFromEye: mat4d.multiply(shift, camera.clipFromEye) };
}

/** A world point in clip space. */
export function toClip(camera: Camera, point: ArrayLike<number>): Float64Array {
  const { eye } = camera;
  return vec4d.transformMat4([point[0] - eye[0], point[1] - eye[1], point[2] - eye[2], 1], camera.clipFromEye);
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
  // Depth 0 is avoided: with no far plane it lies at infinity.
  const onNearPlane = vec3d.transformMat4([x, y, 1], eyeFromClip);
  const dir: Vec3 = [0, 0, 0];
  if (camera.perspective) return { origin: [...camera.eye], dir: normalized(onNearPlane, dir) };
  normalized(vec3d.negate(mat4d.getAxis(eyeFromClip, 2)), dir);
  const inEyePlane = vec3d.addScaled(onNearPlane, dir, -vec3d.dot(onNearPlane, dir));
  return { origin: vec3d.add(camera.eye, inEyePlane, [0, 0, 0] as Vec3), dir };
}

/** How far clip-space coordinate `row` (x, y, z, w as 0 to 3) moves for a step of one block along each world axis. */
export function clipGradient({ clipFromEye: m }: Camera, row: number): Vec3 {
  return [m[row], m[4 + row], m[8 + row]];
}

/** The pixels that one block spans where clip w is 1: at distance 1, or anywhere if orthographic. */
export function focalLength(camera: Camera): number {
  return vec3d.length(clipGradient(camera, 1)) * camera.height / 2;
}

/** The size, in blocks, of one pixel at a world point. */
export function blocksPerPixel(camera: Camera, point: ArrayLike<number>): number {
  return Math.abs(toClip(camera, point)[3]) / focalLength(camera);
}
