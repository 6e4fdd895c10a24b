/** A circle, and an ellipse, which is one stretched. */
import * as z from "zod";
import type { CircleShape, EllipseShape } from "../../types.ts";
import { f32 } from "../../values.ts";
import type { Geometry } from "../geometry.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import { basisOf, checkLengths, FLAT, stretched, vec2 } from "../pieces/placement.ts";
import { CLOSED, resolutionOf, ringPoints, ringResolution } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

function cost(shape: CircleShape | EllipseShape): Cost {
  return costOf(resolutionOf(shape), resolutionOf(shape));
}

function lower(shape: CircleShape | EllipseShape, out: Geometry): void {
  const radii = shape.kind === "circle" ? [shape.radius, shape.radius] : shape.half_size;
  const { center, x, y } = stretched(basisOf(shape), radii);
  const ring = ringPoints(center, x, y, 1, resolutionOf(shape));
  out.curve(ring, CLOSED);
  lowerSurface([[center], ring], out);
}

export const circle = shapeKind({
  schema: z.strictObject({
    kind: z.literal("circle"),
    ...FLAT,
    radius: f32.describe("Its radius, in blocks."),
    resolution: ringResolution,
  }).describe("A circle in its own xy plane."),
  check: checkLengths("radius"),
  cost,
  lower,
});

export const ellipse = shapeKind({
  schema: z.strictObject({
    kind: z.literal("ellipse"),
    ...FLAT,
    half_size: vec2.describe("Its radius along its own x and along its own y, in blocks."),
    resolution: ringResolution,
  }).describe("An ellipse in its own xy plane."),
  check: checkLengths("half_size"),
  cost,
  lower,
});
