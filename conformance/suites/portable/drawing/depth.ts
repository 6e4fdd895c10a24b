/** The three depth modes against a recorded depth buffer. No overlay lies at the scene's own depth. */
import { DEPTH_MODES } from "../../../../core/format/values.ts";
import type { Color, DepthMode } from "../../../../core/format/types.ts";
import type { RuleId } from "../../../../core/base/rules/mod.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, type Mark, node, type Part, PARTS, UPRIGHT } from "../../kit/bars.ts";
import { BLACK, BLUE, GREEN, PALE, PALE_BACKGROUND, RED, WHITE } from "../../kit/colors.ts";
import { accepted, box, paint, pen, segments } from "../../kit/records.ts";
import { DIRECTIONS, LENSES, SCREEN } from "../../kit/screen.ts";

const TESTED_MODES = ["occluded", "xray"] as const;
const PANEL = [8, 8, 88, 56] as const;

/** Walls at 4, 8 and 16, and the sky. No flip or turn leaves them the same. */
function walls(column: number, row: number): number {
  return row < 28 ? (column < 40 ? 4 : 8) : column < 60 ? 16 : Infinity;
}

const aimedAtMode = ({ mode }: { mode: DepthMode }): RuleId[] => [`depth-${mode}`];

/** Only `xray` blends, so only it needs a pale colour. */
const colorFor = (mode: DepthMode): Color => mode === "xray" ? PALE.pink : BLUE;

function panel(part: Part, mode: DepthMode, distance?: number, screen = SCREEN): Mark {
  return bar(part, PANEL, colorFor(mode), mode, distance, screen);
}

function against(depth: Float32Array, mark: Mark, screen = SCREEN, ...more: object[]): CaseRecord[] {
  return [accepted(node(1, mark), ...more), screen.frame({ depth, background: PALE_BACKGROUND })];
}

export const depth: Suite = suite("depth", { portable: true }, () => [
  test("walls", {
    rules: aimedAtMode,
    params: { mode: DEPTH_MODES, part: PARTS, distance: [2, 6, 12, 1024] },
    records: ({ mode, part, distance }) => against(SCREEN.depths(walls), panel(part, mode, distance)),
  }),
  // The left wall is nearer than the overlay by `gap` of its depth, and the right one as much farther.
  test("close", {
    rules: aimedAtMode,
    params: { mode: TESTED_MODES, part: PARTS, lens: LENSES, distance: [2, 16], gap: [3e-5, 1e-3] },
    records({ mode, part, lens, distance, gap }) {
      const scene = lens.depths(() => distance).map((own, pixel) =>
        own * (pixel % lens.size[0] < 48 ? 1 + gap : 1 - gap)
      );
      return against(scene, panel(part, mode, distance, lens), lens);
    },
  }),
  test("distant", {
    rules: aimedAtMode,
    params: { mode: TESTED_MODES, part: PARTS, distance: [4096, 2 ** 24] },
    records: ({ mode, part, distance }) =>
      against(SCREEN.depths((column) => distance * (column < 48 ? 0.999 : 1.001)), panel(part, mode, distance)),
  }),
  test("single_pixels", {
    rules: aimedAtMode,
    params: { mode: TESTED_MODES, part: PARTS },
    records: ({ mode, part }) =>
      against(SCREEN.depths((column, row) => (column + 2 * row) % 5 === 0 ? 4 : 16), panel(part, mode)),
  }),
  test("wall_at_near_plane", {
    rules: aimedAtMode,
    params: { mode: DEPTH_MODES },
    records: ({ mode }) => against(SCREEN.depths((column) => column < 48 ? 1 : Infinity), panel("edge", mode, 1.125)),
  }),
  test("depth_lasts_a_frame", {
    rules: aimedAtMode,
    params: { mode: TESTED_MODES },
    records: ({ mode }) => [
      ...against(SCREEN.depths(walls), panel("edge", mode, 12)),
      SCREEN.frame(),
      SCREEN.frame({ depth: SCREEN.depths((column, row) => walls(95 - column, row)), background: PALE_BACKGROUND }),
    ],
  }),
  test("immediate", {
    rules: aimedAtMode,
    params: { mode: DEPTH_MODES },
    records: ({ mode }) => [
      SCREEN.frame({
        depth: SCREEN.depths(walls),
        background: PALE_BACKGROUND,
        layers: { "manifold:telegraphs": [panel("edge", mode, 12)] },
      }),
    ],
  }),
  test("hidden_pale", {
    rules: ["depth-xray"],
    params: { alpha: ["40", "80", "c0"] },
    records: ({ alpha }) => against(SCREEN.depths(walls), bar("edge", PANEL, PALE.mint + alpha, "xray", 12)),
  }),
  test("hidden_alpha", {
    rules: ["depth-xray"],
    params: {
      alpha: ["ff", "c0", "80", "20"],
      over: { black: [BLACK, WHITE], white: [WHITE, BLACK] },
      part: PARTS,
    },
    records: ({ alpha, over: [background, color], part }) => [
      accepted(node(1, bar(part, PANEL, color + alpha, "xray", 12))),
      SCREEN.frame({ depth: SCREEN.depths(walls), background }),
    ],
  }),
  test("through_a_wall", {
    rules: ["line-depth"],
    params: { mode: TESTED_MODES, lens: LENSES, towards: DIRECTIONS },
    records({ mode, lens, towards }) {
      const shape = segments(lens.out(towards, -26, 2), lens.out(towards, 26, 24));
      return against(lens.depths(() => 5), { shape, style: pen(colorFor(mode), 4, mode) }, lens);
    },
  }),
  test("cut_through_a_wall", {
    rules: ["line-depth", "clip-near"],
    params: { wall: [1.25, 2.5], side: { right: 1, left: -1 } },
    records({ wall, side }) {
      const shape = segments([side, 0, -16], [side, 0, 16]);
      return against(SCREEN.depths(() => wall), { shape, style: pen(BLUE, 2, "occluded") });
    },
  }),
  // A cap keeps its end's depth. Carried on along the slope, it would come through one wall or sink behind the other.
  test("cap_depth", {
    rules: ["line-depth"],
    params: { wall: { before_near_end: 3.875, beyond_far_end: 8.25 }, towards: DIRECTIONS },
    records({ wall, towards }) {
      const shape = segments(SCREEN.out(towards, -4, 4), SCREEN.out(towards, 4, 8));
      return against(SCREEN.depths(() => wall), { shape, style: pen(BLUE, 24, "occluded") }, SCREEN, SCREEN.witness());
    },
  }),
  test("end_on", {
    rules: ["line-point"],
    params: { mode: TESTED_MODES },
    records({ mode }) {
      const mark = { shape: segments([0, 0, -4], [0, 0, -8]), style: pen(colorFor(mode), 24, mode) };
      return against(SCREEN.depths((column) => column < 48 ? 3 : 9), mark);
    },
  }),
  test("box_in_a_wall", {
    rules: ({ mode }) => [`depth-${mode}`, "hard-edges"],
    params: { mode: TESTED_MODES, lens: LENSES },
    records({ mode, lens }) {
      const mark = { shape: box([-5, -3, -12], [4, 4, -5]), style: paint(`${BLUE}80`, mode) };
      return against(lens.depths((column, row) => Math.max(2, column / 3 - 7) + row / 23), mark, lens);
    },
  }),
  test("unwritten", {
    rules: ["depth-unwritten"],
    params: { mode: DEPTH_MODES, near: PARTS, far: PARTS },
    where: ({ near, far }) => near === "fill" || far === "edge",
    records: ({ mode, near, far }) =>
      SCREEN.show(node(1, bar(near, ACROSS, RED, mode, 2)), node(2, bar(far, UPRIGHT, GREEN, mode, 16))),
  }),
  test("unwritten_across_buckets", {
    rules: ["depth-unwritten"],
    params: { part: PARTS },
    records: ({ part }) =>
      SCREEN.show(node(1, bar(part, ACROSS, RED, "occluded", 2)), node(2, bar(part, UPRIGHT, GREEN, "xray", 16))),
  }),
  test("unwritten_across_frames", {
    rules: ["depth-unwritten"],
    params: { part: PARTS },
    records: ({ part }) =>
      [2, 16].map((distance) =>
        SCREEN.frame({ layers: { "manifold:telegraphs": [bar(part, ACROSS, GREEN, "occluded", distance)] } })
      ),
  }),
  test("xray_steps", {
    rules: ["depth-xray-steps", "fill-unculled", "fill-once"],
    params: { hidden: PARTS, visible: PARTS, hidden_id: [1, 3] },
    records: ({ hidden, visible, hidden_id }) => [
      accepted(node(hidden_id, bar(hidden, ACROSS, RED, "xray", 16)), node(2, bar(visible, UPRIGHT, GREEN, "xray", 4))),
      SCREEN.frame({ depth: SCREEN.depths(() => 8) }),
    ],
  }),
]);
