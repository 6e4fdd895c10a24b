/** A cylinder, and a conical frustum, which is one with ends of two sizes. */
import * as z from "zod";
import type { ConicalFrustumShape, CylinderShape } from "../../types.ts";
import { f32 } from "../../values.ts";
import type { Geometry } from "../geometry.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import {
  countSideLines,
  lowerSideLines,
  MAX_SOLID_RESOLUTION,
  ringAt,
  sideLines,
  solidResolution,
} from "../pieces/lathe.ts";
import { basisOf, checkLengths, placement, pointIn } from "../pieces/placement.ts";
import { CLOSED, resolutionOf } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

const WIRE = {
  resolution: solidResolution,
  rings: z.int().min(2).max(MAX_SOLID_RESOLUTION).nullish().describe(
    "How many rings are spread evenly from its bottom to its top, from 2 to 64. Default: 2.",
  ),
  side_lines: sideLines,
};

type Tube = CylinderShape | ConicalFrustumShape;

function sizeOf(shape: Tube): [halfHeight: number, bottomRadius: number, topRadius: number] {
  if (shape.kind === "cylinder") return [shape.half_height, shape.radius, shape.radius];
  return [shape.height / 2, shape.radius_bottom, shape.radius_top];
}

const TUBE = {
  cost(shape: Tube): Cost {
    const resolution = resolutionOf(shape);
    return costOf((shape.rings ?? 2) * resolution + countSideLines(resolution, shape.side_lines), 4 * resolution);
  },
  lower(shape: Tube, out: Geometry): void {
    const [halfHeight, bottom, top] = sizeOf(shape), basis = basisOf(shape), length = shape.rings ?? 2;
    const rings = Array.from({ length }, (_, ring) => {
      const share = ring / (length - 1);
      return ringAt(basis, (2 * share - 1) * halfHeight, bottom + share * (top - bottom), resolutionOf(shape));
    });
    const [lowest, highest] = [rings[0], rings[length - 1]];
    for (const ring of rings) out.curve(ring, CLOSED);
    lowerSideLines(lowest, highest, out, shape.side_lines);
    lowerSurface([[pointIn(basis, 0, -halfHeight)], lowest, highest, [pointIn(basis, 0, halfHeight)]], out);
  },
};

export const cylinder = shapeKind({
  schema: z.strictObject({
    kind: z.literal("cylinder"),
    ...placement.shape,
    radius: f32.describe("Its radius, in blocks."),
    half_height: f32.describe("From its centre to each end, in blocks."),
    ...WIRE,
  }).describe("A cylinder along its own y."),
  check: checkLengths("radius", "half_height"),
  ...TUBE,
});

export const conicalFrustum = shapeKind({
  schema: z.strictObject({
    kind: z.literal("conical_frustum"),
    ...placement.shape,
    radius_top: f32.describe("The radius of its end at +y, in blocks."),
    radius_bottom: f32.describe("The radius of its end at −y, in blocks."),
    height: f32.describe("From one end to the other, in blocks."),
    ...WIRE,
  }).describe("A cone with its tip cut off, along its own y."),
  check: checkLengths("radius_top", "radius_bottom", "height"),
  ...TUBE,
});
