import * as z from "zod";
import { errorAt } from "../../base/finding.ts";
import { vec3 } from "../values.ts";
import { segmentCost, shapeKind } from "./kind.ts";

export const segments = shapeKind({
  schema: z.strictObject({
    kind: z.literal("segments"),
    points: z.array(vec3).describe(
      "The ends of the lines, in blocks. Each pair is one line, so a path a→b→c is [a, b, b, c].",
    ),
  }).describe("Separate straight lines."),
  check({ points }) {
    if (points.length % 2 === 0) return undefined;
    return errorAt(
      ["points"],
      "odd-points",
      `a segment list needs an even number of points, and this has ${points.length}`,
      "points are taken in pairs, so a path a→b→c is [a, b, b, c]",
    );
  },
  cost: ({ points }) => segmentCost(points.length / 2),
  lower({ points }, out) {
    for (let i = 0; i < points.length; i += 2) out.segment(points[i], points[i + 1]);
  },
});
