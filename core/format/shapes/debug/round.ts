/** Shapes made of rings. They are wire only, and have no faces to fill. */
import * as z from "zod";
import { f32, quaternion } from "../../values.ts";
import { ORIGIN } from "../../../base/math/pose.ts";
import { segmentCost, shapeKind } from "../kind.ts";
import { center, negativeLength, rotatedAxes, X_AXIS, Y_AXIS, Z_AXIS } from "./placement.ts";
import { arcPoints, inPlane, polyline, RING_SEGMENTS } from "./ring.ts";

const CONNECTORS = 4;

export const sphere = shapeKind({
  schema: z.strictObject({ kind: z.literal("sphere"), center, radius: f32 }),
  check: ({ radius }) => negativeLength("radius", radius),
  cost: () => segmentCost(3 * RING_SEGMENTS),
  lower({ center, radius }, out) {
    for (const [u, v] of [[X_AXIS, Y_AXIS], [X_AXIS, Z_AXIS], [Y_AXIS, Z_AXIS]]) {
      polyline(arcPoints(center ?? ORIGIN, u, v, radius), out);
    }
  },
});

/** Two rings, `half_height` either way along its own y, and their connectors. `caps` adds two half rings an end. */
export const capsule = shapeKind({
  schema: z.strictObject({
    kind: z.literal("capsule"),
    center,
    rotation: quaternion.nullish(),
    radius: f32,
    half_height: f32,
    caps: z.boolean().nullish(),
  }),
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
