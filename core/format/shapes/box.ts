import * as z from "zod";
import { errorAt, type Finding } from "../../base/finding.ts";
import { vec3 } from "../values.ts";
import type { Vec3 } from "../types.ts";
import type { Bounds } from "../../base/math/bounds.ts";
import type { Geometry } from "./geometry.ts";
import { type Cost, shapeKind } from "./kind.ts";

export const BOX_COST: Cost = { segments: 12, faceTriangles: 12, spriteTriangles: 0 };

// Corners are numbered by bits: 1 is the high side of x, 2 of y, 4 of z.
export const BOX_EDGES = [[0, 1], [2, 3], [4, 5], [6, 7], [0, 2], [1, 3], [4, 6], [5, 7], [0, 4], [1, 5], [2, 6], [
  3,
  7,
]];
const FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

export function boxCorners({ min, max }: Bounds): Vec3[] {
  const corners: Vec3[] = [];
  for (let bits = 0; bits < 8; bits++) {
    corners[bits] = [(bits & 1 ? max : min)[0], (bits & 2 ? max : min)[1], (bits & 4 ? max : min)[2]];
  }
  return corners;
}

/**
 * Lowers any hexahedron whose corners are in the order of {@linkcode boxCorners}. A first frame lowers thousands before
 * the optimiser has run, and iterators are slow until then.
 */
export function lowerCorners(corners: readonly ArrayLike<number>[], out: Geometry): void {
  for (let at = 0; at < BOX_EDGES.length; at++) out.segment(corners[BOX_EDGES[at][0]], corners[BOX_EDGES[at][1]]);
  for (let at = 0; at < FACES.length; at++) {
    const face = FACES[at];
    out.quad(corners[face[0]], corners[face[1]], corners[face[2]], corners[face[3]]);
  }
}

export function invertedBounds({ min, max }: Bounds): Finding | undefined {
  const axis: number = min[0] > max[0] ? 0 : min[1] > max[1] ? 1 : min[2] > max[2] ? 2 : -1;
  if (axis < 0) return undefined;
  return errorAt(
    [],
    "inverted-geometry",
    `\`min\` is above \`max\` on ${"xyz"[axis]}: ${min[axis]} > ${max[axis]}`,
    "take the smaller of the two corners on each axis for `min`, and the larger for `max`",
  );
}

export const box = shapeKind({
  schema: z.strictObject({
    kind: z.literal("box"),
    min: vec3.describe("The low corner, in blocks."),
    max: vec3.describe("The high corner, in blocks. It is not below `min` on any axis."),
  }).describe("A box between two corners. It is the only kind that rays hit."),
  check: invertedBounds,
  cost: () => BOX_COST,
  lower: (shape, out) => lowerCorners(boxCorners(shape), out),
});
