import * as z from "zod";
import { f32 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { countSideLines, lowerSideLines, ringAt, sideLines, solidResolution } from "../pieces/lathe.ts";
import { basisOf, checkLengths, placement, pointIn } from "../pieces/placement.ts";
import { CLOSED, resolutionOf } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

export const cone = shapeKind({
  schema: z.strictObject({
    kind: z.literal("cone"),
    ...placement.shape,
    radius: f32.describe("The radius of its base, in blocks."),
    height: f32.describe("From its base to its tip, in blocks. Its centre is half way."),
    resolution: solidResolution,
    side_lines: sideLines,
  }).describe("A cone with its tip towards its own +y."),
  check: checkLengths("radius", "height"),
  cost(shape) {
    const resolution = resolutionOf(shape);
    return costOf(resolution + countSideLines(resolution, shape.side_lines), 2 * resolution);
  },
  lower(shape, out) {
    const basis = basisOf(shape), half = shape.height / 2;
    const base = ringAt(basis, -half, shape.radius, resolutionOf(shape)), tip = [pointIn(basis, 0, half)];
    out.curve(base, CLOSED);
    lowerSideLines(base, tip, out, shape.side_lines);
    lowerSurface([[pointIn(basis, 0, -half)], base, tip], out);
  },
});
