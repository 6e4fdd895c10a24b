import * as z from "zod";
import { bezierPoint } from "../../../base/math/vectors.ts";
import { errorAt } from "../../../base/finding.ts";
import type { BezierShape, Vec3 } from "../../types.ts";
import { vec3 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { resolutionOf } from "../pieces/ring.ts";

const MAX_STEPS_PER_PIECE = 256;
/** A curve is lowered whole, at up to 256 segments for three points. */
const MAX_POINTS = 1024;

function degreeOf({ points }: BezierShape): number {
  return points.length === 3 ? 2 : 3;
}

export const bezier = shapeKind({
  schema: z.strictObject({
    kind: z.literal("bezier"),
    points: z.array(vec3).max(MAX_POINTS).describe(
      "Its control points, in blocks: 3 for a quadratic curve, or 4 for a cubic one and 3 more for each further piece, up to 1,024.",
    ),
    resolution: z.int().min(1).max(MAX_STEPS_PER_PIECE).nullish().describe(
      "How many segments each piece has, from 1 to 256. Default: 32.",
    ),
  }).describe("A Bézier curve."),
  check({ points: { length } }) {
    if (length === 3 || (length > 3 && length % 3 === 1)) return undefined;
    const message = `a Bézier curve needs 3 points, or 4, 7, 10 and so on, and this has ${length}`;
    return errorAt(["points"], "point-count", message, "each piece starts at the last point of the one before it");
  },
  cost: (shape) => costOf((shape.points.length - 1) / degreeOf(shape) * resolutionOf(shape)),
  lower(shape, out) {
    const { points } = shape, degree = degreeOf(shape), steps = resolutionOf(shape);
    const curve: Vec3[] = [];
    for (let first = 0; first < points.length - 1; first += degree) {
      const controls = points.slice(first, first + degree + 1);
      for (let step = 0; step < steps; step++) curve.push(bezierPoint(controls, step / steps));
    }
    curve.push(points.at(-1)!);
    out.curve(curve);
  },
});
