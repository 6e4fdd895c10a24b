/** Where a ray meets one box. Only whole or halved numbers reach an edge, so that f32 shapes get there too. */
import type { Quat, Vec3 } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import { sum } from "../kit/vectors.ts";
import { batch, box, boxHit, cast, OCTANTS, type Way, WAYS } from "./scenes.ts";

const HAIR = 2 ** -10;
const CUBE = { min: [-1, -1, -1] as Vec3, max: [1, 1, 1] as Vec3 };

/** A turn whose cosine is 0.6 and sine 0.8, taking a way's own axis towards the next. Its length is √5. */
function turnOf({ axis }: Way): Quat {
  return [0, 0, 0, 2].with((axis + 2) % 3, 1) as Quat;
}

export const BOX_TESTS: Case[][] = [
  test("box", {
    rules: ["pick-box"],
    params: { way: WAYS },
    records: ({ way }) => [
      batch(box(way.bounds(3, 5))),
      cast(way.ray(), way.boxHit(2.75)),
      cast(way.ray(0.25, 1 - HAIR, HAIR), way.boxHit(2.75)),
      ...[way.ray(0.25, 1 + HAIR, 0.5), way.ray(0.25, 0.5, -HAIR), way.ray(5 + HAIR)].map((ray) => cast(ray, null)),
    ],
  }),
  test("box_inside", {
    rules: ["pick-inside"],
    params: { way: WAYS },
    records: ({ way }) => [batch(box(way.bounds(-1, 4))), cast(way.ray(), boxHit(way.point(1), 3.75))],
  }),
  test("box_scaled", {
    rules: ({ scale }) => scale < 0 ? ["pick-normal"] : ["pick-box"],
    params: { way: WAYS, scale: [0.25, 3, -2] },
    records: ({ way, scale }) => {
      const transform = { translation: way.point(10), scale: [1, 1, 1].with(way.axis, scale) };
      const near = 10 + Math.min(scale, 2 * scale);
      return [batch(box(way.bounds(1, 2), { transform })), cast(way.ray(), way.boxHit(near - 0.25))];
    },
  }),
  test("box_turned", {
    rules: ({ start }) => start === "inside" ? ["pick-normal", "pick-inside"] : ["pick-normal"],
    params: { way: WAYS, start: ["outside", "inside"] },
    records: ({ way, start }) => {
      // The face that was across the next axis now has a normal 0.8 along the ray, so it is 1 / 0.8 from the centre.
      const transform = { translation: way.point(6), rotation: turnOf(way) };
      const facing = way.point(-0.8, 0.6 * way.sign);
      const hit = start === "inside" ? boxHit(sum([0, 0, 0], facing, -1), 1.25) : boxHit(facing, 4.75);
      return [batch(box(CUBE, { transform })), cast(way.ray(start === "inside" ? 6 : 0, 0, 0), hit)];
    },
  }),
  test("box_turned_corner", {
    rules: ["pick-box"],
    params: { way: WAYS },
    records: ({ way }) => [
      // The turned cube's corners reach 1.4 on each of two axes, and this ray crosses only the empty part of that.
      batch(box(CUBE, { transform: { rotation: turnOf(way).map((part) => part / Math.sqrt(5)) } })),
      cast({ origin: way.point(-1, 3.4), dir: way.point(Math.SQRT1_2, -Math.SQRT1_2) }, null),
    ],
  }),
  test("box_turned_away", {
    rules: ["pick-box"],
    params: { way: WAYS },
    records: ({ way }) => [
      // The ray would cross the cube before the turn, which takes it 3.4 or more along the next axis.
      batch(box({ min: sum(CUBE.min, way.point(6)), max: sum(CUBE.max, way.point(6)) }, {
        transform: { rotation: turnOf(way) },
      })),
      cast(way.ray(0, 0, 0), null),
    ],
  }),
  test("box_scaled_then_turned", {
    rules: ["pick-box", "pick-normal"],
    params: { way: WAYS },
    records: ({ way }) => {
      const transform = { translation: way.point(6), rotation: turnOf(way), scale: [2, 2, 2].with(way.axis, 0.6) };
      const hit = boxHit(way.point(-0.6, -0.8 * way.sign), 5);
      return [batch(box(CUBE, { transform })), cast(way.ray(0, 0, 0), hit)];
    },
  }),
  test("box_along", {
    rules: ["pick-closed"],
    params: { way: WAYS, zero: [0, -0] },
    records: ({ way, zero }) => [
      batch(box(way.bounds(3, 5))),
      ...[[0, 0.5], [1, 0.5], [0.5, 0], [0.5, 1], [0, 0], [1, 1]].map(([u, v]) =>
        cast({ origin: way.point(0.25, u, v), dir: way.point(1, zero, zero) }, way.boxHit(2.75))
      ),
    ],
  }),
  test("box_from_face", {
    rules: ["pick-closed"],
    params: { way: WAYS, face: { entering: 3, leaving: 5 } },
    records: ({ way, face }) => [
      batch(box(way.bounds(3, 5))),
      cast(way.ray(face), boxHit(way.point(face === 3 ? -1 : 1), 0)),
    ],
  }),
  test("box_edge", {
    rules: ({ start }) => ["pick-normal", "pick-closed", ...start === 0 ? ["pick-inside" as const] : []],
    params: { octant: OCTANTS, start: { outside: -3, inside: 0 } },
    records: ({ octant, start }) => [
      batch(box(CUBE)),
      // Through the corner, then through an edge of each kind.
      ...[octant, ...[0, 1, 2].map((still) => octant.with(still, 0) as Vec3)].map((dir) => {
        const axis = dir.findIndex((sign) => sign !== 0);
        const normal = [0, 0, 0].with(axis, start === 0 ? dir[axis] : -dir[axis]) as Vec3;
        const distance = (start === 0 ? 1 : 2) * Math.hypot(...dir);
        return cast({ origin: sum([0, 0, 0], dir, start), dir }, boxHit(normal, distance));
      }),
    ],
  }),
  test("box_flat", {
    rules: ["pick-flat", "pick-closed"],
    params: { way: WAYS, by: ["bounds", "scale"] },
    records: ({ way, by }) => {
      const transform = { translation: way.point(3), scale: [1, 1, 1].with(way.axis, 0) };
      return [
        batch(by === "bounds" ? box(way.bounds(3, 3)) : box(way.bounds(1, 2), { transform })),
        cast(way.ray(), way.boxHit(2.75)),
        cast(way.ray(3), way.boxHit(0)),
        cast(way.ray(0.25, 1 + HAIR, 0.5), null),
      ];
    },
  }),
  test("box_collapsed", {
    rules: ["pick-flat", "pick-closed"],
    params: { way: WAYS, to: { sheet: [0, 1], point: [0, 0] } },
    records: ({ way, to: [u, v] }) => [
      batch(
        box(way.bounds(3, 5), { transform: { scale: way.point(way.sign * v, u, v), translation: way.point(1) } }),
      ),
      cast(way.ray(0.25, 0, v / 2), way.boxHit(0.75 + 3 * v)),
      cast(way.ray(0.25, HAIR, v / 2), null),
    ],
  }),
];
