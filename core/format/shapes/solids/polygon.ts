import earcut from "earcut";
import { vec3d } from "wgpu-matrix";
import * as z from "zod";
import { errorAt } from "../../../base/finding.ts";
import { briefPoint } from "../../../base/words.ts";
import type { PolygonShape, Vec3 } from "../../types.ts";
import { vec3 } from "../../values.ts";
import { costOf, shapeKind } from "../kind.ts";
import { flattened, sidesThatMeet } from "../pieces/outline.ts";
import { CLOSED } from "../pieces/ring.ts";
import { lowerSurface } from "../pieces/surface.ts";

/** Each side is checked against each other one. */
const MAX_POINTS = 1024;

/** Without repeats, since many formats close a ring by giving its first point again. */
function cornersOf({ points }: PolygonShape): Vec3[] {
  return points.filter((point, at) => !vec3d.equals(point, points[(at + 1) % points.length]));
}

export const polygon = shapeKind({
  schema: z.strictObject({
    kind: z.literal("polygon"),
    points: z.array(vec3).max(MAX_POINTS).describe(
      "From 3 to 1,024 corners, in blocks, in order around it. It may be concave, but its sides may not cross or touch.",
    ),
    extrude: vec3.nullish().describe(
      "Sweeps it into a solid, by this many blocks along each axis. Default: it is flat.",
    ),
  }).describe("A polygon, flat or extruded."),
  check(shape) {
    const corners = cornersOf(shape);
    if (corners.length < 3) {
      return errorAt(["points"], "point-count", `a polygon needs 3 different points, and this has ${corners.length}`);
    }
    const [one, other] = sidesThatMeet(flattened(corners))?.map((side) => corners[side]) ?? [];
    if (!one) return undefined;
    return errorAt(
      ["points", shape.points.indexOf(other)],
      "polygon-simple",
      `the side that starts at ${briefPoint(other)} crosses or touches the one that starts at ${briefPoint(one)}`,
      "give the corners in order around the polygon, or split it into two",
    );
  },
  cost(shape) {
    const { length } = cornersOf(shape);
    return shape.extrude ? costOf(3 * length, 4 * length - 4) : costOf(length, length - 2);
  },
  lower(shape, out) {
    const base = cornersOf(shape), { extrude } = shape;
    const ends = extrude ? [base, base.map((point) => vec3d.add(point, extrude, [0, 0, 0] as Vec3))] : [base];
    for (const end of ends) out.curve(end, CLOSED);
    if (extrude) base.forEach((corner, at) => out.segment(corner, ends[1][at]));
    if (!out.keepsFaces) return;
    const indices = earcut(flattened(base).flat());
    for (const end of ends) {
      for (let at = 0; at < indices.length; at += 3) {
        out.triangle(end[indices[at]], end[indices[at + 1]], end[indices[at + 2]]);
      }
    }
    lowerSurface(ends, out);
  },
});
