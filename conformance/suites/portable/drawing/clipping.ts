/** Segments against the near plane, the far plane and the sides of the frame. */
import type { Shape, Vec3 } from "../../../../core/format/types.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { GREEN, RED, WHITE } from "../../kit/colors.ts";
import { box, create, pen, segments } from "../../kit/records.ts";
import { BESIDE_A_PLANE, DIRECTIONS, FAR_LENSES, heading, LENSES, SCREEN, ScreenCamera } from "../../kit/screen.ts";

const ENDS = ["first", "last"] as const;

/** A segment whose `lost` end, the one that a plane cuts off, comes first or last. */
function cut(kept: Vec3, lost: Vec3, end: typeof ENDS[number]): Shape {
  return end === "first" ? segments(lost, kept) : segments(kept, lost);
}

/** A point beside the line of sight. `z` is negative ahead of the camera. */
function beside([right, down]: readonly number[], blocks: number, z: number): Vec3 {
  return [right * blocks, -down * blocks, z].map(Math.fround) as Vec3;
}

/** Pixels from the middle of the frame to one of its sides. */
const toSide = ([right]: readonly number[]) => right === 0 ? 32 : 48;

function alone(shape: Shape, style = pen(), screen = SCREEN): CaseRecord[] {
  return screen.show(create(1, shape, style), screen.witness());
}

export const clipping: Suite = suite("clipping", { portable: true }, () => [
  test("near", {
    rules: ["clip-near"],
    params: { side: DIRECTIONS, to: { ahead: -0.5, eye_plane: 0, behind: 8, far_behind: 1e8 }, lost: ENDS },
    records: ({ side, to, lost }) => alone(cut(beside(side, 0.5, -8), beside(side, 0.5, to), lost)),
  }),
  test("near_distance", {
    rules: ["clip-near"],
    params: { near: [0.125, 0.5, 2, 4], depth: ["occluded", "xray", "always"] },
    records: ({ near, depth }) =>
      alone(segments([0.5, 0, -8], [0.5, 0, 8]), pen(WHITE, 4, depth), new ScreenCamera({ near })),
  }),
  test("near_cap", {
    rules: ["clip-near"],
    params: { width: [2, 16], side: DIRECTIONS },
    records: ({ width, side }) => alone(segments(beside(side, 0.5, -4), beside(side, 0.5, 4)), pen(WHITE, width)),
  }),
  test("near_slanted", {
    rules: ["clip-near"],
    params: { lens: LENSES, degrees: [20, 110, 215, 320], lost: ENDS },
    records({ lens, degrees, lost }) {
      const [kept, onPlane] = [lens.out(heading(degrees + 150), 20, 5), lens.out(heading(degrees), 20, 1)];
      const beyond = onPlane.map((part, axis) => 2 * part - kept[axis]).map(Math.fround) as Vec3;
      return alone(cut(kept, beyond, lost), pen(WHITE, 5), lens);
    },
  }),
  test("along_near", {
    rules: ["clip-near"],
    params: { lens: LENSES, lies: BESIDE_A_PLANE, depth: ["occluded", "always"] },
    records: ({ lens, lies, depth }) => alone(lens.line([16, 32, 80, 32], lies), pen(WHITE, 4, depth), lens),
  }),
  test("behind", {
    rules: ["clip-near"],
    params: {
      lens: { infinite: SCREEN, ortho: LENSES.ortho },
      z: { ahead: [-0.5, -0.25], eye_plane: [0, 0], about_the_eye: [-0.5, 0.5], behind: [2, 2], receding: [2, 8] },
    },
    records: ({ lens, z: [from, to] }) => alone(segments([-0.25, 0, from], [0.25, 0, to]), pen(), lens),
  }),
  test("through_the_eye", {
    rules: ["clip-near", "line-point"],
    params: { to: { eye: 0, behind: -8 }, lost: ENDS },
    records: ({ to, lost }) => alone(cut(SCREEN.at(64, 16), SCREEN.at(64, 16, to), lost), pen(WHITE, 8)),
  }),
  test("one_of_several", {
    rules: ["clip-near"],
    params: { lost: [0, 1, 2] },
    records({ lost }) {
      const ends = [0, 1, 2].flatMap((index) =>
        [24, 72].map((column) => SCREEN.at(column, 16 + 16 * index, index === lost ? -8 : 8))
      );
      return alone(segments(...ends));
    },
  }),
  test("box_about_the_eye", {
    rules: ["clip-near"],
    params: { lens: LENSES, half: [0.5, 3] },
    records: ({ lens, half }) => alone(box([-half, -half, -6], [1.5 * half, half, 6]), pen(GREEN, 3), lens),
  }),

  test("far", {
    rules: ["clip-far"],
    params: { side: DIRECTIONS, to: [64, 1e8], lost: ENDS },
    records: ({ side, to, lost }) =>
      alone(cut(beside(side, 12, -16), beside(side, 12, -to), lost), pen(), LENSES.finite),
  }),
  test("far_slanted", {
    rules: ["clip-far"],
    params: { lens: FAR_LENSES, degrees: [20, 110, 215, 320] },
    records: ({ lens, degrees }) =>
      alone(
        segments(lens.out(heading(degrees), 28, 16), lens.out(heading(degrees + 160), 28, 48)),
        pen(WHITE, 5),
        lens,
      ),
  }),
  test("along_far", {
    rules: ["clip-far"],
    params: { lens: FAR_LENSES, lies: BESIDE_A_PLANE, depth: ["xray", "always"] },
    records: ({ lens, lies, depth }) => alone(lens.line([16, 32, 80, 32], 32 * lies), pen(WHITE, 4, depth), lens),
  }),
  test("both_planes", {
    rules: ["clip-far", "clip-near"],
    params: { lens: FAR_LENSES, lost: ENDS },
    records: ({ lens, lost }) => alone(cut([12, 6, -48], [-4, -2, 8], lost), pen(), lens),
  }),
  test("no_far_plane", {
    rules: ["clip-far", "camera-defaults"],
    params: { distance: [8192, 2 ** 20, 2 ** 40], depth: ["occluded", "always"] },
    records: ({ distance, depth }) => alone(SCREEN.line([16, 32, 80, 32], distance), pen(WHITE, 4, depth)),
  }),

  test("beside_the_frame", {
    rules: ["line-offscreen"],
    params: { side: DIRECTIONS, outside: [1, 31, 33] },
    records({ side, outside }) {
      const middle = [48, 32].map((centre, axis) => centre + side[axis] * (toSide(side) + outside));
      const [columns, rows] = [8 * side[1], 8 * side[0]];
      return alone(
        SCREEN.line([middle[0] - columns, middle[1] - rows, middle[0] + columns, middle[1] + rows]),
        pen(RED, 64),
      );
    },
  }),
  test("cap_reaches_in", {
    rules: ["line-offscreen"],
    params: { side: DIRECTIONS, outside: [6, 9] },
    records: ({ side, outside }) => alone(SCREEN.span(side, toSide(side) + outside, 200), pen(RED, 16)),
  }),
  test("cap_corner_reaches_in", {
    rules: ["line-offscreen"],
    params: { side: DIRECTIONS },
    records({ side }) {
      const [x, y, z] = SCREEN.out(side, toSide(side) + 38);
      return alone(segments([x, y, z], [x + 8 * (side[0] + side[1]), y + 8 * (side[0] - side[1]), z]), pen(RED, 64));
    },
  }),
  test("long", {
    rules: ["line-offscreen"],
    params: { side: DIRECTIONS, pixels: [4096, 2 ** 20] },
    records: ({ side, pixels }) => alone(SCREEN.span(side, -pixels, pixels)),
  }),
  test("one_end_far_off", {
    rules: ["line-offscreen"],
    params: { degrees: [17, 123, 238, 299], pixels: [1e3, 1e5, 1e8], lost: ENDS },
    records: ({ degrees, pixels, lost }) =>
      alone(cut(SCREEN.out(heading(degrees + 170), 20), SCREEN.out(heading(degrees), pixels), lost), pen(WHITE, 5)),
  }),
  // The cut lands up to 1e8 px off screen, with w near 0. A shader or a driver that does not first clip to a guard
  // band may bend the quad.
  test("guard_band", {
    rules: ["line-offscreen", "clip-near"],
    params: { degrees: [17, 123, 238, 299], near: [0.1, 1e-4], aside: [2, 400], lost: ENDS },
    records({ degrees, near, aside, lost }) {
      const screen = new ScreenCamera({ near });
      const shape = cut(screen.out(heading(degrees + 170), 20, 4), beside(heading(degrees), aside, 1), lost);
      return alone(shape, pen(WHITE, 5), screen);
    },
  }),
]);
