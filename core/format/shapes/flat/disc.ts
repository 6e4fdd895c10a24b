import * as z from "zod";
import { errorAt } from "../../../base/finding.ts";
import { f32 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { basisOf, checkLengths, FLAT } from "../pieces/placement.ts";
import { resolutionOf, ringPoints, ringResolution } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

const checkSigns = checkLengths("radius", "inner_radius");

export const disc = shapeKind({
  schema: z.strictObject({
    kind: z.literal("disc"),
    ...FLAT,
    radius: f32.describe("Its radius, in blocks."),
    inner_radius: f32.nullish().describe("The radius of a hole in its middle, in blocks. Default: 0."),
    resolution: ringResolution,
  }).describe("A disc in its own xy plane, which is always filled and has no edges."),
  check(shape) {
    const { radius, inner_radius } = shape;
    if (!inner_radius || inner_radius <= radius) return checkSigns(shape);
    const message = `\`inner_radius\` is above \`radius\`: ${inner_radius} > ${radius}`;
    return errorAt(["inner_radius"], "inverted-geometry", message);
  },
  cost: (shape) => costOf(0, (shape.inner_radius ? 2 : 1) * resolutionOf(shape)),
  lower(shape, out) {
    const { center, x, y } = basisOf(shape);
    const ring = (radius: number) => ringPoints(center, x, y, radius, resolutionOf(shape));
    lowerSurface([shape.inner_radius ? ring(shape.inner_radius) : [center], ring(shape.radius)], out);
  },
  defaultFillAlpha: 1,
});
