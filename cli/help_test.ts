import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };
import { COMMANDS } from "./commands/mod.ts";
import { overlay } from "./testing.ts";

const NAMES = Object.keys(COMMANDS);

Deno.test("--version prints the version alone", async () => {
  const { code, stdout, stderr } = await overlay(["--version"]);
  assert.deepEqual([code, stdout, stderr], [0, `${config.version}\n`, ""]);
});

Deno.test("--help lists every command", async () => {
  const { code, stdout } = await overlay(["--help"]);
  assert.equal(code, 0);
  for (const name of NAMES) assert.match(stdout, new RegExp(`^  ${name} `, "m"));
});

for (const name of NAMES) {
  Deno.test(`the help of ${name} has examples, which use only its own flags`, async () => {
    const { code, stdout } = await overlay([name, "--help"]);
    const [usage, examples] = stdout.split("\nExamples:\n");
    const own = examples.split("\n").filter((line) =>
      line.includes(`overlay ${name}`) && !line.includes(`exec:overlay ${name}`)
    );
    assert.equal(code, 0);
    assert.ok(own.length > 0);
    const flags = own.join("\n").replace(/'.*?'/g, "").match(/--[\w-]+/g) ?? [];
    for (const flag of flags) assert.ok(usage.includes(`  ${flag} `), `${name} has no ${flag}`);
  });
}
