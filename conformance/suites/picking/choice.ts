/** Which of several things a ray hits. */
import { DEPTH_MODES } from "../../../core/format/values.ts";
import { type Case, test } from "../../case.ts";
import { AHEAD, batch, box, boxHit, cast, stones, WAYS } from "./scenes.ts";

const NEAR = AHEAD.bounds(2, 3);
const FAR_BOX = box(AHEAD.bounds(6, 7), { id: 2 });
const NEAR_HIT = AHEAD.boxHit(1.75);
const FAR_HIT = AHEAD.boxHit(5.75, 2);
const LINES = { kind: "segments", points: [AHEAD.point(2, 0, 0), AHEAD.point(2, 1, 1)] };

/** A box whose near face is `gap` past 3. The gap is in the translation, which is f64. */
function boxPast(gap: number, fields: object, way = AHEAD): object {
  return box(way.bounds(0, 1), { transform: { translation: way.point(3 + gap) }, ...fields });
}

export const CHOICE_TESTS: Case[][] = [
  test("passed_over", {
    rules: ["pick-filter"],
    params: {
      node: {
        hidden: { visible: false },
        unpickable: { pickable: false },
        unstated: { pickable: undefined },
        line: { shape: LINES, style: { width: 64 } },
      },
    },
    records: ({ node }) => [batch(box(NEAR, node), FAR_BOX), cast(AHEAD.ray(), FAR_HIT)],
  }),
  test("owner", {
    rules: ["pick-filter"],
    params: { other: ["acme:other", "manifold:tools"] },
    records: ({ other }) => [
      { type: "batch", ops: [box(NEAR)], owner: other },
      { type: "batch", ops: [FAR_BOX], owner: "acme:ruler" },
      cast(AHEAD.ray(), FAR_HIT, { owner: "acme:ruler" }),
      cast(AHEAD.ray(), null, { owner: "acme:nobody" }),
    ],
  }),
  test("without_overlays", {
    rules: ["pick-filter"],
    params: { include_overlays: { false: false, unstated: undefined } },
    records: ({ include_overlays }) => [
      ...stones(AHEAD.block(5)),
      batch(box(NEAR)),
      cast(AHEAD.ray(), AHEAD.blockHit(5, 4.75), { include_overlays }),
    ],
  }),
  test("depth_mode", {
    rules: ["pick-nearest"],
    params: { depth: DEPTH_MODES },
    records: ({ depth }) => [
      ...stones(AHEAD.block(0)),
      batch(box(NEAR, { style: { depth, color: "#00000000" } })),
      cast(AHEAD.ray(-1), AHEAD.blockHit(0, 1)),
      cast(AHEAD.ray(1.25), AHEAD.boxHit(0.75)),
    ],
  }),
  test("edited", {
    rules: ({ by }) => by.op === "set_transform" ? ["pick-box"] : ["pick-filter"],
    params: {
      by: {
        moving: { op: "set_transform", transform: { translation: AHEAD.point(0, 5) } },
        reshaping: { op: "set_shape", shape: LINES },
        hiding: { op: "set_visible", visible: false },
        removing: { op: "remove" },
      },
    },
    records: ({ by }) => [
      batch(box(NEAR), FAR_BOX),
      cast(AHEAD.ray(), NEAR_HIT),
      batch({ ...by, id: 1 }),
      cast(AHEAD.ray(), FAR_HIT),
      batch({ op: "clear" }, box(NEAR)),
      cast(AHEAD.ray(), NEAR_HIT),
      cast(AHEAD.ray(4), null),
    ],
  }),
  test("nearest_box", {
    rules: ["pick-nearest"],
    params: { nearest: [0, 17, 39] },
    records: ({ nearest }) => [
      batch(...Array.from({ length: 40 }, (_, id) => boxPast((id - nearest + 40) % 40 / 4, { id, order: id }))),
      cast(AHEAD.ray(), AHEAD.boxHit(2.75, nearest)),
    ],
  }),
  test("nested", {
    rules: ["pick-nearest", "pick-inside"],
    params: { exit: [1.5, 9] },
    records: ({ exit }) => [
      batch(box(NEAR), box(AHEAD.bounds(-1, exit), { id: 2 })),
      cast(AHEAD.ray(), exit > 2 ? NEAR_HIT : boxHit(AHEAD.point(1), 1.25, 2)),
    ],
  }),
  test("block_or_box", {
    rules: ({ gap }) => gap > 0 && gap < 0.1 ? ["pick-tie-margin"] : ["pick-nearest"],
    params: { way: WAYS, gap: [-0.25, 0, 8e-7, 1.2e-6, 0.25] },
    records: ({ way, gap }) => [
      ...stones(way.block(3)),
      batch(boxPast(gap, {}, way)),
      cast(way.ray(), gap > 1e-6 ? way.blockHit(3, 2.75) : way.boxHit(2.75 + gap)),
    ],
  }),
  test("tie", {
    rules: ({ gap }) => gap === 0 ? ["pick-tie-order"] : ["pick-tie-margin", "pick-tie-order"],
    params: {
      // The second of each pair wins a tie, and is `gap` further away.
      by: {
        order: [{ id: 9, order: 1 }, { id: 2, order: 2 }],
        negative_order: [{ id: 9, order: -2 }, { id: 2, order: -1 }],
        id: [{ id: 9 }, { id: 10 }],
        large_id: [{ id: 2 ** 32 - 1 }, { id: 2 ** 53 - 1 }],
      },
      created: ["first", "last"],
      gap: [0, 8e-7, 1.2e-6],
    },
    records: ({ by: [loser, winner], created, gap }) => {
      const ops = [boxPast(0, loser), boxPast(gap, winner)];
      return [
        batch(...created === "first" ? ops.reverse() : ops),
        cast(AHEAD.ray(), AHEAD.boxHit(2.75, gap > 1e-6 ? loser.id : winner.id)),
      ];
    },
  }),
  test("tie_chain", {
    rules: ["pick-tie-margin", "pick-tie-order"],
    params: { ids: { rising: [1, 2, 3], falling: [3, 2, 1] }, nearest: ["box", "block"] },
    // Each is within the margin of the one before, but the third is not within it of the nearest.
    records: ({ ids, nearest }) => [
      ...nearest === "block" ? stones(AHEAD.block(3)) : [],
      batch(...ids.filter((id) => id > 1 || nearest === "box").map((id) => boxPast((id - 1) * 7e-7, { id }))),
      cast(AHEAD.ray(), AHEAD.boxHit(2.75, 2)),
    ],
  }),
];
