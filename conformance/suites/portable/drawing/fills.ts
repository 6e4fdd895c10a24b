/** The faces of boxes. */
import { DEPTH_MODES } from "../../../../core/format/values.ts";
import type { Transform, Vec3 } from "../../../../core/format/types.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, node, UPRIGHT } from "../../kit/bars.ts";
import { BLUE, GREEN, RED, WHITE } from "../../kit/colors.ts";
import { accepted, batch, box, create, OTHER_OWNER, paint, pen, segments } from "../../kit/records.ts";
import { AHEAD, BESIDE_A_PLANE, FAR_LENSES, LENSES, NEAR_MISS, SCREEN } from "../../kit/screen.ts";
import { along, AXES, replaced, SIGNS, turn, XYZ } from "../../kit/vectors.ts";

const GLASS = "#ffc04050";
const BRICK = box([-3, -2, -1.5], [3, 2, 1.5]);

function brick(transform: Transform, fill = GLASS): CaseRecord[] {
  return SCREEN.draw(BRICK, paint(fill), transform);
}

export const fills: Suite = suite("fills", { portable: true }, () => [
  test("panel", {
    rules: ["fill-faces"],
    params: { mode: DEPTH_MODES, fill: { given: { fill: BLUE }, absent: {} } },
    records: ({ mode, fill }) => SCREEN.draw(SCREEN.panel([24, 12, 64, 48]), { ...pen(WHITE, 2, mode), ...fill }),
  }),
  test("edge", {
    rules: ["fill-faces"],
    params: { side: { left: 0, top: 1, right: 2, bottom: 3 }, pixel: NEAR_MISS },
    records({ side, pixel }) {
      const sides: [number, number, number, number] = [24, 12, 64, 48];
      sides[side] += (side < 2 ? -1 : 1) * (0.5 + pixel);
      return SCREEN.draw(SCREEN.panel(sides), paint(BLUE));
    },
  }),
  test("solid", {
    rules: ["fill-faces"],
    params: { x: [-6, 0, 6], y: [-4, 0, 4] },
    records: ({ x, y }) => brick({ translation: [x, y, -10] }, BLUE),
  }),
  test("segments_have_no_faces", {
    rules: ["fill-faces"],
    records() {
      const corners = [SCREEN.at(24, 12), SCREEN.at(64, 12), SCREEN.at(64, 48), SCREEN.at(24, 48)];
      const loop = corners.flatMap((corner, index) => [corner, corners[(index + 1) % 4]]);
      return SCREEN.draw(segments(...loop), { ...pen(), fill: RED });
    },
  }),
  test("first", {
    rules: ["fill-first"],
    params: {
      mode: DEPTH_MODES,
      later_by: { id: [{}], order: [{ order: 1 }], owner: [{}, OTHER_OWNER] } as Record<string, [object, string?]>,
      fill_is: { nearer: 4, farther: 16 },
    },
    records: ({ mode, later_by: [more, owner], fill_is }) => [
      accepted(node(1, bar("edge", UPRIGHT, GREEN, mode))),
      batch("ok", [node(2, bar("fill", ACROSS, RED, mode, fill_is), more)], owner),
      SCREEN.frame(),
    ],
  }),
  test("first_of_a_layer", {
    rules: ["fill-first"],
    records: () => [
      accepted(node(1, bar("edge", UPRIGHT, GREEN), { order: -1 })),
      SCREEN.frame({ layers: { "manifold:telegraphs": [bar("fill", ACROSS, RED)] } }),
    ],
  }),
  test("back_edges_over_fill", {
    rules: ["fill-first"],
    params: { mode: DEPTH_MODES },
    records: ({ mode }) => SCREEN.draw(box([-3, -2, -9], [4, 3, -5]), { ...pen(WHITE, 2, mode), fill: BLUE }),
  }),
  test("glass", {
    rules: ["fill-unculled"],
    params: { axis: AXES, degrees: [25, 115, 205, 295] },
    records: ({ axis, degrees }) => brick({ translation: [1, -1, -8], rotation: turn(axis, degrees) }),
  }),
  test("mirrored", {
    rules: ["fill-unculled", "hard-edges"],
    params: { axis: XYZ, scale: [-1, 0] },
    records: ({ axis, scale }) => brick({ translation: [4, -3, -8], scale: replaced([1, 1, 1], axis, scale) as Vec3 }),
  }),
  test("from_inside", {
    rules: ["fill-unculled"],
    params: { axis: AXES, sign: SIGNS },
    records: ({ axis, sign }) =>
      SCREEN.draw(box([-4, -3, -6], [5, 4, 7]), paint(GLASS), { rotation: turn(axis, 80 * sign) }),
  }),
  // Both diagonals of each face pass through pixel centres, where two triangles may overlap or leave a gap.
  test("diagonal", {
    rules: ["fill-once"],
    params: { axis: XYZ, side: [16, 48] },
    records({ axis, side }) {
      const half = replaced([side / 8, side / 8, side / 8], axis, 0) as Vec3;
      const rotation = turn(along([1, 0, 2][axis], 1), 90);
      return SCREEN.draw(box(half.map((part) => -part) as Vec3, half), paint(GLASS), { translation: AHEAD, rotation });
    },
  }),
  test("near", {
    rules: ["fill-clip", "hard-edges"],
    params: { lens: LENSES, to: { ahead: -0.5, eye_plane: 0, behind: 8 }, side: { right: 1, left: -1 } },
    records: ({ lens, to, side }) =>
      lens.show(create(1, box([side / 2 - 0.25, -0.5, -6], [side / 2 + 0.25, 0.5, to]), paint(GLASS)), lens.witness()),
  }),
  test("far", {
    rules: ["fill-clip"],
    params: { lens: FAR_LENSES, degrees: [-35, 35] },
    records({ lens, degrees }) {
      const rotation = turn([0.3, 1, 0], degrees);
      return lens.draw(box([-9, -5, -3], [9, 5, 3]), paint(GLASS), { translation: [0, 0, -32], rotation });
    },
  }),
  test("beside_a_plane", {
    rules: ["fill-clip"],
    params: { lens: LENSES, plane: { near: 1, far: 32 }, lies: BESIDE_A_PLANE },
    where: ({ lens, plane }) => plane === 1 || lens.lens.far !== undefined,
    records: ({ lens, plane, lies }) =>
      lens.show(create(1, lens.panel(ACROSS, plane * lies), paint(BLUE)), lens.witness()),
  }),
  test("floor", {
    rules: ["fill-clip"],
    params: { half: [16, 1024], y: [-2, 3] },
    records: ({ half, y }) => SCREEN.draw(box([-half, y, -half], [half, y, half]), paint(GLASS)),
  }),
]);
