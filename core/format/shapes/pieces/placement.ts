/** What the debug shapes share: a centre, perhaps a rotation, and lengths. */
import { errorAt, type Finding } from "../../../base/finding.ts";
import { quaternion, vec3 } from "../../values.ts";
import type { Quat, Vec3 } from "../../types.ts";
import { poseMatrix } from "../../../base/math/pose.ts";

export const X_AXIS: Vec3 = [1, 0, 0];
export const Y_AXIS: Vec3 = [0, 1, 0];
export const Z_AXIS: Vec3 = [0, 0, 1];

export const center = vec3.nullish().describe("Its centre, in blocks. Default: [0, 0, 0].");
export const rotation = quaternion.nullish().describe(
  "A quaternion, `[x, y, z, w]`, that turns it about its centre. Default: no rotation.",
);

/** Where a rotation takes the x, y and z axes. */
export function rotatedAxes(rotation: Quat | null | undefined): [Vec3, Vec3, Vec3] {
  const m = poseMatrix({ rotation });
  return [[m[0], m[1], m[2]], [m[4], m[5], m[6]], [m[8], m[9], m[10]]];
}

export function negativeLength(key: string, length: number): Finding | undefined {
  if (length < 0) return errorAt([key], "inverted-geometry", `\`${key}\` must not be negative, and has ${length}`);
}
