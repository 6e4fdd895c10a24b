import * as z from "zod";
import { errorAt } from "../../../base/finding.ts";
import { literalColor, vec3 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { checkColorCount } from "../pieces/colors.ts";

export const triangles = shapeKind({
  schema: z.strictObject({
    kind: z.literal("triangles"),
    points: z.array(vec3).describe("The vertices, in blocks."),
    indices: z.array(z.int().min(0)).nullish().describe(
      "Three places in `points` for each triangle, counted from 0. Default: each three points are one triangle.",
    ),
    colors: z.array(literalColor).nullish().describe(
      "A colour for each point, blended across each triangle. Default: the style's.",
    ),
  }).describe("Plain triangles, which are always filled and have no edges."),
  check({ points, indices, colors }) {
    const [key, corners] = indices ? ["indices", indices.length] : ["points", points.length];
    if (corners % 3 !== 0) {
      return errorAt([key], "point-count", `triangles need a multiple of 3 ${key}, and there are ${corners}`);
    }
    const at = indices?.findIndex((index) => index >= points.length) ?? -1;
    if (at < 0) return checkColorCount(colors, points.length, "point");
    const message = `there is no point ${indices![at]}, as \`points\` has ${points.length}`;
    return errorAt(["indices", at], "point-count", message, "indices count from 0");
  },
  cost: ({ points, indices }) => costOf(0, (indices ?? points).length / 3),
  lower({ points, indices, colors }, out) {
    for (let at = 0; at < (indices ?? points).length; at += 3) {
      const a = indices?.[at] ?? at, b = indices?.[at + 1] ?? at + 1, c = indices?.[at + 2] ?? at + 2;
      out.triangle(points[a], points[b], points[c], colors && [colors[a], colors[b], colors[c]]);
    }
  },
  defaultFillAlpha: 1,
});
