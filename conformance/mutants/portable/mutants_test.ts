import assert from "node:assert/strict";
import { DRAWING_RULES } from "../../../core/base/rules/drawing.ts";
import { RULES } from "../../../core/base/rules/mod.ts";
import { OP_RULES } from "../../../core/base/rules/ops.ts";
import type { Case } from "../../case.ts";
import { restsOn } from "../../select/rests_on.ts";
import { PORTABLE_SUITES } from "../../suites/portable/mod.ts";
import { codecs } from "../../testing.ts";
import { casesOf, type Difference, firstFailure, type Mutant, testMutants } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import { SOUND } from "../tools/steps_testing.ts";
import { BUDGET_MUTANTS } from "./budgets_testing.ts";
import { CAMERA_MUTANTS } from "./cameras_testing.ts";
import { COLOR_MUTANTS } from "./colors_testing.ts";
import { DEPTH_MUTANTS, FILL_MUTANTS } from "./compositing_testing.ts";
import { LINE_MUTANTS } from "./lines_testing.ts";
import { OP_MUTANTS } from "./ops_testing.ts";
import { ORDER_MUTANTS } from "./order_testing.ts";

const MUTANTS = [
  OP_MUTANTS,
  BUDGET_MUTANTS,
  COLOR_MUTANTS,
  ORDER_MUTANTS,
  LINE_MUTANTS,
  DEPTH_MUTANTS,
  FILL_MUTANTS,
  CAMERA_MUTANTS,
].flat();
const FIRST_OF_EACH_RULE = [...Map.groupBy(MUTANTS, ({ rule }) => rule).values()].map(([first]) => first);

const cases = casesOf(PORTABLE_SUITES);
const withFrames = cases.filter((each) => each.records().some(({ type }) => type === "frame"));
const engineOnly: Case[] = [];
for (const each of cases) {
  if ((await restsOn(each, codecs)).every((rule) => RULES[rule].whose === "engine")) engineOnly.push(each);
}

async function assertPasses(some: Case[], difference: Difference) {
  const failed = await firstFailure(some, difference);
  assert.equal(failed && `${failed.case.name}: ${failed.failure.place}`, undefined);
}

testMutants(PORTABLE_SUITES, MUTANTS);

Deno.test("each rule on ops and drawing has a mutant", () => {
  const unproven = Object.keys({ ...OP_RULES, ...DRAWING_RULES }).filter((id) =>
    !MUTANTS.some(({ rule }) => rule === id)
  );
  assert.deepEqual(unproven, []);
});

Deno.test("the rasteriser that carries the mutants passes without them", () => assertPasses(withFrames, drawing()));

for (const sign of [1, -1]) {
  Deno.test(`a renderer that uses up its margins, ${sign > 0 ? "upward" : "downward"}, passes`, () =>
    assertPasses(
      withFrames,
      drawing({
        place: (...given) => Float32Array.from(SOUND.place(...given)),
        linePlanes: SOUND.linePlanes.map((plane) => (point) => plane(point) + sign * 1e-6 * Math.abs(point[2])),
        project(point, frame) {
          const [column, row, depth, w] = Array.from(SOUND.project(point, frame));
          return [column + sign * 0.085, row + sign * 0.085, depth * (1 + sign * 8e-6), w];
        },
        direction: (columns, rows) =>
          Math.hypot(columns, rows) < (sign > 0 ? 0.12 : 0.033) ? [1, 0] : SOUND.direction(9 * columns, 9 * rows),
      }),
    ));
}

Deno.test("an engine that chooses otherwise than we do passes the cases on its own rules", async () => {
  const choices: (Mutant & Partial<ReturnType<typeof drawing>>)[] = FIRST_OF_EACH_RULE
    .filter(({ rule }) => RULES[rule].whose === "ours");
  await assertPasses(engineOnly, {
    ...drawing(Object.assign({}, ...choices.map(({ replaced }) => replaced))),
    records: (all) => choices.reduce((records, choice) => choice.records?.(records) ?? records, all),
  });
});

Deno.test("the cases on the engine's own rules catch a mutant in each of them", async () => {
  for (const mutant of FIRST_OF_EACH_RULE.filter(({ rule }) => RULES[rule].whose === "engine")) {
    const aimed = engineOnly.filter(({ rules }) => rules[0] === mutant.rule);
    assert.ok(await firstFailure(aimed, mutant), mutant.name);
  }
});
