import * as z from "zod";
import type { RectangleShape, Vec3 } from "../../types.ts";
import { f32 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { basisOf, checkLengths, FLAT, pointIn, vec2 } from "../pieces/placement.ts";
import { arcPoints, CLOSED, MAX_RESOLUTION, RING_SEGMENTS } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

/** The sides of x and y that each corner is on, anticlockwise. */
const CORNERS = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

function stepsPerCorner({ resolution }: RectangleShape): number {
  return resolution ?? RING_SEGMENTS / 4;
}

export const rectangle = shapeKind({
  schema: z.strictObject({
    kind: z.literal("rectangle"),
    ...FLAT,
    size: vec2.describe("Its whole size along its own x and along its own y, in blocks."),
    corner_radius: f32.nullish().describe(
      "Rounds its corners, in blocks. More than half the shorter side acts as that half. Default: 0.",
    ),
    resolution: z.int().min(1).max(MAX_RESOLUTION / 4).nullish().describe(
      "How many segments each round corner has, from 1 to 256. Default: 8.",
    ),
  }).describe("A rectangle in its own xy plane."),
  check: checkLengths("size", "corner_radius"),
  cost(shape) {
    const points = 4 * (stepsPerCorner(shape) + 1);
    return shape.corner_radius ? costOf(points, points) : costOf(4, 2);
  },
  lower(shape, out) {
    const basis = basisOf(shape), [halfX, halfY] = shape.size.map((side) => side / 2);
    const radius = Math.min(shape.corner_radius ?? 0, halfX, halfY);
    const corners = CORNERS.map(([x, y]) => pointIn(basis, x * (halfX - radius), y * (halfY - radius)));
    if (!shape.corner_radius) {
      out.curve(corners, CLOSED);
      return out.quad(...corners as [Vec3, Vec3, Vec3, Vec3]);
    }
    const outline = corners.flatMap((corner, at) =>
      arcPoints(corner, basis.x, basis.y, radius, at / 4, (at + 1) / 4, stepsPerCorner(shape))
    );
    out.curve(outline, CLOSED);
    lowerSurface([[basis.center], outline], out);
  },
});
