import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { RULES } from "../../core/base/rules/mod.ts";
import { restsOn } from "../select/rests_on.ts";
import { SUITES } from "../suites/mod.ts";
import { codecs } from "../testing.ts";
import { casesOf } from "./testing.ts";

const cases = casesOf(SUITES);

Deno.test("in a sample of the cases, doing otherwise fails only those that rest on the rule", async () => {
  const args = ["run", "-A", "--no-check", fileURLToPath(new URL("fairness_testing.ts", import.meta.url)), "47"];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  assert.ok(success, new TextDecoder().decode(stdout));
});

Deno.test("a case rests on the rules that its records bring in, and on no choice that it keeps clear of", async () => {
  const choicesOf = async (test: string) =>
    (await restsOn(cases.find(({ name }) => name.startsWith(test))!, codecs)).filter((id) =>
      RULES[id].whose === "ours"
    );
  assert.ok((await choicesOf("icons/glyph:icon=camera;size=32")).includes("icon-artwork"));
  assert.ok((await choicesOf("pointer/highlight")).includes("platform-layers"));
  for (const test of ["caps/square", "depth/walls:mode=xray;part=edge", "order/id"]) {
    assert.deepEqual(await choicesOf(test), [], test);
  }
});
