/** How wide lines are, to a fraction of a pixel. */
import { type Suite, suite, test } from "../../../case.ts";
import { accepted, BLUE, create, GREEN, pen, RED, segments, WHITE } from "../kit/records.ts";
import { AHEAD, heading, LARGE_STAGE, LENSES, LETTER, NEAR_MISS, type Rectangle, STAGE, Stage } from "../kit/stage.ts";

const RUNS = ["across", "upright"] as const;

const stageFor = (width: number) => width > 24 ? LARGE_STAGE : STAGE;

/** A line through the middle of a stage, moved `aside` pixels down or right, and `ahead` pixels along itself. */
function straight({ size: [columns, rows] }: Stage, run: typeof RUNS[number], aside: number, ahead = 0): Rectangle {
  const [x, y] = [columns / 2, rows / 2];
  return run === "across"
    ? [x - 16 + ahead, y + aside, x + 16 + ahead, y + aside]
    : [x + aside, y - 16 + ahead, x + aside, y + 16 + ahead];
}

export const width: Suite = suite("width", { portable: true }, () => [
  test("whole", {
    rules: ["line-width"],
    params: { width: [1, 2, 3, 4, 5, 8, 17, 32, 63, 64], run: RUNS },
    records({ width, run }) {
      const [stage, half] = [stageFor(width), width % 2 / 2];
      return stage.show(create(1, stage.line(straight(stage, run, half, half)), pen(WHITE, width)));
    },
  }),
  test("edge", {
    rules: ["line-width", "hard-edges"],
    params: { width: [0.5, 0.75, 1.5, 2, 4.25, 64], run: RUNS, side: { low: -1, high: 1 }, pixel: NEAR_MISS },
    records({ width, run, side, pixel }) {
      const stage = stageFor(width);
      const aside = side * (Math.floor(width / 2) + 0.5 + pixel - width / 2);
      return stage.show(create(1, stage.line(straight(stage, run, aside)), pen(WHITE, width)), stage.witness());
    },
  }),
  test("slanted", {
    rules: ["line-width", "hard-edges"],
    params: { width: [0.5, 1, 2.5, 7, 63.5], degrees: [2, 27, 44, 63, 88, 152] },
    records({ width, degrees }) {
      const stage = stageFor(width);
      return stage.show(
        create(1, segments(stage.out(heading(degrees), -90), stage.out(heading(degrees), 90)), pen(WHITE, width)),
      );
    },
  }),
  test("distance", {
    rules: ({ lens }) => ["line-width", ...lens.rules],
    params: { lens: LENSES, from: [1.5, 30], to: [1.5, 30] },
    records: ({ lens, from, to }) =>
      lens.show(create(1, segments(lens.at(16, 32, from), lens.at(80, 32, to)), pen(WHITE, 6))),
  }),
  test("scaled_node", {
    rules: ["line-width"],
    params: { scale: [0.5, 2] },
    records: ({ scale }) =>
      STAGE.show(create(1, LETTER, pen(), { transform: { translation: AHEAD, scale: [scale, scale, scale] } })),
  }),
  test("frame_shape", {
    rules: ({ degrees }) => degrees % 90 === 0 ? ["line-width"] : ["line-width", "hard-edges"],
    params: { is: { square: [64, 64], wide: [256, 32], tall: [32, 128] }, degrees: [0, 35, 90] },
    records({ is, degrees }) {
      const stage = new Stage({ near: 1 }, [...is]);
      return stage.show(
        create(1, segments(stage.out(heading(degrees), -10), stage.out(heading(degrees), 10)), pen(WHITE, 6)),
      );
    },
  }),
  test("frame_resized", {
    rules: ["line-width"],
    records: () => [...STAGE.show(create(1, STAGE.line([24, 20, 72, 20]))), LARGE_STAGE.frame(), STAGE.frame()],
  }),
  test("own_width", {
    rules: ["line-width"],
    params: { key: ["width", "width_px"], depth: ["occluded", "xray", "always"] },
    records: ({ key, depth }) =>
      STAGE.show(
        ...[RED, GREEN, BLUE].map((color, id) =>
          create(id, STAGE.line([16, 12 + 18 * id, 80, 12 + 18 * id]), { color, depth, [key]: 2 + 4 * id })
        ),
      ),
  }),
  test("hard", {
    rules: ["hard-edges"],
    params: { covers: [0.25, 0.75], run: RUNS, color: { light: WHITE, dark: "#000000" } },
    records: ({ covers, run, color }) => [
      accepted(create(1, STAGE.line(straight(STAGE, run, covers)), pen(color))),
      STAGE.frame({ background: "#808080" }),
    ],
  }),
]);
