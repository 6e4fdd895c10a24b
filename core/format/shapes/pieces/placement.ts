/** What many shapes share: a centre, a rotation or a normal, and lengths. */
import { vec3d } from "wgpu-matrix";
import * as z from "zod";
import { errorAt, type Finding } from "../../../base/finding.ts";
import { named } from "../../named.ts";
import { f32, quaternion, vec3 } from "../../values.ts";
import type { CircleShape, Vec3 } from "../../types.ts";
import { isZero, ORIGIN, poseMatrix } from "../../../base/math/pose.ts";
import { planeOf } from "../sprites/plane.ts";

export const X_AXIS: Vec3 = [1, 0, 0];
export const Y_AXIS: Vec3 = [0, 1, 0];
export const Z_AXIS: Vec3 = [0, 0, 1];

export const vec2 = z.tuple([f32, f32]);
export const center = vec3.nullish().describe("Its centre, in blocks. Default: [0, 0, 0].");
export const rotation = quaternion.nullish().describe(
  "A quaternion, `[x, y, z, w]`, that turns it about its centre. Default: no rotation.",
);

export const placement = named(
  "ShapePlacement",
  z.strictObject({ center, rotation }).describe("Where a shape stands in its node's space, and how it is turned."),
);

/** The fields that place a shape that lies in its own xy plane. */
export const FLAT = {
  center,
  normal: vec3.nullish().describe(
    "The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1].",
  ),
  rotation,
};

type Placement = Pick<CircleShape, keyof typeof FLAT>;

/** A shape's centre and its own axes, in its node's space. */
export interface Basis {
  readonly center: Vec3;
  readonly x: Vec3;
  readonly y: Vec3;
  readonly z: Vec3;
}

/** With a normal, x and y are to the right and up for text that lies in the same plane. */
export function basisOf({ center, normal, rotation }: Placement): Basis {
  let axes = [X_AXIS, Y_AXIS, Z_AXIS];
  if (normal) {
    const { right, down } = planeOf({ normal })!;
    axes = [right, vec3d.negate(down), vec3d.cross(down, right)].map(([x, y, z]) => [x, y, z]);
  }
  if (rotation) {
    const turn = poseMatrix({ rotation });
    axes = axes.map((axis) => vec3d.transformMat4(axis, turn, [0, 0, 0] as Vec3));
  }
  return { center: center ?? ORIGIN, x: axes[0], y: axes[1], z: axes[2] };
}

/** A point of a shape's own space, in its node's. */
export function pointIn({ center, x, y, z }: Basis, a: number, b: number, c = 0): Vec3 {
  return [
    center[0] + a * x[0] + b * y[0] + c * z[0],
    center[1] + a * x[1] + b * y[1] + c * z[1],
    center[2] + a * x[2] + b * y[2] + c * z[2],
  ];
}

/** The basis with each axis multiplied by a factor. */
export function stretched({ center, x, y, z }: Basis, [a, b, c = 1]: readonly number[]): Basis {
  const times = (axis: Vec3, factor: number): Vec3 => [axis[0] * factor, axis[1] * factor, axis[2] * factor];
  return { center, x: times(x, a), y: times(y, b), z: times(z, c) };
}

type Lengths = number | readonly number[] | null | undefined;

/** The error for a negative number under one of `keys`, or for a normal of length 0. */
export function checkLengths<Key extends string>(
  ...keys: Key[]
): (shape: { readonly kind: string; readonly normal?: Vec3 | null } & { readonly [K in Key]?: Lengths }) =>
  | Finding
  | undefined {
  return (shape) => {
    for (const key of keys) {
      const lengths: Lengths = shape[key];
      const least = typeof lengths === "number" ? lengths : Math.min(...lengths ?? []);
      if (least < 0) return errorAt([key], "inverted-geometry", `\`${key}\` must not be negative, and has ${least}`);
    }
    if (shape.normal && isZero(shape.normal)) {
      return errorAt(["normal"], "direction", "`normal` has length 0", "the ground's is [0, 1, 0]");
    }
  };
}
