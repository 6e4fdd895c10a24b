/** Voxel outlines and ghost blocks. */
import type { CameraSpec } from "../../../core/format/types.ts";
import { DEPTH_MODES } from "../../../core/format/values.ts";
import type { RuleId } from "../../../core/base/rules/mod.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { cast, SOLID_BLOCKS } from "../picking/scenes.ts";
import { WHITE } from "../kit/colors.ts";
import { costs, lone } from "../kit/nodes.ts";
import { frame } from "../kit/scenery.ts";
import { FIGURES } from "./figures.ts";

const KINDS = ["voxel_outline", "ghost_blocks"] as const;
const ASLANT: CameraSpec = { position: [4.1, 3.2, 6.3], look_at: [0.1, 0.2, 0.3], fov_y: 50 };
/** Translucent, so that an edge drawn twice, or in pieces, shows. */
const GLASSY = { style: { color: "#ffd040a0", width: 3 } };

function ruleOf({ kind }: { kind: typeof KINDS[number] }): RuleId[] {
  return [kind === "ghost_blocks" ? "ghost-blocks" : "voxel-outline"];
}

export const picture = (camera = ASLANT): CaseRecord => frame(camera, { background: "#203040" });

export const SHAPE_TESTS: Case[][] = [
  test("figure", {
    rules: ruleOf,
    params: { kind: KINDS, figure: FIGURES },
    records: ({ kind, figure }) => [lone({ kind, ...figure.list }, GLASSY), picture()],
  }),
  test("cost", {
    rules: (params) => [...ruleOf(params), "budget"],
    params: { kind: KINDS, figure: FIGURES },
    records: ({ kind, figure: { list, segments, faces } }) =>
      costs({ segments, triangles: kind === "ghost_blocks" ? 2 * faces : 0 }, { kind, ...list }, GLASSY),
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
    records: ({ kind, list }) => [lone({ kind, ...list }, GLASSY, "invalid")],
  }),
  test("fill", {
    rules: ruleOf,
    params: { kind: KINDS, fill: { stated: "#2060ff80", clear: "#00000000" } },
    records: ({ kind, fill }) => [lone({ kind, ...FIGURES.ell.list }, { style: { color: WHITE, fill } }), picture()],
  }),
  test("transformed", {
    rules: ruleOf,
    params: { kind: KINDS, transform: { turned: { rotation: [1, 2, 0, 4] }, mirrored: { scale: [-1.5, 0.5, 1] } } },
    records: ({ kind, transform }) => [lone({ kind, ...FIGURES.ell.list }, { ...GLASSY, transform }), picture()],
  }),
  test("far_out", {
    rules: ruleOf,
    params: { kind: KINDS },
    records: ({ kind }) => [
      lone({ kind, ...FIGURES.ell.list }, { ...GLASSY, transform: { translation: [30_000_001, 0, 0] } }),
      picture({ position: [30_000_003.3, 2.2, 5.1], look_at: [30_000_001.5, 1, 0] }),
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
      lone({ kind, ...FIGURES.cube.list }, { style: { color: "#ffffff", width: 3, depth } }),
      picture(view),
    ],
  }),
  test("never_hit", {
    rules: ["pick-filter"],
    params: { kind: KINDS },
    records: ({ kind }) => [
      lone({ kind, ...FIGURES.one.list }, { ...GLASSY, pickable: true }),
      cast({ origin: [0.5, 0.5, 3], dir: [0, 0, -1] }, null),
    ],
  }),
];
