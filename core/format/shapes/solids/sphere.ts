/** A sphere, and an ellipsoid, which is one stretched. */
import * as z from "zod";
import { f32, vec3 } from "../../values.ts";
import type { Geometry } from "../geometry.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import { domeRows, domeTriangles, solid, solidResolution } from "../pieces/lathe.ts";
import { type Basis, basisOf, center, checkLengths, placement, stretched } from "../pieces/placement.ts";
import { CLOSED, resolutionOf, ringPoints } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

function costOfBall(resolution: number, hasFaces: boolean): Cost {
  return costOf(3 * resolution, hasFaces ? 2 * domeTriangles(resolution) : 0);
}

function lowerBall(basis: Basis, radius: number, resolution: number, hasFaces: boolean, out: Geometry): void {
  const { center, x, y, z } = basis;
  for (const [u, v] of [[x, y], [x, z], [y, z]]) out.curve(ringPoints(center, u, v, radius, resolution), CLOSED);
  if (!hasFaces || !out.keepsFaces) return;
  for (const side of [-1, 1] as const) lowerSurface(domeRows(basis, 0, radius, side, resolution), out);
}

export const sphere = shapeKind({
  schema: z.strictObject({
    kind: z.literal("sphere"),
    center,
    radius: f32.describe("Its radius, in blocks."),
    resolution: solidResolution,
    solid,
  }).describe("A sphere, whose edges are three rings."),
  check: checkLengths("radius"),
  cost: (shape) => costOfBall(resolutionOf(shape), shape.solid === true),
  lower: (shape, out) => lowerBall(basisOf(shape), shape.radius, resolutionOf(shape), shape.solid === true, out),
});

export const ellipsoid = shapeKind({
  schema: z.strictObject({
    kind: z.literal("ellipsoid"),
    ...placement.shape,
    half_size: vec3.describe("Its radius along each of its own axes, in blocks."),
    resolution: solidResolution,
  }).describe("A stretched sphere, whose edges are three rings."),
  check: checkLengths("half_size"),
  cost: (shape) => costOfBall(resolutionOf(shape), true),
  lower: (shape, out) => lowerBall(stretched(basisOf(shape), shape.half_size), 1, resolutionOf(shape), true, out),
});
