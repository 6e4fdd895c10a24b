import type { Shape } from "../../../core/format/types.ts";
import { DEPTH_MODES } from "../../../core/format/values.ts";
import { type CaseRecord, type Suite, suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { lone } from "../kit/nodes.ts";
import { AXES, sum } from "../kit/vectors.ts";
import { CHECKS, SWATCHES } from "./images.ts";
import { ANCHOR, costing, HALF_WALL, shown, view } from "./scenes.ts";

const SHAPES = {
  text: { kind: "text", text: "R7g", size: 3 },
  image: { kind: "image", png: SWATCHES, size: [6, 4] as [number, number] },
} as const;
const UP = [0, 1, 0] as const;
const FLOOR: CaseRecord = { type: "blocks", fill: [{ min: [-9, -3, -20], max: [9, -3, 2], value: 1 }] };
const NUMBERS = Array.from({ length: 24 }, (_, at) => ({
  text: `${at % 16}`,
  center: [at % 4 * 2 - 3, -2, -3 - 2 * Math.floor(at / 4)] as const,
}));

export const planes: Suite = suite("planes", { portable: false }, () => [
  test("facing", {
    rules: ["sprite-plane"],
    params: {
      shape: SHAPES,
      plane: {
        wall: { normal: [0, 0, 1] },
        behind: { normal: [0, 0, -2] },
        slanted: { normal: [1, 1, 1] },
        floor: { normal: UP, center: [0.3, -3, -5] },
        turned: { normal: [0, 0, 1], up: [1, 2, 3] },
      },
      camera: { perspective: { fov_y: 90 }, orthographic: { ortho_height: 10, rotation: [-0.1, 0, 0, 1] } },
    },
    records: ({ shape, plane, camera }) => shown({ ...shape, center: ANCHOR, ...plane }, {}, { camera }),
  }),
  test("transform", {
    rules: ["sprite-plane"],
    params: {
      shape: SHAPES,
      by: { rotation: { rotation: [0.2, 0.3, 0.1, 0.9] }, scale: { scale: [0.5, 1.5, 1] } },
      origin: { near: 0, far: 3e7 },
    },
    records: ({ shape, by, origin }) => [
      lone({ ...shape, normal: [0, 0, 1] }, {
        transform: { ...by, translation: sum(ANCHOR, AXES.x, origin) },
        style: { color: WHITE },
      }),
      view({ camera: { fov_y: 90, position: [origin, 0, 0] } }),
    ],
  }),
  test("check", {
    rules: ["sprite-plane"],
    params: {
      shape: SHAPES,
      fields: {
        "zero-normal": { normal: [0, 0, 0] },
        "up-alone": { up: UP },
        "up-along-normal": { normal: UP, up: [0, -2, 0] },
        "pixels": { normal: UP, units: "pixels" },
      },
    },
    records: ({ shape, fields }) => [lone({ ...shape, ...fields }, {}, "invalid")],
  }),
  test("wall", {
    rules: ["plane-depth"],
    params: { shape: SHAPES, depth: DEPTH_MODES },
    records: ({ shape, depth }) =>
      shown({ ...shape, center: [-1.5, 0.2, -4], normal: [1, 0, 1] }, { depth }, { depth: HALF_WALL }),
  }),
  test("on-blocks", {
    rules: ["plane-depth"],
    params: { shape: SHAPES, height: { on: -2, under: -2.2 }, clip: ["reversed", "forward"] },
    records: ({ shape, height, clip }) => [
      FLOOR,
      ...shown({ ...shape, center: [0.3, height, -4], normal: UP }, {}, { camera: { fov_y: 90, clip } }),
    ],
  }),
  test("clipped", {
    rules: ["plane-depth"],
    params: { side: [12, 8000], planes: { near: { near: 2 }, far: { far: 4 } } },
    records({ side, planes }) {
      const floor: Shape = { ...SHAPES.image, center: [0.3, -1, 0], size: [side, side], normal: UP };
      return shown(floor, {}, { camera: { fov_y: 90, ...planes } });
    },
  }),
  test("grazing", {
    rules: ["plane-filter"],
    params: {
      shape: { text: { ...SHAPES.text, size: 5 }, image: { ...SHAPES.image, png: CHECKS } },
      slant: [3, 10, 40],
      direction: { level: [0, 1], diagonal: [0.6, 0.8] },
    },
    records: ({ shape, slant, direction: [x, y] }) =>
      shown({ ...shape, center: [0.31, 0, -6], normal: [x * slant, y * slant, 1] }),
  }),
  test("labels", {
    rules: ["many-labels"],
    params: { look: { upright: { size: 9, align: "left" }, lying: { size: 1.2, normal: UP } } },
    records: ({ look }) => shown({ kind: "labels", items: NUMBERS, ...look }),
  }),
  test("labels-cost", {
    rules: ["many-labels"],
    params: { halo: [true, false], spare: [0, -1] },
    records: ({ halo, spare }) => costing({ kind: "labels", items: NUMBERS, halo }, halo ? 120 : 60, spare),
  }),
]);
