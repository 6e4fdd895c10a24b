/** The fields that lay text or an image in a plane. */
import { vec3d } from "wgpu-matrix";
import { errorAt, type Finding } from "../../../base/finding.ts";
import { isZero, unitVector } from "../../../base/math/pose.ts";
import type { TextShape, Vec3 } from "../../types.ts";
import { vec3 } from "../../values.ts";
import type { Plane } from "../sprite.ts";

/** Two directions are one if the sine of their angle is less. */
const LEAST_SINE = 1e-6;

export const PLANE = {
  normal: vec3.nullish().describe(
    "Lays it in the plane with this normal, in the node's space, to be read from that side. Its sizes are then in blocks. Default: it faces the camera.",
  ),
  up: vec3.nullish().describe(
    "Where its top points, in the plane of `normal`. Default: +Y, or −Z on a floor or a ceiling.",
  ),
};

type Fields = Pick<TextShape, "normal" | "up" | "units">;

export function liesInPlane({ normal }: Fields): boolean {
  return normal != null;
}

export function checkPlane({ normal, up, units }: Fields): Finding | undefined {
  const error = (key: string, message: string, help?: string) => errorAt([key], "sprite-plane", message, help);
  if (!normal) return up ? error("up", "`up` needs a `normal`", "without one it faces the camera, upright") : undefined;
  if (isZero(normal)) return error("normal", "`normal` has length 0", "a floor's is [0, 1, 0]");
  if (up && !rightOf(up, normal)) return error("up", "`up` has no direction within the plane of `normal`");
  if (units === "pixels") return error("units", "what lies in a plane is sized in blocks", "leave out `units`");
}

export function planeOf({ normal, up }: Fields): Plane | undefined {
  if (!normal) return undefined;
  const right = rightOf(up ?? [0, 1, 0], normal) ?? rightOf([0, 0, -1], normal)!;
  return { right, down: vec3d.cross(right, unitVector(normal), [0, 0, 0]) };
}

function rightOf(up: Vec3, normal: Vec3): Vec3 | undefined {
  const right = vec3d.cross(unitVector(up), unitVector(normal));
  return vec3d.length(right) > LEAST_SINE ? unitVector(right) : undefined;
}
