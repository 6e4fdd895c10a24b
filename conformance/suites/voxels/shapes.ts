/** Voxel outlines and ghost blocks. */
import type { CameraSpec, Vec3 } from "../../../core/format/types.ts";
import { DEPTH_MODES } from "../../../core/format/values.ts";
import type { RuleId } from "../../../core/base/rules/mod.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { batch, cast, SOLID_BLOCKS } from "../picking/scenes.ts";
import { FIGURES } from "./figures.ts";

const KINDS = ["voxel_outline", "ghost_blocks"] as const;
const ASLANT: CameraSpec = { position: [4.1, 3.2, 6.3], look_at: [0.1, 0.2, 0.3], fov_y: 50 };

function ruleOf({ kind }: { kind: typeof KINDS[number] }): RuleId[] {
  return [kind === "ghost_blocks" ? "ghost-blocks" : "voxel-outline"];
}

function create(shape: object, fields: object = {}): object {
  // Translucent, so that an edge drawn twice, or in pieces, shows.
  return { op: "create", id: 1, shape, style: { color: "#ffd040a0", width: 3 }, ...fields };
}

export function frame(camera: CameraSpec = ASLANT): CaseRecord {
  return { type: "frame", size: [96, 96], camera, background: "#203040" };
}

export const SHAPE_TESTS: Case[][] = [
  test("figure", {
    rules: ruleOf,
    params: { kind: KINDS, figure: FIGURES },
    records: ({ kind, figure }) => [batch(create({ kind, ...figure.list })), frame()],
  }),
  test("cost", {
    rules: (params) => [...ruleOf(params), "budget"],
    params: { kind: KINDS, figure: FIGURES },
    records: ({ kind, figure: { list, segments, faces } }) => {
      const triangles = kind === "ghost_blocks" ? 2 * faces : 0;
      const budgets = [{ segments, triangles }, { segments: segments - 1, triangles }, {
        segments,
        triangles: triangles - 1,
      }];
      return budgets.filter((budget) => Math.min(...Object.values(budget)) >= 0).flatMap((budget, index) => [
        { type: "header", budget },
        { type: "batch", ops: [create({ kind, ...list })], result: index === 0 ? "ok" : "budget_exceeded" },
      ]);
    },
  }),
  test("invalid", {
    rules: ruleOf,
    params: {
      kind: KINDS,
      list: {
        inverted: { fill: [{ min: [0, 0, 1], max: [0, 0, 0] }] },
        fraction: { blocks: [[0.5, 0, 0]] },
        too_many: { blocks: [[0, 0, 0]], fill: [{ min: [0, 0, 0], max: [255, 63, 255] }] },
      },
    },
    records: ({ kind, list }) => [{ type: "batch", ops: [create({ kind, ...list })], result: "invalid" }],
  }),
  test("fill", {
    rules: ruleOf,
    params: { kind: KINDS, fill: { stated: "#2060ff80", clear: "#00000000" } },
    records: (
      { kind, fill },
    ) => [batch(create({ kind, ...FIGURES.ell.list }, { style: { color: "#ffffff", fill } })), frame()],
  }),
  test("transformed", {
    rules: ruleOf,
    params: { kind: KINDS, transform: { turned: { rotation: [1, 2, 0, 4] }, mirrored: { scale: [-1.5, 0.5, 1] } } },
    records: ({ kind, transform }) => [batch(create({ kind, ...FIGURES.ell.list }, { transform })), frame()],
  }),
  test("far_out", {
    rules: ruleOf,
    params: { kind: KINDS },
    records: ({ kind }) => [
      batch(create({ kind, ...FIGURES.ell.list }, { transform: { translation: [30_000_001, 0, 0] } })),
      frame({ position: [30_000_003.3, 2.2, 5.1], look_at: [30_000_001.5, 1, 0] }),
    ],
  }),
  test("on_blocks", {
    rules: ruleOf,
    params: {
      kind: KINDS,
      depth: DEPTH_MODES,
      view: {
        near: ASLANT,
        far: { position: [200, 150, 300], look_at: [0, 0, 0], fov_y: 1 },
        grazing: { position: [0.4, 2.15, 9], look_at: [0, 1, 0], fov_y: 30 },
      } satisfies Record<string, CameraSpec>,
    },
    // The shape lies exactly on recorded blocks, and a pillar stands in front of part of it.
    records: ({ kind, depth, view }) => [
      SOLID_BLOCKS,
      {
        type: "blocks",
        fill: [{ ...FIGURES.cube.list.fill![0], value: 1 }, { min: [1, -3, 3], max: [1, 3, 3], value: 2 }],
      },
      batch(create({ kind, ...FIGURES.cube.list }, { style: { color: "#ffffff", width: 3, depth } })),
      frame(view),
    ],
  }),
  test("never_hit", {
    rules: ["pick-filter"],
    params: { kind: KINDS },
    records: ({ kind }) => [
      batch(create({ kind, ...FIGURES.one.list }, { pickable: true })),
      cast({ origin: [0.5, 0.5, 3] as Vec3, dir: [0, 0, -1] }, null),
    ],
  }),
];
