import * as z from "zod";
import { literalColor, vec3 } from "../values.ts";
import { costOf, shapeKind } from "./kind.ts";
import { checkColorCount } from "./pieces/colors.ts";

export const polyline = shapeKind({
  schema: z.strictObject({
    kind: z.literal("polyline"),
    points: z.array(vec3).describe("The points that it passes through, in blocks. With fewer than two it is empty."),
    closed: z.boolean().nullish().describe("Whether the last point is joined to the first. Default: false."),
    colors: z.array(literalColor).nullish().describe(
      "A colour for each point, whose alpha is multiplied by the style's. Default: none, so it has the style's colour.",
    ),
  }).describe("One line through many points. It blends once at its joints, and its dashes run on through them."),
  check: ({ points, colors }) => checkColorCount(colors, points.length, "point"),
  cost: ({ points: { length }, closed }) => costOf(length < 2 ? 0 : closed ? length : length - 1),
  lower: (shape, out) => out.polyline(shape.points, shape),
});
