/** Rays at blocks. */
import type { Vec3 } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import { sum } from "../kit/vectors.ts";
import { AHEAD, blockHit, cast, OCTANTS, SOLID_BLOCKS, stones, WAYS } from "./scenes.ts";

const HAIR = 2 ** -10;
const EDGES = Object.fromEntries(
  Object.entries(OCTANTS).flatMap(([name, signs]) =>
    [0, 1, 2].filter((still) => signs[still] > 0)
      .map((still) => [name.replace(`+${"xyz"[still]}`, ""), signs.with(still, 0) as Vec3])
  ),
);

/** The blocks that a ray steps through from `start` on reaching an edge or a corner, each with the face entered. */
function steps(start: Vec3, signs: Vec3): { position: Vec3; normal: Vec3 }[] {
  let position = start;
  return [0, 1, 2].filter((axis) => signs[axis] !== 0).map((axis) => {
    const normal = [0, 0, 0].with(axis, -signs[axis]) as Vec3;
    return { position: position = sum(position, normal, -1), normal };
  });
}

export const BLOCK_TESTS: Case[][] = [
  test("block", {
    rules: ["ray-block"],
    // The last two are either side of a chunk's border.
    params: { way: WAYS, at: [1, 31, 32] },
    records: ({ way, at }) => [
      SOLID_BLOCKS,
      { type: "blocks", set: [[...way.block(-2), 3], [...way.block(at + 1), 2], [...way.block(at), 65_535]] },
      cast(way.ray(), way.blockHit(at, at - 0.25, 65_535)),
    ],
  }),
  test("block_aslant", {
    rules: ["ray-block"],
    params: { octant: OCTANTS },
    records: ({ octant: [x, y, z] }) => {
      // Along (2, 3, 6) / 7 it reaches |z| = 9 at |x| = 3.25 and |y| = 4.625.
      const position = [3.5 * x, 4.5 * y, 9.5 * z].map(Math.floor) as Vec3;
      const ray = { origin: [x / 2, y / 2, z * 0.75] as Vec3, dir: [2 * x / 7, 3 * y / 7, 6 * z / 7] as Vec3 };
      return [...stones(position, sum(position, [x, 0, 0])), cast(ray, blockHit(position, [0, 0, -z], 9.625))];
    },
  }),
  test("block_span", {
    rules: ["ray-block-span"],
    params: { way: WAYS, row: [-1, 0] },
    records: ({ way, row }) => {
      const hit = blockHit(way.block(3, row, row), way.point(-1), 2.75);
      const ray = (u: number, v: number) => way.ray(0.25, row + u, row + v);
      return [
        ...stones(way.block(3, row, row)),
        ...[ray(0, 0), ray(1 - HAIR, 1 - HAIR)].map((inside) => cast(inside, hit)),
        ...[ray(1, 0.5), ray(0.5, 1), ray(-HAIR, 0.5), ray(0.5, -HAIR)].map((outside) => cast(outside, null)),
      ];
    },
  }),
  test("block_from_face", {
    rules: ["ray-block-span", "ray-in-block", "ray-step-order"],
    params: { way: WAYS, block: { ahead: 2, behind: 1 } },
    records: ({ way, block }) => {
      // A point on a face belongs to the block on its higher side.
      const startsInside = block === (way.sign > 0 ? 2 : 1);
      const hit = startsInside ? blockHit(way.block(block), [0, 0, 0], 0) : block === 2 ? way.blockHit(2, 0) : null;
      return [...stones(way.block(block)), cast(way.ray(2), hit)];
    },
  }),
  test("block_inside", {
    rules: ["ray-in-block"],
    params: { way: WAYS, max: [0, 64] },
    records: ({ way, max }) => [
      ...stones(way.block(0), way.block(1)),
      cast(way.ray(), blockHit(way.block(0), [0, 0, 0], 0), { max }),
    ],
  }),
  test("step_order", {
    rules: ["ray-step-order", "ray-block-span"],
    // From 96 away the ray first crosses empty chunks, each through its own corner.
    params: { through: { ...EDGES, ...OCTANTS }, from: [0.5, 96] },
    records: ({ through: signs, from }) => {
      const corner = signs.map((sign) => sign === 0 ? 0.5 : 0) as Vec3;
      const start = sum(corner, signs, -0.5).map(Math.floor) as Vec3;
      const ray = { origin: sum(corner, signs, -from), dir: signs };
      const path = steps(start, signs);
      const around = Object.values(OCTANTS).map((way) => sum(corner, way, 0.25).map(Math.floor) as Vec3);
      // All the blocks at the corner are solid at first. Each that is hit is then taken away.
      return [
        ...stones(...around.filter((position) => position.join() !== start.join())),
        ...path.flatMap(({ position, normal }) => [
          cast(ray, blockHit(position, normal, from * Math.hypot(...signs)), { max: 256 }),
          { type: "blocks" as const, set: [[...position, 0] as [...Vec3, number]] },
        ]),
        cast(ray, null, { max: 256 }),
      ];
    },
  }),
  test("negative_zero", {
    rules: ["ray-block"],
    params: { way: WAYS },
    records: ({ way }) => [
      ...stones(way.block(40)),
      cast({ ...way.ray(), dir: way.point(1, -0, -0) }, way.blockHit(40, 39.75)),
    ],
  }),
  test("not_solid", {
    rules: ({ start }) => start === 0 ? ["block-solid"] : ["block-solid", "ray-in-block"],
    params: {
      entry: { passable: { solid: false }, solid: { solid: true }, silent: { name: "glass" } },
      start: [0, 2],
    },
    records: ({ entry, start }) => {
      const solidHit = start === 0 ? AHEAD.blockHit(2, 1.75, 9) : blockHit(AHEAD.block(2), [0, 0, 0], 0, 9);
      const isPassable = "solid" in entry && !entry.solid;
      return [
        { type: "header", registry: { "9": entry } },
        { type: "blocks", set: [[...AHEAD.block(2), 9], [...AHEAD.block(5), 10]] },
        cast(AHEAD.ray(start + 0.25), isPassable ? AHEAD.blockHit(5, 4.75 - start, 10) : solidHit),
      ];
    },
  }),
  test("fill", {
    rules: ["block-writes"],
    params: { way: WAYS, chunk_size: [16, 32] },
    records: ({ way, chunk_size }) => {
      const [min, max] = [way.block(3), way.block(70)].sort((a, b) => a[way.axis] - b[way.axis]);
      return [
        { type: "header", registry: {}, chunk_size },
        { type: "blocks", fill: [{ min, max, value: 1 }] },
        cast(way.ray(), way.blockHit(3, 2.75)),
        cast({ ...way.ray(80), dir: way.point(-1) }, blockHit(way.block(70), way.point(1), 9)),
        cast(way.ray(0.25, 1.5, 0.5), null),
      ];
    },
  }),
  test("write_order", {
    rules: ["block-writes"],
    params: { value: [0, 2] },
    records: ({ value }) => {
      const row = { min: AHEAD.block(5), max: AHEAD.block(3), value: 1 };
      const hit = value === 0 ? AHEAD.blockHit(4, 3.75) : AHEAD.blockHit(3, 2.75, value);
      return [
        SOLID_BLOCKS,
        { type: "blocks", set: [[...AHEAD.block(3), value]], fill: [row] },
        cast(AHEAD.ray(), hit),
        { type: "blocks", fill: [row, { min: row.max, max: row.max, value }] },
        cast(AHEAD.ray(), hit),
        SOLID_BLOCKS,
        cast(AHEAD.ray(), null),
      ];
    },
  }),
];
