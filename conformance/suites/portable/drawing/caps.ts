/** The ends of lines, lines too short to have a direction, and the joints between them. */
import type { Vec3 } from "../../../../core/format/types.ts";
import { type Suite, suite, test } from "../../../case.ts";
import { WHITE } from "../../kit/colors.ts";
import { box, pen, segments } from "../../kit/records.ts";
import { DIRECTIONS, heading, LARGE_SCREEN, LENSES, NEAR_MISS, SCREEN } from "../../kit/screen.ts";

/** Paths through the middle of the frame, as columns and rows in pairs. */
const JOINTS = {
  straight: [[24, 32], [48, 32], [48, 32], [72, 32]],
  corner: [[24, 32], [48, 32], [48, 32], [48, 12]],
  doubled_back: [[24, 32], [64, 32], [64, 32], [44, 32]],
  crossing: [[24, 32], [72, 32], [48, 12], [48, 52]],
  apart: [[24, 16], [72, 16], [72, 48], [24, 48]],
  sharp: [[16, 20], [64, 32], [64, 32], [16, 44]],
};

const path = (pixels: readonly number[][]) => segments(...pixels.map(([column, row]): Vec3 => SCREEN.at(column, row)));

export const caps: Suite = suite("caps", { portable: true }, ({ cap }) => [
  test("square", {
    rules: ["line-caps"],
    params: { width: [2, 4, 10, 24], towards: DIRECTIONS },
    records: ({ width, towards }) => SCREEN.draw(SCREEN.span(towards, -12, 16), pen(WHITE, width)),
  }),
  test("reach", {
    rules: ["line-caps"],
    params: { width: [1, 4, 13], towards: DIRECTIONS, pixel: NEAR_MISS },
    records({ width, towards, pixel }) {
      const end = 20.5 + pixel - width / 2;
      // Odd widths are moved half a pixel sideways, so that only the caps come near pixel centres.
      const aside = width % 2 / 8;
      const translation: Vec3 = [aside * towards[1], aside * towards[0], 0];
      return SCREEN.draw(SCREEN.span(towards, -end, end), pen(WHITE, width), { translation });
    },
  }),
  test("slanted", {
    rules: ["line-caps"],
    params: { width: [3, 12], degrees: [5, 30, 45, 60, 85, 135, 200, 290] },
    records: ({ width, degrees }) => SCREEN.draw(SCREEN.span(heading(degrees), -14, 18), pen(WHITE, width)),
  }),
  test("widest", {
    rules: ["line-caps"],
    params: { degrees: [10, 45, 100] },
    records: ({ degrees }) => LARGE_SCREEN.draw(LARGE_SCREEN.span(heading(degrees), -12, 12), pen(WHITE, 64)),
  }),
  test("receding", {
    rules: ["line-caps"],
    params: { lens: LENSES, towards: DIRECTIONS },
    records: ({ lens, towards }) =>
      lens.draw(segments(lens.out(towards, -16, 2), lens.out(towards, 16, 24)), pen(WHITE, 12)),
  }),
  test("short", {
    rules: ["line-caps"],
    params: { pixels: [9 / 64, 0.5, 2], degrees: [30, 45, 160] },
    records: ({ pixels, degrees }) => SCREEN.draw(SCREEN.span(heading(degrees), 0, pixels), pen(WHITE, 24)),
  }),
  // From 1/32 to 1/8 px either form conforms, which the case of 1/16 shows.
  test("point", {
    rules: ["line-point", "hard-edges"],
    params: { pixels: [1 / 1024, 7 / 256, 1 / 16], degrees: [30, 45, 160] },
    // With butt caps it is a sliver, which a sample of MSAA may fairly hit.
    where: () => cap !== "butt",
    records: ({ pixels, degrees }) => SCREEN.draw(SCREEN.span(heading(degrees), 0, pixels), pen(WHITE, 24)),
  }),
  test("no_length", {
    rules: ["line-point", "hard-edges"],
    params: { width: [0.5, 1, 4.5, 33], shape: ["segment", "box"] },
    records({ width, shape }) {
      const point = SCREEN.at(40.5, 28.5);
      return SCREEN.draw(shape === "box" ? box(point, point) : segments(point, point), pen(WHITE, width));
    },
  }),
  test("end_on", {
    rules: ["line-point"],
    params: { lens: LENSES, at: { middle: [48, 32], corner: [16, 12] }, from: { near: [2, 16], far: [16, 2] } },
    records: ({ lens, at: [column, row], from }) =>
      lens.draw(segments(...from.map((distance) => lens.at(column, row, distance))), pen(WHITE, 10)),
  }),
  test("joint", {
    rules: ["line-caps"],
    params: { is: JOINTS },
    records: ({ is }) => SCREEN.draw(path(is), pen(WHITE, 10)),
  }),
  test("translucent_joint", {
    rules: ["line-joints"],
    params: { is: JOINTS },
    records: ({ is }) => SCREEN.draw(path(is), pen("#ffffff50", 10)),
  }),
  test("flat_box", {
    rules: ["box-edges"],
    params: { width: [2, 8] },
    records: ({ width }) => SCREEN.draw(SCREEN.panel([20, 12, 64, 44]), pen(WHITE, width)),
  }),
  test("box", {
    rules: ["box-edges"],
    params: { x: [-6, -1, 3], y: [-4, 1.5] },
    records: ({ x, y }) => SCREEN.draw(box([x, y, -9], [x + 3, y + 2.5, -5]), pen(WHITE, 2)),
  }),
  test("translucent_box", {
    rules: ["line-joints", "line-point", "hard-edges"],
    params: { lens: LENSES },
    records: ({ lens }) => lens.draw(box([-3, -2, -9], [4, 3, -5]), pen("#ffffff40", 6)),
  }),
]);
