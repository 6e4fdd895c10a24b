import type { CameraSpec } from "../../../core/format/types.ts";
import { DEPTH_MODES } from "../../../core/format/values.ts";
import { ICON_NAMES } from "../../../core/format/shapes/figures.ts";
import { type Suite, suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { accepted, create, pen, segments } from "../kit/records.ts";
import { probedIcons } from "./probed.ts";
import { ANCHOR, costing, HALF_WALL, shown, view } from "./scenes.ts";

const LIGHT = { kind: "billboard", icon: "light", center: ANCHOR, size: 48 } as const;
const LENSES: Record<string, CameraSpec> = {
  perspective: { fov_y: 90 },
  narrow: { fov_y: 40 },
  orthographic: { ortho_height: 6 },
  rolled: { rotation: [0, 0, 0.3, 1] },
};

export const icons: Suite = suite("icons", { portable: false }, () => [
  probedIcons,
  test("glyph", {
    rules: ({ size }) => size < 32 ? ["icon-artwork"] : ["icon-analytic"],
    params: { icon: ICON_NAMES, size: [9, 32, 85.5, 600] },
    records: ({ icon, size }) => shown({ ...LIGHT, icon, size }),
  }),
  test("size", {
    rules: ["sprite-placement"],
    params: { lens: LENSES, distance: [2, 8], size: { pixels: { size: 40 }, blocks: { size: 2, units: "blocks" } } },
    records: ({ lens, distance, size }) =>
      shown({ ...LIGHT, ...size, center: [0.3, 0.2, -distance] }, {}, { camera: lens }),
  }),
  test("off-screen-anchor", {
    rules: ["sprite-placement"],
    params: { center: { left: [-5.5, 0, -5], right: [5.5, 0, -5], top: [0, 5.5, -5], bottom: [0, -5.5, -5] } },
    records: ({ center }) => shown({ ...LIGHT, center }),
  }),
  test("clipped-anchor", {
    rules: ["sprite-depth"],
    params: { distance: [-3, 0.99, 1.01, 9.9, 10.1] },
    records: ({ distance }) => shown({ ...LIGHT, center: [0, 0, -distance] }, {}, { camera: { near: 1, far: 10 } }),
  }),
  test("wall", {
    rules: ["sprite-depth"],
    params: { depth: DEPTH_MODES, distance: [3.9, 4.1] },
    records: ({ depth, distance }) => shown({ ...LIGHT, center: [0, 0, -distance] }, { depth }, { depth: HALF_WALL }),
  }),
  test("after-edges", {
    rules: ["sprite-order"],
    params: { depth: DEPTH_MODES, line: DEPTH_MODES },
    records: ({ depth, line }) => [
      accepted(
        create(1, LIGHT, { color: WHITE, depth }),
        create(2, segments([-3, 0, -5], [3, 0, -5]), pen("#ff0000", 8, line)),
      ),
      view(),
    ],
  }),
  test("cost", {
    rules: ["sprite-cost"],
    params: { spare: [0, -1] },
    records: ({ spare }) => costing(LIGHT, 2, spare),
  }),
]);
