/** Shapes that mark a point. Each reaches `size` from its centre, both ways along each axis. */
import * as z from "zod";
import { f32 } from "../../values.ts";
import type { Vec3 } from "../../types.ts";
import { ORIGIN } from "../../../base/math/pose.ts";
import { costOf, shapeKind } from "../kind.ts";
import { center, checkLengths } from "../pieces/placement.ts";

/** The low and the high tip on each axis. */
function tips(center: Vec3, size: number): Vec3[][] {
  return center.map((middle, axis) => [-size, size].map((offset) => center.with(axis, middle + offset) as Vec3));
}

export const cross = shapeKind({
  schema: z.strictObject({
    kind: z.literal("cross"),
    center,
    size: f32.describe("From its centre to a tip, in blocks."),
  }).describe("Three lines that cross at a point."),
  check: checkLengths("size"),
  cost: () => costOf(3),
  lower({ center, size }, out) {
    for (const [low, high] of tips(center ?? ORIGIN, size)) out.segment(low, high);
  },
});

export const octahedron = shapeKind({
  schema: z.strictObject({
    kind: z.literal("octahedron"),
    center,
    size: f32.describe("From its centre to a tip, in blocks."),
  }).describe("An octahedron with a tip on each axis."),
  check: checkLengths("size"),
  cost: () => costOf(12, 8),
  lower({ center, size }, out) {
    const [[left, right], poles, [back, front]] = tips(center ?? ORIGIN, size);
    for (const [from, to] of [[right, front], [front, left], [left, back], [back, right]]) {
      out.segment(from, to);
      for (const pole of poles) {
        out.segment(from, pole);
        out.triangle(from, to, pole);
      }
    }
  },
});
