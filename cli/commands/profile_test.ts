import assert from "node:assert/strict";
import { join } from "node:path";
import { overlay, ROOT, scratchFolder } from "../testing.ts";

const SAMPLES = join(ROOT, "core/format/read/samples/engines");
const [LOG, TWIN] = ["tracing-fields.jsonl", "twin.jsonl"].map((name) => join(SAMPLES, name));
const verdictsOf = (result) => result.json().map(({ rule, ok, invalid }) => rule ?? [ok, invalid]);

Deno.test("validate names `profile` once, and what that prints reads the log in every command", async () => {
  using folder = scratchFolder();
  const [profile, trimmed, shrunk] = ["engine.json", "trimmed.jsonl", "shrunk.jsonl"].map((name) =>
    join(folder.path, name)
  );
  const before = await overlay(["validate", LOG]);
  assert.equal(before.stderr.match(/overlay profile /g).length, 1);
  assert.match(before.stdout, /16 errors.*not shown: 14 repeats of a spelling error/);

  const guessed = await overlay(["profile", LOG]);
  assert.equal(guessed.code, 0);
  assert.match(guessed.stderr, /guess: `mod_id` in batch is our `owner`[^]*7 guesses, 0 not placed/);
  Deno.writeTextFileSync(profile, guessed.stdout);

  const twin = verdictsOf(await overlay(["validate", "--format", "json", TWIN]));
  const after = await overlay(["validate", "--format", "json", "--profile", profile, LOG]);
  assert.deepEqual([verdictsOf(after), after.stderr], [twin, ""]);
  assert.equal(after.json().at(-1).other_lines, 2);
  assert.equal(after.json()[4].pointer, "/fields/ops/0/SetTransform/transform/translation/x");
  const withHeader = guessed.stdout + Deno.readTextFileSync(LOG);
  assert.deepEqual(verdictsOf(await overlay(["validate", "--format", "json", "-"], { stdin: withHeader })), twin);

  await overlay(["trim", LOG, "--profile", profile, "--out", trimmed]);
  await overlay(["shrink", LOG, "--profile", profile, "--rule", "odd-points", "--out", shrunk]);
  for (const path of [trimmed, shrunk]) assert.doesNotMatch(Deno.readTextFileSync(path), /dialect|Spawn|edge|mod_id/);
  assert.deepEqual(verdictsOf(await overlay(["validate", "--format", "json", trimmed])), twin);
  assert.match(Deno.readTextFileSync(shrunk), /"op":"create".*"kind":"segments"/);
});

Deno.test("what cannot be placed is listed with its line, and the status is 1", async () => {
  const stdin = '{"ops":[]}\n{"ops":[{"op":"remove","id":1,"ttl":3}]}';
  const { code, stdout, stderr } = await overlay(["profile", "-"], { stdin });
  assert.deepEqual([code, JSON.parse(stdout)], [1, { type: "header", version: 1 }]);
  assert.match(stderr, /:2: not placed: `ttl` in remove/);
});

Deno.test("of the errors that follow from one refusal, only the first is printed", async () => {
  const create = (id) => ({ op: "create", id, shape: { kind: "segments", points: [] } });
  const hide = [{ op: "set_visible", id: 2, visible: false }];
  const stdin = [[create(1)], [create(2), { op: "remove", id: 1 }, { op: "remove", id: 9 }], [create(1)], hide, hide]
    .map((ops) => JSON.stringify(ops)).join("\n");
  const { stdout, stderr } = await overlay(["validate", "-"], { stdin });
  assert.deepEqual([stdout.match(/^error\[.*?\]/gm), stderr], [["error[unknown-id]", "error[duplicate-id]"], ""]);
  assert.match(stdout, /only follows from that refusal[^]*4 errors.*not shown: 2 errors that only followed/);
  const all = (await overlay(["validate", "--format", "json", "-"], { stdin })).json();
  assert.deepEqual(all.slice(0, -1).map(({ follows_line }) => follows_line), [undefined, 2, 2, 2]);
});
