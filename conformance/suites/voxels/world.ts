/** Chunks given as runs, and entities. */
import type { Entity, Hit, Vec3 } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { AHEAD, batch, blockHit, box, cast, stones, type Way, WAYS } from "../picking/scenes.ts";
import { sum } from "../kit/vectors.ts";
import { picture } from "./shapes.ts";

const WITH_ENTITIES = { include_entities: true };

function entities(...set: Entity[]): CaseRecord {
  return { type: "entities", set };
}

/** An entity whose near face is `along` a way. */
function entityAt(along: number, id = 1, way: Way = AHEAD): Entity {
  return { id, ...way.bounds(0, 1), transform: { translation: way.point(along) } };
}

function entityHit(distance: number, id = 1, way: Way = AHEAD): Hit {
  return { kind: "entity", id, normal: way.point(-1), distance };
}

export const WORLD_TESTS: Case[][] = [
  test("chunk_runs", {
    rules: ["block-chunks"],
    params: { size: [5, 16, 32], sized_by: ["header", "chunk"], at: [-1, 2] },
    records: ({ size, sized_by, at }) => {
      // One block of air, then a run that ends with the block at x = 1, z = 2, y = 3.
      const length = 1 + 2 * size + 3 * size ** 2;
      const runs: [number, number][] = [[1, 0], [length, 4], [size ** 3 - length - 1, 0]];
      const corner: Vec3 = [at * size, -size, 0];
      const down = (x: number, z: number, top: number) =>
        cast(
          { origin: sum(corner, [x + 0.5, size, z + 0.5]), dir: [0, -1, 0] },
          blockHit(sum(corner, [x, top, z]), [0, 1, 0], size - top - 1, 4),
        );
      return [
        { type: "header", registry: {}, chunk_size: sized_by === "header" ? size : 8 },
        { type: "blocks", chunks: [{ position: [at, -1, 0], size: sized_by === "chunk" ? size : undefined, runs }] },
        ...[down(1, 2, 3), down(2, 2, 2), down(size - 1, 1, 3), down(0, 3, 2)],
      ];
    },
  }),
  test("chunk_replaces", {
    rules: ["block-chunks"],
    records: () => [
      ...stones(AHEAD.block(2)),
      {
        type: "blocks",
        set: [[...AHEAD.block(5), 1]],
        chunks: [{ position: [0, 0, -1], size: 8, runs: [[512, 0]] }],
      },
      cast(AHEAD.ray(), AHEAD.blockHit(5, 4.75)),
    ],
  }),
  test("entity", {
    rules: ["entity-pick"],
    params: { way: WAYS },
    records: ({ way }) => [
      entities(entityAt(3, 1, way), entityAt(6, 2, way)),
      cast(way.ray(), entityHit(2.75, 1, way), WITH_ENTITIES),
      cast(way.ray(), null),
      cast(way.ray(), null, { ...WITH_ENTITIES, max: 2.7 }),
      cast(way.ray(3.5), entityHit(2.5, 2, way), WITH_ENTITIES),
    ],
  }),
  test("entity_turned", {
    rules: ["entity-pick"],
    records: () => [
      entities({ id: 1, min: [-1, -1, -1], max: [1, 1, 1], transform: { rotation: [0, 0, 1, 2] } }),
      cast(WAYS["+x"].ray(-6, 0, 0), { ...entityHit(4.75), normal: [-0.8, 0.6, 0] }, WITH_ENTITIES),
    ],
  }),
  test("entity_tie", {
    rules: ["entity-tie"],
    params: { rival: ["overlay", "block", "lower_id", "higher_id"], gap: [-1.2e-6, -8e-7, 0, 8e-7, 1.2e-6] },
    // Entity 9 is `gap` past its rival.
    records: ({ rival, gap }) => {
      const [records, hit, winsTie] = ({
        overlay: [[batch(box(AHEAD.bounds(3, 4)))], AHEAD.boxHit(2.75), true],
        block: [stones(AHEAD.block(3)), AHEAD.blockHit(3, 2.75), false],
        lower_id: [[entities(entityAt(3, 8))], entityHit(2.75, 8), false],
        higher_id: [[entities(entityAt(3, 10))], entityHit(2.75, 10), true],
      } satisfies Record<string, [CaseRecord[], Hit, boolean]>)[rival];
      const rivalWins = Math.abs(gap) > 1e-6 ? gap > 0 : winsTie;
      return [
        ...records,
        entities(entityAt(3 + gap, 9)),
        cast(AHEAD.ray(), rivalWins ? hit : entityHit(2.75, 9), WITH_ENTITIES),
      ];
    },
  }),
  test("entity_edited", {
    rules: ["entity-state"],
    params: {
      by: {
        moving: [{ set: [entityAt(9)] }, entityHit(5.75, 2)],
        replacing: [{ set: [{ id: 1, ...AHEAD.bounds(1, 2) }] }, entityHit(0.75)],
        removing: [{ remove: [1] }, entityHit(5.75, 2)],
        removing_and_setting: [{ remove: [1], set: [entityAt(4)] }, entityHit(3.75)],
        clearing: [{ clear: true }, null],
        clearing_and_setting: [{ clear: true, set: [entityAt(9, 3)] }, entityHit(8.75, 3)],
      } satisfies Record<string, [object, Hit | null]>,
    },
    records: ({ by: [edit, hit] }) => [
      entities(entityAt(3), entityAt(6, 2)),
      cast(AHEAD.ray(), entityHit(2.75), WITH_ENTITIES),
      { type: "entities", ...edit },
      cast(AHEAD.ray(), hit, WITH_ENTITIES),
    ],
  }),
  test("entity_drawn", {
    rules: ["entity-state"],
    params: { depth: ["occluded", "xray"] },
    records: ({ depth }) => [
      entities({ id: 1, min: [-1, -1, -1], max: [1, 2, 1], transform: { rotation: [0, 1, 0, 5] }, color: "#c08040" }),
      batch(box({ min: [-2, 0, -0.5], max: [2, 1, 0.5] }, { style: { color: "#ffffff", depth } })),
      picture(),
    ],
  }),
];
