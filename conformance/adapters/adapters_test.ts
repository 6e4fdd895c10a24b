/** The adapters of the manual do what it says of them. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execOf } from "../../cli/conform/testing.ts";
import { overlay, scratchFolder } from "../../cli/testing.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { matcherOf } from "../select/query.ts";
import { chromiumTest } from "../testing.ts";

const GUIDE = Deno.readTextFileSync(new URL("../../docs/engine-authors.md", import.meta.url));
const adapter = (name: string) => fileURLToPath(new URL(`${name}/main.ts`, import.meta.url));

async function casesOf(queries: string[], target: string): Promise<{ name: string; status: string }[]> {
  using out = scratchFolder();
  const args = ["conform", ...queries, "--target", target, "--out", out.path, "--timeout", "60", "--format", "json"];
  return (await overlay(args)).json().filter(({ type }) => type === "case");
}

Deno.test("the guide's first adapter passes its first case", async () => {
  using folder = scratchFolder();
  const script = join(folder.path, "adapter.mjs");
  Deno.writeTextFileSync(script, /```js\r?\n([^]*?)```/.exec(GUIDE)![1]);
  const cases = await casesOf([/overlay conform (ops\S+)/.exec(GUIDE)![1]], execOf(script));
  assert.deepEqual(cases.map(({ status }) => status), ["passed"]);
});

/** Probes an engine, and runs the cases that the guide's table for it names, beside some that it gets right. */
async function assertAsInGuide(engine: string, target: string, choices: object): Promise<void> {
  using folder = scratchFolder();
  const profile = join(folder.path, "engine.json");
  // These settings take the longest to probe.
  Deno.writeTextFileSync(profile, '{"type":"header","budget":{},"shapes":["box","segments"],"unsupported":[]}');
  const probed = await overlay(["profile", "--target", target, "--profile", profile, "--timeout", "60"]);
  assert.partialDeepStrictEqual(JSON.parse(probed.stdout), choices);
  Deno.writeTextFileSync(profile, probed.stdout);

  const sound = ["caps/slanted", "depth/through_a_wall:mode=xray"];
  const [table] = GUIDE.slice(GUIDE.indexOf(`| What ${engine} does`)).split(/\r?\n\r?\n/);
  const shown = table.match(/(?<=`)[a-z]+\/[^`]+(?=`)/g)!;
  const cases = await casesOf([...sound, ...shown, "--profile", profile], target);
  const under = (query: string) => cases.filter(({ name }) => matcherOf(query)(name)).map(({ status }) => status);
  for (const query of sound) assert.deepEqual(new Set(under(query)), new Set(["passed"]), query);
  for (const query of shown) assert.ok(under(query).includes("failed"), query);
}

gpuTest(
  "three.js has the profile and the faults that the guide gives",
  () => assertAsInGuide("three.js", execOf(adapter("three")), { cap: "round", edges: "hard", blend: "linear" }),
);

chromiumTest(
  "Babylon.js has the profile and the faults that the guide gives",
  () => assertAsInGuide("Babylon.js", `browser:${adapter("babylon")}`, { cap: "butt", edges: "smooth", blend: "srgb" }),
);

chromiumTest("the recipe for OpenGL passes, and with MSAA it passes as smooth edges", async () => {
  using folder = scratchFolder();
  const profile = join(folder.path, "engine.json");
  for (const [search, edges] of [["", "hard"], ["?msaa", "smooth"]]) {
    Deno.writeTextFileSync(profile, JSON.stringify({ type: "header", clip: "opengl", edges }));
    const queries = ["caps/slanted", "clipping/near_slanted", "depth/through_a_wall:mode=xray", "--profile", profile];
    const cases = await casesOf(queries, `browser:${adapter("opengl")}${search}`);
    assert.deepEqual(new Set(cases.map(({ status }) => status)), new Set(["passed"]), edges);
  }
});
