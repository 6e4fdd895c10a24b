import assert from "node:assert/strict";
import { parseCall } from "./arguments.ts";
import { parseWholeNumber } from "./flags.ts";
import { overlay } from "./testing.ts";

const COMMAND = {
  summary: "",
  examples: [],
  operands: { "<file>": "" },
  flags: [
    { usage: "--out <dir>", required: true },
    { usage: "--skip-rule <id>", repeatable: true },
    { usage: "--seed <n>", default: 1, parse: parseWholeNumber },
    { usage: "--format <format>", choices: ["text", "json"] },
    { usage: "--list" },
    { usage: "--no-open" },
  ],
};
const parse = (line) => parseCall({ run: COMMAND }, line.split(" "));

Deno.test("options come in any place and either spelling, and take their defaults", () => {
  assert.deepEqual(parse("run --skip-rule a --list - --no-open --out=- --skip-rule=b"), {
    name: "run",
    operands: ["-"],
    options: { out: "-", skipRule: ["a", "b"], seed: 1, list: true, open: false },
  });
  assert.deepEqual(parse("--profile p run --out x --seed 7 -- --list"), {
    name: "run",
    operands: ["--list"],
    options: { out: "x", seed: 7, open: true, profile: "p" },
  });
});

Deno.test("a wrong call says what is wrong with it", async () => {
  for (
    const [line, message] of [
      ["valdate", /^overlay: unknown command 'valdate' \(Did you mean validate\?\)\n$/],
      ["conform --sed 2", /unknown option '--sed' \(Did you mean --seed\?\)/],
      ["trim f", /required option '--out <file>'/],
      ["conform --out --list", /'--out <dir>'.* the value is missing/],
      ["conform --seed -1", /'--seed <seed>' argument '-1' is invalid. Give a whole number\./],
      ["pick f --format xml", /'xml' is invalid.* text, json/],
      ["pick", /missing required argument 'file'/],
      ["pick f g", /too many arguments.* f, g/],
    ]
  ) {
    const { code, stderr } = await overlay(line.split(" "));
    assert.match(stderr, message);
    assert.equal(code, 2);
  }
});

Deno.test("a missing command is a wrong call, and help needs only to read", async () => {
  assert.equal((await overlay([])).code, 2);
  assert.match(
    (await overlay(["help", "validate"], { permissions: ["--allow-read"] })).stdout,
    /^Usage: overlay validate/,
  );
});
