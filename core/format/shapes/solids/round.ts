/** Shapes made of rings. They are wire only, and have no faces to fill. */
import * as z from "zod";
import { f32 } from "../../values.ts";
import { ORIGIN } from "../../../base/math/pose.ts";
import { segmentCost, shapeKind } from "../kind.ts";
import { center, negativeLength, rotatedAxes, rotation, X_AXIS, Y_AXIS, Z_AXIS } from "../pieces/placement.ts";
import { arcPoints, inPlane, polyline, RING_SEGMENTS } from "../pieces/ring.ts";

const CONNECTORS = 4;

export const sphere = shapeKind({
  schema: z.strictObject({ kind: z.literal("sphere"), center, radius: f32.describe("Its radius, in blocks.") })
    .describe("A sphere, drawn as three rings."),
  check: ({ radius }) => negativeLength("radius", radius),
  cost: () => segmentCost(3 * RING_SEGMENTS),
  lower({ center, radius }, out) {
    for (const [u, v] of [[X_AXIS, Y_AXIS], [X_AXIS, Z_AXIS], [Y_AXIS, Z_AXIS]]) {
      polyline(arcPoints(center ?? ORIGIN, u, v, radius), out);
    }
  },
});

export const capsule = shapeKind({
  schema: z.strictObject({
    kind: z.literal("capsule"),
    center,
    rotation,
    radius: f32.describe("The radius of its rings, in blocks."),
    half_height: f32.describe("From its centre to each ring, in blocks."),
    caps: z.boolean().nullish().describe("Whether its ends are rounded, with two half rings each. Default: false."),
  }).describe("Two rings along its own y, and four lines that join them."),
  check: ({ radius, half_height }) => negativeLength("radius", radius) ?? negativeLength("half_height", half_height),
  cost: ({ caps }) => segmentCost((caps ? 4 : 2) * RING_SEGMENTS + CONNECTORS),
  lower({ center, rotation, radius, half_height, caps }, out) {
    const [x, y, z] = rotatedAxes(rotation);
    const [top, bottom] = [half_height, -half_height].map((height) => inPlane(center ?? ORIGIN, y, height, x, 0));
    const [upper, lower] = [top, bottom].map((end) => arcPoints(end, x, z, radius));
    polyline(upper, out);
    polyline(lower, out);
    for (let at = 0; at < RING_SEGMENTS; at += RING_SEGMENTS / CONNECTORS) out.segment(lower[at], upper[at]);
    if (!caps) return;
    for (const across of [x, z]) {
      polyline(arcPoints(top, across, y, radius, 0, 0.5), out);
      polyline(arcPoints(bottom, across, y, radius, 0.5, 1), out);
    }
  },
});
