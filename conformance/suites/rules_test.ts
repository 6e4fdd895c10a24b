import assert from "node:assert/strict";
import { DRAWING_RULES } from "../../core/base/rules/drawing.ts";
import { EDITING_RULES } from "../../core/base/rules/editing.ts";
import { LAYER_RULES } from "../../core/base/rules/layers.ts";
import { LINE_RULES } from "../../core/base/rules/lines.ts";
import { RULES } from "../../core/base/rules/mod.ts";
import { OP_RULES } from "../../core/base/rules/ops.ts";
import { PICKING_RULES } from "../../core/base/rules/picking.ts";
import { READING_RULES } from "../../core/base/rules/reading.ts";
import { SHAPE_RULES } from "../../core/base/rules/shapes.ts";
import { SPRITE_RULES } from "../../core/base/rules/sprites.ts";
import { matcherOf } from "../select/query.ts";
import { SUITES } from "./mod.ts";

const SUBJECTS = {
  "Files and warnings": READING_RULES,
  "Ops and budgets": OP_RULES,
  "Drawing": DRAWING_RULES,
  "Smooth edges and styled lines": LINE_RULES,
  "The world and picking": PICKING_RULES,
  "Layers": LAYER_RULES,
  "Shapes": SHAPE_RULES,
  "Sprites": SPRITE_RULES,
  "The pointer, events and gizmos": EDITING_RULES,
};

/** Rules that no answer of a target can show. */
const WITHOUT_CASES = [
  // A target is sent only whole, valid JSON records, and answers one that it cannot use with `unsupported`.
  ...["syntax", "no-records", "unknown-version", "unknown-key", "limit", "camera", "image", "divergence"],
  // Warnings change no answer.
  ...["duplicate-key", "color-range", "fov-radians", "never-visible", "unpickable", "node-leak", "redundant-op"],
  "camera-upside-down",
  "ignored-style",
  // It is about a program's own callbacks, which no record can hold.
  "layer-failed",
];

const CASES = SUITES.flatMap((suite) => [...suite.cases({ type: "header" })]);

Deno.test("each rule that can have a case has one", () => {
  const tested = new Set<string>(CASES.flatMap(({ rules }) => rules));
  assert.deepEqual(Object.keys(RULES).filter((id) => !tested.has(id)).sort(), WITHOUT_CASES.toSorted());
});

Deno.test("each case has a rule, and a name that selects it alone", () => {
  for (const [test, cases] of Map.groupBy(CASES, ({ name }) => name.split(":")[0])) {
    assert.equal(CASES.filter(({ name }) => matcherOf(test)(name)).length, cases.length, test);
    for (const { name, rules } of cases) {
      assert.ok(rules.length > 0, name);
      assert.match(name, /^[a-z_-]+\/[^\s*'"]+$/);
      assert.equal(cases.filter((other) => matcherOf(name)(other.name)).length, 1, name);
    }
  }
});

Deno.test("the manual's tables hold every rule as it is declared", async () => {
  assert.deepEqual(Object.values(SUBJECTS).flatMap(Object.keys).sort(), Object.keys(RULES).sort());
  const tables = Object.entries(SUBJECTS).map(([subject, rules]) => {
    const rows = Object.entries(rules).map(([id, { whose, summary }]) =>
      `| \`${id}\` | ${whose} | ${summary.replaceAll("|", "\\|")} |\n`
    );
    return `## ${subject}\n\n| Rule | Whose | What it says |\n| --- | --- | --- |\n${rows.join("")}\n`;
  });
  const path = new URL("../../docs/rules.md", import.meta.url);
  const page = (await Deno.readTextFile(path)).replaceAll("\r\n", "\n");
  const current = page.replace(/(?<=<!-- deno-fmt-ignore-start -->\n\n)[^]*(?=<!--)/, () => tables.join(""));
  if (Deno.args.includes("--update")) await Deno.writeTextFile(path, current);
  else assert.ok(page === current, "docs/rules.md is stale: deno test -A conformance/suites/rules_test.ts -- --update");
});
