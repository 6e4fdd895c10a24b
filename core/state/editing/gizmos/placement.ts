import { mat4d, vec3d } from "wgpu-matrix";
import type { GizmoRecord, Handle, Pose, Vec3 } from "../../../format/types.ts";
import { blocksPerPixel, type Camera, project, rayThrough } from "../../../base/math/camera.ts";
import { unitVector } from "../../../base/math/pose.ts";
import { basisOf } from "../../../format/shapes/pieces/placement.ts";

/** A gizmo as it is now. */
export interface Gizmo {
  readonly owner: string;
  readonly id: number;
  readonly mode: GizmoRecord["mode"];
  readonly space: "world" | "local";
  /** The length of an axis, and the radius of a ring, in pixels. */
  readonly size: number;
  readonly snap?: number;
  pose: Pose;
}

/** A gizmo as one camera sees it. Directions are in world space and have length 1. */
export interface Placement {
  /** The gizmo's size in blocks. */
  readonly unit: number;
  readonly axes: readonly Vec3[];
  /** From the gizmo along its line of sight, toward the camera. */
  readonly toCamera: Vec3;
  /** The screen's right, up and normal. */
  readonly screen: readonly Vec3[];
}

/** The axis that a handle runs along or, for a plane, is at right angles to. */
export const AXIS_OF: Readonly<Record<Exclude<Handle, "view">, number>> = { x: 0, y: 1, z: 2, yz: 0, zx: 1, xy: 2 };

export function isAxis(handle: Handle): handle is "x" | "y" | "z" {
  return handle.length === 1;
}

export function sinDegrees(degrees: number): number {
  return Math.sin(degrees * Math.PI / 180);
}

/** The two axes at right angles to one, in right-handed order. */
export function otherAxes(axes: readonly Vec3[], axis: number): [Vec3, Vec3] {
  return [axes[(axis + 1) % 3], axes[(axis + 2) % 3]];
}

/** A scale acts along the gizmo's own axes, because a transform cannot hold any other. */
export function axesOf({ mode, space }: Gizmo, { rotation }: Pose): Vec3[] {
  const { x, y, z } = basisOf({ rotation: space === "local" || mode === "scale" ? rotation : null });
  return [x, y, z];
}

/** Nothing when the gizmo's centre lies outside the near and far planes. */
export function place(gizmo: Gizmo, camera: Camera): Placement | undefined {
  const centre = gizmo.pose.translation;
  const shown = project(camera, centre);
  if (!shown) return undefined;
  return {
    unit: gizmo.size * blocksPerPixel(camera, centre),
    axes: axesOf(gizmo, gizmo.pose),
    toCamera: unitVector(vec3d.negate(rayThrough(camera, shown[0], shown[1]).dir)),
    screen: screenAxes(camera),
  };
}

function screenAxes(camera: Camera): Vec3[] {
  const eyeFromClip = mat4d.inverse(camera.clipFromEye);
  const [right, up] = [0, 1].map((axis) => unitVector(mat4d.getAxis(eyeFromClip, axis)));
  return [right, up, unitVector(vec3d.cross(right, up))];
}
