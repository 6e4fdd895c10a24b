/** Where a transform puts a shape. */
import type { Shape, Transform, Vec3 } from "../../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../../case.ts";
import { WHITE } from "../../kit/colors.ts";
import { box, pen } from "../../kit/records.ts";
import { AHEAD, LETTER, SCREEN } from "../../kit/screen.ts";
import { AXES, replaced, SIGNS, turn, XYZ } from "../../kit/vectors.ts";

/** Off its own origin, and of a different length on each axis. */
const BRICK = box([-0.5, 0.25, -1], [2.5, 1.75, 1]);

function placed(shape: Shape, transform: Transform): CaseRecord[] {
  return SCREEN.draw(shape, pen(WHITE, 2), { translation: AHEAD, ...transform });
}

export const TRANSFORM_TESTS: Case[][] = [
  test("translate", {
    rules: ["transform"],
    params: {
      by: {
        right: [5, 0, -8],
        left: [-5, 0, -8],
        up: [0, 3, -8],
        down: [0, -3, -8],
        near: [0, 0, -4],
        far: [0, 0, -16],
      },
    },
    records: ({ by }) => placed(LETTER, { translation: by }),
  }),
  test("turn_flat", {
    rules: ["transform"],
    params: { axis: AXES, degrees: [90, 180, 270] },
    where: ({ axis, degrees }) => axis === AXES.z || degrees === 180,
    records: ({ axis, degrees }) => placed(LETTER, { rotation: turn(axis, degrees) }),
  }),
  test("turn", {
    rules: ["transform"],
    params: { about: { ...AXES, slant: [1, -2, 3] }, degrees: [30, -30, 120, 330] },
    records: ({ about, degrees }) => placed(BRICK, { rotation: turn(about, degrees) }),
  }),
  test("scale_flat", {
    rules: ["transform"],
    params: { axis: { x: 0, y: 1 }, by: [0.5, 2] },
    records: ({ axis, by }) => placed(LETTER, { scale: replaced([1, 1, 1], axis, by) as Vec3 }),
  }),
  test("scale", {
    rules: ({ by }) => [by > 0 ? "transform" : "transform-scale", "hard-edges"],
    params: { axis: XYZ, by: [2, 0, -1, -2] },
    records: ({ axis, by }) => placed(BRICK, { scale: replaced([1, 1, 1], axis, by) as Vec3 }),
  }),
  test("scale_to_nothing", {
    rules: ["transform-scale", "line-point"],
    records: () => placed(BRICK, { scale: [0, 0, 0] }),
  }),
  test("scale_then_turn", {
    rules: ["transform-order"],
    params: { axis: AXES, sign: SIGNS },
    records: ({ axis, sign }) =>
      placed(BRICK, { translation: [1, -1, -8], rotation: turn(axis, 60 * sign), scale: [1.5, 0.5, 2] }),
  }),
  test("rotation_length", {
    rules: ["transform-normalised"],
    params: {
      of: { none: [0, 0, 0, 1], quarter: [0, 0, 1, 1], half: [0, 1, 0, 0] },
      times: [1 / 1024, 0.75, -2, 1024],
    },
    records: ({ of: [x, y, z, w], times }) =>
      placed(LETTER, { rotation: [x * times, y * times, z * times, w * times] }),
  }),
];
