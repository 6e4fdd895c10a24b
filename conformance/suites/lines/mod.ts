import type { RuleId } from "../../../core/base/rules/mod.ts";
import type { Style, Transform } from "../../../core/format/types.ts";
import { type CaseFrame, type CaseRecord, suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { lone } from "../kit/nodes.ts";
import { FAR_OUT, wall } from "../kit/scenery.ts";
import { polylineTests } from "./polylines.ts";
import { CAMERA, edgesOf, line, view } from "./scenes.ts";
import { smoothTests } from "./smooth.ts";
import { styleTests } from "./styles.ts";

/** It turns sharply and gently, nears and recedes, leaves the frame, and passes behind the camera. */
const WINDING = line([9, 80], [21.3, 14, 7], [30, 70.6, 3], [33, 71], [130, 40, 9], [60, 30], [70, 60, -2], [80.2, 85]);
const COLORS = WINDING.points.map((_, index) => ["#ff4000", "#20ff60c0", "#4080ff"][index % 3]);

const STYLES: Record<string, [RuleId, Style]> = {
  miter: ["style-join", { width: 5, miter_limit: 8 }],
  round: ["style-join", { width: 9, join: "round", cap: "round" }],
  bevel: ["style-join", { width: 6.5, join: "bevel", cap: "butt" }],
  thin: ["shape-polyline", { width: 0.5 }],
  dashed: ["style-dash", { width: 3, dash: [7.3, 4.1] }],
  dotted: ["style-dash", { width: 4, dash: [0.5, 7], cap: "round" }],
  in_blocks: ["style-width-blocks", { width_blocks: 0.2, join: "round" }],
};

const VIEWS: Record<string, [Transform, Partial<CaseFrame>]> = {
  behind_a_wall: [{}, { depth: wall(4, 60) }],
  orthographic: [{ scale: [-1, 0.8, 1] }, { camera: { position: [0, 0, 0], ortho_height: 9.6, near: 1, far: 8 } }],
  dense: [{}, { pixel_ratio: 2 }],
  far_out: [{ translation: [FAR_OUT, 0, -FAR_OUT] }, { camera: { ...CAMERA, position: [FAR_OUT, 0, -FAR_OUT] } }],
};

const INVALID: Record<string, [RuleId, shape: object, style: object]> = {
  "colors": ["point-count", { colors: [WHITE] }, {}],
  "points": ["non-finite", { points: [[0, 0, 0], [Infinity, 0, 0]] }, {}],
  "cap": ["malformed", {}, { cap: "flat" }],
  "join": ["malformed", {}, { join: "sharp" }],
  "miter_limit": ["malformed", {}, { miter_limit: 0.9 }],
  "dash.on": ["malformed", {}, { dash: [0, 4] }],
  "dash.off": ["malformed", {}, { dash: [4, 0.4] }],
  "width_blocks": ["width-range", {}, { width_blocks: 0 }],
  "two_widths": ["malformed", {}, { width_blocks: 1, width: 2 }],
};

/** Smooth edges, the styles of lines, and polylines. */
export const lines = suite("lines", { portable: false }, (profile) => [
  ...smoothTests(profile),
  ...styleTests(profile),
  ...polylineTests(profile),
  test("winding", {
    rules: ({ style: [rule] }) => [rule],
    params: { edges: edgesOf(profile), style: STYLES, seen: VIEWS },
    records: ({ edges, style: [, style], seen: [transform, fields] }) => [
      { type: "header", edges },
      lone({ ...WINDING, colors: style.dash ? undefined : COLORS }, {
        transform,
        style: { color: "#ffffffc0", depth: "xray", ...style },
      }),
      view(fields),
    ],
  }),
  // A renderer may keep plain segments in one form and styled ones in another.
  test("restyled", {
    rules: ["style-dash", "op-replace"],
    params: { edges: edgesOf(profile) },
    records: ({ edges }) => [
      { type: "header", edges },
      lone({ ...WINDING, kind: "segments" }),
      ...[{}, STYLES.dashed[1], { cap: "round", width: 9 }, STYLES.in_blocks[1], {}].flatMap((style): CaseRecord[] => [
        { type: "batch", ops: [{ op: "set_style", id: 1, style: { color: WHITE, ...style, join: undefined } }] },
        view(),
      ]),
    ],
  }),
  test("invalid", {
    rules: ({ of: [rule] }) => [rule],
    params: { of: INVALID },
    records: ({ of: [, shape, style] }) => [lone({ ...WINDING, ...shape }, { style }, "invalid")],
  }),
]);
