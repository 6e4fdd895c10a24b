/** Reads a camera as a record gives it. Nothing downstream knows which form it had. */
import { mat4d, vec3d, vec4d } from "wgpu-matrix";
import { errorAt, type Finding } from "../base/finding.ts";
import type { Camera } from "../base/math/camera.ts";
import { type Clip, convertProjection } from "../base/math/clip.ts";
import { isZero, normalized, ORIGIN, poseMatrix } from "../base/math/pose.ts";
import type { CameraSpec, Size, Vec3 } from "./types.ts";
import { isPerspective, looksSwapped, looksTransposed, orthoDepthGrows } from "./projection.ts";

export const DEFAULT_FOV_Y = 70;
const DEFAULT_NEAR = 0.1;
const DEFAULT_ORTHO_FAR = 4096;
const MATRICES = ["view", "projection"] as const;
const LENS_AND_POSE = ["position", "rotation", "look_at", "fov_y", "ortho_height", "near", "far"] as const;

/** Why a camera that fits the schema still describes no view, if so. Paths start at the camera. */
export function cameraError(spec: CameraSpec): Finding | undefined {
  const error = (key: keyof CameraSpec, message: string, help?: string) => errorAt([key], "camera", message, help);
  if (spec.view || spec.projection) {
    if (!spec.view) return error("projection", "a camera with `projection` needs `view` too");
    if (!spec.projection) return error("view", "a camera with `view` needs `projection` too");
    const extra = LENS_AND_POSE.find((key) => spec[key] != null);
    if (extra) return error(extra, `a camera takes \`${extra}\` or its own \`view\` and \`projection\`, not both`);
    const transposed = MATRICES.filter((key) => looksTransposed(spec[key]!));
    if (transposed.length > 0) {
      const names = transposed.map((key) => `\`${key}\``).join(" and ");
      const message = `${names} ${transposed.length > 1 ? "are" : "is"} transposed: written row by row`;
      return error(transposed[0], message, "write both matrices column by column, with a translation at 12, 13 and 14");
    }
    if (looksSwapped(spec.view, spec.projection)) {
      return error("view", "`view` holds a projection, and `projection` a view", "swap them");
    }
    const inverse = mat4d.inverse(mat4d.multiply(spec.projection, spec.view));
    return inverse.every(Number.isFinite) ? undefined : error("projection", "`projection` × `view` has no inverse");
  }
  if (spec.origin) return error("origin", "`origin` goes with `view` and `projection`; this camera needs `position`");
  if (spec.rotation && spec.look_at) return error("look_at", "a camera takes `rotation` or `look_at`, not both");
  if (spec.fov_y && spec.ortho_height) {
    return error("ortho_height", "a camera takes `fov_y` or `ortho_height`, not both");
  }
  if (spec.rotation && isZero(spec.rotation)) return error("rotation", "the camera's rotation has length 0");
  if (spec.look_at && vec3d.equals(spec.look_at, spec.position ?? ORIGIN)) {
    return error("look_at", "`look_at` is the camera's own position");
  }
  const { near, far } = planesOf(spec);
  if (near <= 0 && !spec.ortho_height) {
    return error("near", `\`near\` is ${near}, and must be above 0 unless the camera is orthographic`);
  }
  if (near >= far) return error(spec.far ? "far" : "near", `\`near\` is ${near}, and must be below \`far\`, ${far}`);
}

/** Whether a camera has matrices whose depth grows with distance. */
export function depthGrows({ view, projection }: CameraSpec): boolean {
  if (!view || !projection) return false;
  // In perspective, depth is a constant plus the eye's clip z over the distance. Most projections show that z.
  if (projection[12] === 0 && projection[13] === 0 && projection[15] === 0) return projection[14] < 0;
  const clipFromOrigin = mat4d.multiply(projection, view);
  return isPerspective(clipFromOrigin) ? mat4d.inverse(clipFromOrigin)[11] < 0 : orthoDepthGrows(projection);
}

/**
 * Builds the camera of a spec in which {@linkcode cameraError} finds nothing. `headerClip` counts when the spec has no
 * `clip`. With neither, it is `reversed`, or `forward` if the projection's depth grows with distance. `ratio` is a
 * frame's `pixel_ratio`.
 */
export function createCamera(
  spec: CameraSpec,
  [width, height]: Size,
  headerClip?: Clip | null,
  ratio?: number | null,
): Camera {
  const pixelRatio = ratio ?? 1;
  const jitter = spec.jitter ?? [0, 0];
  const clip = spec.clip ?? headerClip ?? (depthGrows(spec) ? "forward" : "reversed");
  if (spec.view && spec.projection) {
    const reversed = convertProjection(spec.projection, clip, "reversed");
    return { width, height, pixelRatio, jitter, clip, ...fromMatrices(spec.view, reversed, spec.origin ?? ORIGIN) };
  }
  const eye = spec.position ?? ORIGIN;
  const orientation = spec.look_at ? lookingAlong(vec3d.subtract(spec.look_at, eye)) : poseMatrix(spec);
  const clipFromEye = mat4d.multiply(projectionOf(spec, width / height), mat4d.transpose(orientation));
  return { width, height, pixelRatio, jitter, clip, eye, perspective: !spec.ortho_height, clipFromEye };
}

export function planesOf(spec: CameraSpec): { near: number; far: number } {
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
  view: readonly number[],
  projection: readonly number[],
  origin: Vec3,
): Pick<Camera, "eye" | "perspective" | "clipFromEye"> {
  const clipFromOrigin = mat4d.multiply(projection, view);
  const perspective = isPerspective(clipFromOrigin);
  // Where all sight lines meet. When they never do, it is the middle of the near plane, or of the view's own plane
  // if `near` is negative.
  const depthAtView = projection[14] / projection[15];
  const inClipSpace = perspective ? [0, 0, 1, 0] : [0, 0, depthAtView > 0 ? Math.min(1, depthAtView) : 1, 1];
  const [x, y, z, w] = vec4d.transformMat4(inClipSpace, mat4d.inverse(clipFromOrigin));
  const eye = vec3d.add(origin, [x / w, y / w, z / w], [0, 0, 0] as Vec3);
  return { eye, perspective, clipFromEye: mat4d.translate(clipFromOrigin, vec3d.subtract(eye, origin)) };
}
