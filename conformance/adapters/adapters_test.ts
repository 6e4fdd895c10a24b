/** The adapters of the manual do what it says of them. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execOf } from "../../cli/conform/testing.ts";
import { overlay, scratchFolder } from "../../cli/testing.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { matcherOf } from "../select/query.ts";

const GUIDE = Deno.readTextFileSync(new URL("../../docs/engine-authors.md", import.meta.url));
const THREE = fileURLToPath(new URL("three/main.ts", import.meta.url));

async function casesOf(queries: string[], target: string): Promise<{ name: string; status: string }[]> {
  using out = scratchFolder();
  const args = ["conform", ...queries, "--target", target, "--out", out.path, "--timeout", "60", "--format", "json"];
  return (await overlay(args)).json().filter(({ type }) => type === "case");
}

Deno.test("the guide's first adapter passes its first case", async () => {
  using folder = scratchFolder();
  const adapter = join(folder.path, "adapter.mjs");
  Deno.writeTextFileSync(adapter, /```js\r?\n([^]*?)```/.exec(GUIDE)![1]);
  const cases = await casesOf([/overlay conform (ops\S+)/.exec(GUIDE)![1]], execOf(adapter));
  assert.deepEqual(cases.map(({ status }) => status), ["passed"]);
});

gpuTest("three.js fails on round caps, and with square ones where the guide says", async () => {
  const statuses = (cases: { status: string }[]) => [...new Set(cases.map(({ status }) => status))];
  assert.deepEqual(statuses(await casesOf(["caps/square:width=24"], execOf(THREE))), ["failed"]);

  const sound = ["caps/square", "depth/through_a_wall", "blending/picture"];
  const shown = GUIDE.slice(GUIDE.indexOf("| What three.js does")).match(/(?<=`)[a-z]+\/[^`]+(?=`)/g)!;
  const cases = await casesOf([...sound, ...shown], execOf(THREE, "--square-caps"));
  const under = (query: string) => statuses(cases.filter(({ name }) => matcherOf(query)(name)));
  for (const query of sound) assert.deepEqual(under(query), ["passed"], query);
  for (const query of shown) assert.ok(under(query).includes("failed"), query);
});
