/** The free camera: it looks at a target from a distance, with +Y up. All of it is f64, so it is exact far out too. */
import { mat4d, quatd, vec3d } from "wgpu-matrix";
import type { CameraSpec, Quat, Size, Vec3 } from "../../core/format/types.ts";
import { createCamera } from "../../core/format/create_camera.ts";
import type { Bounds } from "../../core/base/math/bounds.ts";
import { type Camera, clipGradient, focalLength, rayThrough } from "../../core/base/math/camera.ts";
import { toWorld } from "../../core/base/math/pose.ts";

export interface Orbit {
  readonly target: Vec3;
  /** In radians. At 0 the camera looks along −Z, and a positive pitch looks down. */
  readonly yaw: number;
  readonly pitch: number;
  readonly distance: number;
  /** The blocks that the picture spans, from top to bottom, at the target. */
  readonly span: number;
  readonly perspective: boolean;
  /** Left and right are swapped, as in a left-handed engine. */
  readonly mirrored?: boolean;
}

export const OVERVIEW: Orbit = { target: [0, 0, 0], yaw: 0.6, pitch: 0.45, distance: 10, span: 10, perspective: true };

const SPAN_RANGE = { min: 1e-3, max: 1e10 };
const FITTING_MARGIN = 1.1;

/** The camera's own axes, set at its target. */
function poseOf({ target, yaw, pitch }: Orbit): { translation: Vec3; rotation: Quat } {
  return { translation: target, rotation: quatd.fromEuler(-pitch, yaw, 0, "yxz", [0, 0, 0, 1] as Quat) };
}

/** The orbit that sees what a camera sees, less any roll, with its target `distance` ahead. */
export function orbitFrom(camera: Camera, distance: number): Orbit {
  const { origin, dir } = rayThrough(camera, camera.width / 2, camera.height / 2);
  const target = vec3d.addScaled(origin, dir, distance, [0, 0, 0] as Vec3);
  const [across, up] = [0, 1].map((row) => clipGradient(camera, row));
  // A picture that is only upside down is turned upright, not mirrored.
  const mirrored = vec3d.dot(vec3d.cross(across, up), dir) > 0 && up[1] > -1e-6;
  const right = mirrored ? vec3d.negate(across) : across;
  // Straight up or down, only the picture's own right side tells which way the camera is turned.
  const isVertical = Math.hypot(dir[0], dir[2]) < 1e-6;
  return {
    target,
    yaw: isVertical ? Math.atan2(-right[2], right[0]) : Math.atan2(-dir[0], -dir[2]),
    pitch: Math.atan2(-dir[1], Math.hypot(dir[0], dir[2])),
    distance,
    span: camera.height / focalLength(camera) *
      (camera.perspective ? distance * vec3d.dot(clipGradient(camera, 3), dir) : camera.clipFromEye[15]),
    perspective: camera.perspective,
    ...mirrored && { mirrored },
  };
}

/** Its planes are wide apart, so that it shows what the recorded ones cut off. */
export function cameraOf(orbit: Orbit, size: Size): CameraSpec {
  const spec = poseAndLensOf(orbit);
  if (!orbit.mirrored) return spec;
  const { eye, clipFromEye } = createCamera(spec, size);
  const projection = [...mat4d.multiply(mat4d.scaling([-1, 1, 1]), clipFromEye)];
  return { origin: eye, view: [...mat4d.identity()], projection, clip: "reversed" };
}

function poseAndLensOf(orbit: Orbit): CameraSpec {
  const { distance, span } = orbit;
  const pose = poseOf(orbit);
  return {
    position: toWorld(pose, [0, 0, distance]),
    rotation: pose.rotation,
    near: Math.min(0.1, distance / 100),
    ...orbit.perspective
      ? { fov_y: 2 * Math.atan(span / 2 / distance) * 180 / Math.PI }
      : { ortho_height: span, far: Math.max(4096, 4 * distance) },
  };
}

function unmirrored({ mirrored }: Orbit, right: number): number {
  return mirrored ? -right : right;
}

/** As a drag turns it. Both steps are in heights of the picture. */
export function turned(orbit: Orbit, right: number, down: number): Orbit {
  const pitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, orbit.pitch + down * Math.PI));
  return { ...orbit, yaw: (orbit.yaw - unmirrored(orbit, right) * Math.PI) % (2 * Math.PI), pitch };
}

/** What is at the target follows the drag. Both steps are in heights of the picture. */
export function panned(orbit: Orbit, right: number, down: number): Orbit {
  const { span } = orbit;
  return { ...orbit, target: toWorld(poseOf(orbit), [-unmirrored(orbit, right) * span, down * span, 0]) };
}

/** A factor above 1 shows more. An orthographic camera never moves in, which would only cut things off. */
export function zoomed(orbit: Orbit, factor: number): Orbit {
  const span = Math.max(SPAN_RANGE.min, Math.min(SPAN_RANGE.max, orbit.span * factor));
  const distance = orbit.perspective ? orbit.distance * span / orbit.span : Math.max(orbit.distance, span);
  return { ...orbit, span, distance };
}

/** Looks the same way, and has all of `bounds` in a picture that is `aspect` times as wide as it is high. */
export function fitted(orbit: Orbit, { min, max }: Bounds, aspect: number): Orbit {
  if (!(min[0] <= max[0])) return orbit;
  const diameter = FITTING_MARGIN * (vec3d.distance(min, max) || 1);
  const narrow = Math.min(1, aspect);
  const slope = orbit.perspective ? narrow * orbit.span / 2 / orbit.distance : 0;
  const target = vec3d.midpoint(min, max, [0, 0, 0] as Vec3);
  return zoomed({ ...orbit, target }, diameter * Math.hypot(1, slope) / narrow / orbit.span);
}
