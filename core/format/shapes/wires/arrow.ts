/** An arrow, and the three that show a set of axes. */
import { vec3d } from "wgpu-matrix";
import * as z from "zod";
import type { LiteralColor, Vec3 } from "../../types.ts";
import { f32, vec3 } from "../../values.ts";
import { isZero } from "../../../base/math/pose.ts";
import type { Geometry } from "../geometry.ts";
import { costOf, shapeKind } from "../kind.ts";
import { AXIS_COLORS } from "../pieces/colors.ts";
import { basisOf, checkLengths, placement, pointIn } from "../pieces/placement.ts";
import { lowerSurface } from "../pieces/surface.ts";

const TIP_SHARE = 0.1;
const BARBS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** The head at `tip` of an arrow from `tail`: four barbs at 45° to the shaft. It returns their ends. */
function lowerHead(tail: Vec3, tip: Vec3, out: Geometry, length?: number | null, color?: LiteralColor): Vec3[] {
  const shaft = vec3d.subtract(tip, tail, [0, 0, 0] as Vec3), isPoint = isZero(shaft);
  const reach = isPoint ? 0 : (length ?? TIP_SHARE * vec3d.length(shaft)) * Math.SQRT1_2;
  const basis = basisOf({ center: tip, normal: isPoint ? undefined : shaft });
  const ends = BARBS.map(([x, y]) => pointIn(basis, x * reach, y * reach, -reach));
  for (const end of ends) out.segment(tip, end, color);
  return ends;
}

export const arrow = shapeKind({
  schema: z.strictObject({
    kind: z.literal("arrow"),
    start: vec3.describe("Its tail, in blocks."),
    end: vec3.describe("Its tip, in blocks."),
    tip_length: f32.nullish().describe("The length of each barb, in blocks. Default: a tenth of the arrow's length."),
    double_ended: z.boolean().nullish().describe("Whether it has a head at `start` too. Default: false."),
  }).describe("A line with a head of four barbs. Filled, the head is a pyramid."),
  check: checkLengths("tip_length"),
  cost: ({ double_ended }) => double_ended ? costOf(9, 8) : costOf(5, 4),
  lower({ start, end, tip_length, double_ended }, out) {
    out.segment(start, end);
    lowerSurface([[end], lowerHead(start, end, out, tip_length)], out);
    if (double_ended) lowerSurface([[start], lowerHead(end, start, out, tip_length)], out);
  },
});

export const axes = shapeKind({
  schema: z.strictObject({
    kind: z.literal("axes"),
    ...placement.shape,
    length: f32.describe("The length of each arrow, in blocks."),
  }).describe("Three arrows from a point: red along its own x, green along y and blue along z."),
  check: checkLengths("length"),
  cost: () => costOf(15),
  lower(shape, out) {
    const { center, x, y, z } = basisOf(shape);
    [x, y, z].forEach((axis, at) => {
      const tip = vec3d.addScaled(center, axis, shape.length, [0, 0, 0] as Vec3);
      out.segment(center, tip, AXIS_COLORS[at]);
      lowerHead(center, tip, out, undefined, AXIS_COLORS[at]);
    });
  },
});
