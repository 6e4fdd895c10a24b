import * as z from "zod";
import type { ArcShape } from "../../types.ts";
import { f32 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { basisOf, checkLengths, FLAT } from "../pieces/placement.ts";
import { arcPoints, MAX_RESOLUTION, stepsFor } from "../pieces/ring.ts";
import { lowerFan } from "../pieces/surface.ts";

function stepsOf({ resolution, angle }: ArcShape): number {
  return resolution ?? stepsFor(angle / 360);
}

export const arc = shapeKind({
  schema: z.strictObject({
    kind: z.literal("arc"),
    ...FLAT,
    radius: f32.describe("Its radius, in blocks."),
    angle: z.number().min(-360).max(360).describe(
      "How far it runs, in degrees from −360 to 360. A positive angle runs from its own x towards its own y.",
    ),
    start_angle: f32.nullish().describe("Where it starts, in degrees from its own x. Default: 0."),
    resolution: z.int().min(1).max(MAX_RESOLUTION).nullish().describe(
      "How many segments it has, from 1 to 1,024. Default: 32 for a whole turn, rounded up.",
    ),
  }).describe("A part of a circle in its own xy plane. Filled, it is a sector."),
  check: checkLengths("radius"),
  cost: (shape) => costOf(stepsOf(shape), stepsOf(shape)),
  lower(shape, out) {
    const { center, x, y } = basisOf(shape), start = (shape.start_angle ?? 0) % 360 / 360;
    const rim = arcPoints(center, x, y, shape.radius, start, start + shape.angle / 360, stepsOf(shape));
    // A whole turn has a joint where its ends meet. Two caps there would leave a bump or a crack.
    const closed = Math.abs(shape.angle) === 360 && rim.length > 2;
    out.curve(closed ? rim.slice(0, -1) : rim, { closed });
    lowerFan(center, rim, out);
  },
});
