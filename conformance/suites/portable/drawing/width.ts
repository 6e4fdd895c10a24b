/** How wide lines are, to a fraction of a pixel. */
import type { Shape } from "../../../../core/format/types.ts";
import { type Suite, suite, test } from "../../../case.ts";
import { BLACK, BLUE, GREEN, RED, WHITE } from "../../kit/colors.ts";
import { accepted, create, pen, segments } from "../../kit/records.ts";
import { AHEAD, heading, LARGE_SCREEN, LENSES, LETTER, NEAR_MISS, SCREEN, ScreenCamera } from "../../kit/screen.ts";

const RUNS = ["across", "upright"] as const;

const screenFor = (width: number) => width > 24 ? LARGE_SCREEN : SCREEN;

/** A line through the middle of a screen, moved `aside` pixels down or right, and `ahead` pixels along itself. */
function straight(screen: ScreenCamera, run: typeof RUNS[number], aside: number, ahead = 0): Shape {
  const [x, y] = screen.size.map((side) => side / 2);
  return run === "across"
    ? screen.line([x - 16 + ahead, y + aside, x + 16 + ahead, y + aside])
    : screen.line([x + aside, y - 16 + ahead, x + aside, y + 16 + ahead]);
}

export const width: Suite = suite("width", { portable: true }, () => [
  test("whole", {
    rules: ["line-width"],
    params: { width: [1, 2, 3, 4, 5, 8, 17, 32, 63, 64], run: RUNS },
    records({ width, run }) {
      const [screen, half] = [screenFor(width), width % 2 / 2];
      return screen.draw(straight(screen, run, half, half), pen(WHITE, width));
    },
  }),
  test("edge", {
    rules: ["line-width"],
    params: { width: [0.5, 0.75, 1.5, 2, 4.25, 64], run: RUNS, side: { low: -1, high: 1 }, pixel: NEAR_MISS },
    records({ width, run, side, pixel }) {
      const screen = screenFor(width);
      const aside = side * (Math.floor(width / 2) + 0.5 + pixel - width / 2);
      return screen.show(create(1, straight(screen, run, aside), pen(WHITE, width)), screen.witness());
    },
  }),
  test("slanted", {
    rules: ["line-width"],
    params: { width: [0.5, 1, 2.5, 7, 63.5], degrees: [2, 27, 44, 63, 88, 152] },
    records({ width, degrees }) {
      const screen = screenFor(width);
      return screen.draw(screen.span(heading(degrees), -90, 90), pen(WHITE, width));
    },
  }),
  test("distance", {
    rules: ["line-width"],
    params: { lens: LENSES, from: [1.5, 30], to: [1.5, 30] },
    records: ({ lens, from, to }) => lens.draw(segments(lens.at(16, 32, from), lens.at(80, 32, to)), pen(WHITE, 6)),
  }),
  test("scaled_node", {
    rules: ["line-width"],
    params: { scale: [0.5, 2] },
    records: ({ scale }) => SCREEN.draw(LETTER, pen(), { translation: AHEAD, scale: [scale, scale, scale] }),
  }),
  test("frame_shape", {
    rules: ["line-width"],
    params: { is: { square: [64, 64], wide: [256, 32], tall: [32, 128] }, degrees: [0, 35, 90] },
    records({ is, degrees }) {
      const screen = new ScreenCamera({ near: 1 }, [...is]);
      return screen.draw(screen.span(heading(degrees), -10, 10), pen(WHITE, 6));
    },
  }),
  test("frame_resized", {
    rules: ["line-width"],
    records: () => [...SCREEN.draw(SCREEN.line([24, 20, 72, 20])), LARGE_SCREEN.frame(), SCREEN.frame()],
  }),
  test("own_width", {
    rules: ["line-width"],
    params: { key: ["width", "width_px"], depth: ["occluded", "xray", "always"] },
    records: ({ key, depth }) =>
      SCREEN.show(
        ...[RED, GREEN, BLUE].map((color, id) =>
          create(id, SCREEN.line([16, 12 + 18 * id, 80, 12 + 18 * id]), { color, depth, [key]: 2 + 4 * id })
        ),
      ),
  }),
  test("hard", {
    rules: ["hard-edges"],
    params: { covers: [0.25, 0.75], run: RUNS, color: { light: WHITE, dark: BLACK } },
    records: ({ covers, run, color }) => [
      accepted(create(1, straight(SCREEN, run, covers), pen(color))),
      SCREEN.frame({ background: "#808080" }),
    ],
  }),
]);
