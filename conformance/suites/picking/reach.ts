/** How far a ray goes, in what units, and how exact it is far from the origin. */
import type { Hit } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { AHEAD, batch, box, boxHit, cast, stones, type Way, WAYS } from "./scenes.ts";

const HAIR = 2 ** -9;

/** Something whose near face is `at` along a way, and the hit on it at a distance. */
type Target = (way: Way, at: number) => { records: CaseRecord[]; hit: (distance: number) => Hit };

const TARGETS: Record<"block" | "box", Target> = {
  block: (way, at) => ({ records: stones(way.block(at)), hit: (distance) => way.blockHit(at, distance) }),
  box: (way, at) => ({
    records: [batch(box(way.bounds(0, 1), { transform: { translation: way.point(at) } }))],
    hit: (distance) => way.boxHit(distance),
  }),
};

export const REACH_TESTS: Case[][] = [
  test("max", {
    rules: ({ max }) => max === 0 ? ["ray-range-included", "ray-block-span"] : ["ray-range"],
    params: { target: TARGETS, way: WAYS, max: { short: -HAIR, exact: 0, past: HAIR } },
    records: ({ target, way, max }) => {
      const { records, hit } = target(way, 6);
      return [...records, cast(way.ray(), max < 0 ? null : hit(5.75), { max: 5.75 + max })];
    },
  }),
  test("longest", {
    rules: ({ max, distance }) => max > 4096 || distance === 4096 ? ["ray-range-included"] : ["ray-range"],
    params: { target: TARGETS, max: [4096, 1e9], distance: [4095.75, 4096, 4096.25] },
    records: ({ target, max, distance }) => {
      const { records, hit } = target(AHEAD, 4097);
      return [...records, cast(AHEAD.ray(4097 - distance), distance > 4096 ? null : hit(distance), { max })];
    },
  }),
  test("exit_beyond_max", {
    rules: ["ray-range", "pick-inside"],
    params: { max: [3.5, 4] },
    records: ({ max }) => [
      batch(box(AHEAD.bounds(-1, 4))),
      cast(AHEAD.ray(), max < 3.75 ? null : boxHit(AHEAD.point(1), 3.75), { max }),
    ],
  }),
  test("direction_length", {
    rules: ["ray-direction"],
    params: { target: TARGETS, length: [0.001, 0.5, 2, 1000] },
    records: ({ target, length }) => {
      // Along (4, 3, 0) / 5 it goes 6 ahead and 4.5 across in 7.5.
      const { records, hit } = target(AHEAD, 7);
      const ray = { origin: AHEAD.point(1, -4, 0.5), dir: AHEAD.point(4 * length, 3 * length) };
      return [...records, cast(ray, hit(7.5), { max: 7.6 }), cast(ray, null, { max: 7.4 })];
    },
  }),
  test("far_out", {
    rules: ["ray-precision"],
    params: { target: TARGETS, way: WAYS, at: [30_000_003, -2_000_000_001] },
    records: ({ target, way, at }) => {
      const { records, hit } = target(way, at);
      return [...records, cast(way.ray(at - 2.375), hit(2.375))];
    },
  }),
];
