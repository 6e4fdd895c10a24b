import * as z from "zod";
import type { Vec3 } from "../../types.ts";
import { f32 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import {
  countSideLines,
  domeRows,
  domeTriangles,
  lowerSideLines,
  ringAt,
  solid,
  solidResolution,
} from "../pieces/lathe.ts";
import { basisOf, checkLengths, placement, pointIn } from "../pieces/placement.ts";
import { arcPoints, CLOSED, resolutionOf, stepsFor } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

export const capsule = shapeKind({
  schema: z.strictObject({
    kind: z.literal("capsule"),
    ...placement.shape,
    radius: f32.describe("The radius of its rings, in blocks."),
    half_height: f32.describe("From its centre to each ring, in blocks."),
    caps: z.boolean().nullish().describe("Whether its ends are rounded, with two half rings each. Default: false."),
    resolution: solidResolution,
    solid,
  }).describe("Two rings along its own y, and four lines that join them."),
  check: checkLengths("radius", "half_height"),
  cost(shape) {
    const resolution = resolutionOf(shape);
    const inCaps = shape.caps ? 4 * stepsFor(1 / 2, resolution) : 0;
    const perEnd = shape.caps ? domeTriangles(resolution) : resolution;
    return costOf(2 * resolution + countSideLines(resolution) + inCaps, shape.solid ? 2 * (resolution + perEnd) : 0);
  },
  lower(shape, out) {
    const { radius, half_height } = shape, basis = basisOf(shape), resolution = resolutionOf(shape);
    const [upper, lower] = [half_height, -half_height].map((height) => ringAt(basis, height, radius, resolution));
    out.curve(upper, CLOSED);
    out.curve(lower, CLOSED);
    lowerSideLines(lower, upper, out);
    if (shape.solid && out.keepsFaces) {
      const end = (side: -1 | 1, rim: Vec3[]) =>
        shape.caps
          ? domeRows(basis, side * half_height, radius, side, resolution)
          : [rim, [pointIn(basis, 0, side * half_height)]];
      lowerSurface([...end(-1, lower).reverse(), ...end(1, upper)], out);
    }
    if (!shape.caps) return;
    const steps = stepsFor(1 / 2, resolution);
    for (const across of [basis.x, basis.z]) {
      out.curve(arcPoints(pointIn(basis, 0, half_height), across, basis.y, radius, 0, 0.5, steps));
      out.curve(arcPoints(pointIn(basis, 0, -half_height), across, basis.y, radius, 0.5, 1, steps));
    }
  },
});
