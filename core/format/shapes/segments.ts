import * as z from "zod";
import { errorAt } from "../../base/finding.ts";
import type { SegmentsShape } from "../types.ts";
import { vec3 } from "../values.ts";
import { costOf, shapeKind } from "./kind.ts";
import { packedGeometry } from "./packed.ts";

/** V8 makes a list that is grown much further into a slow table. */
const MAX_GROWTH = 1 << 24;

function countOf(shape: SegmentsShape): number {
  const packed = packedGeometry(shape);
  return packed ? packed.segments.length / 6 : shape.points.length / 2;
}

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
  cost: (shape) => costOf(countOf(shape)),
  lower({ points }, out) {
    const { segments } = out;
    let at = segments.length;
    // Grown once: a game may give a long list anew for every frame.
    segments.length += Math.min(3 * points.length, MAX_GROWTH);
    for (let index = 0; index < points.length; index++) {
      const point = points[index];
      segments[at++] = point[0];
      segments[at++] = point[1];
      segments[at++] = point[2];
    }
  },
});
