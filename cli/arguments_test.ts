import assert from "node:assert/strict";
import { parseCall } from "./arguments.ts";
import { parseWholeNumber } from "./flags.ts";
import { overlay } from "./testing.ts";

const COMMAND = {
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
const parse = (line) => parseCall(COMMAND, line.split(" "));

Deno.test("options come in any place and either spelling, and take their defaults", () => {
  assert.deepEqual(parse("--skip-rule a --list - --no-open --out=- --skip-rule=b"), {
    operands: ["-"],
    options: { out: "-", skipRule: ["a", "b"], seed: 1, list: true, open: false },
  });
  assert.deepEqual(parse("--out x --seed 7 -- --list"), {
    operands: ["--list"],
    options: { out: "x", seed: 7, open: true },
  });
  assert.equal(parse("--nonsense -h"), undefined);
});

Deno.test("a wrong call says what is wrong with it", () => {
  for (
    const [line, message] of [
      ["f --out x --sed 2", "unknown option --sed; did you mean --seed?"],
      ["f", "--out <dir> is required"],
      ["f --out --list", "--out <dir> needs a value"],
      ["f --out x --list=no", "--list takes no value"],
      ["f --out x --seed -1", '"-1" is invalid for --seed <n>. Give a whole number.'],
      ["f --out x --format xml", '"xml" is invalid for --format <format>. Give one of: text, json.'],
      ["--out x", "<file> is required"],
      ["f g --out x", '"g" is one argument too many'],
    ]
  ) assert.throws(() => parse(line), { name: "CommandError", message, status: 2 });
});

Deno.test("a mistyped or missing command is a wrong call, and help needs only to read", async () => {
  const mistyped = await overlay(["valdate"]);
  assert.deepEqual([mistyped.code, mistyped.stderr], [2, "overlay: unknown command valdate; did you mean validate?\n"]);
  assert.equal((await overlay([])).code, 2);
  assert.match(
    (await overlay(["help", "validate"], { permissions: ["--allow-read"] })).stdout,
    /^Usage: overlay validate/,
  );
});
