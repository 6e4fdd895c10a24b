import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { op } from "../core/format/records/ops.ts";
import { record } from "../core/format/records/mod.ts";
import { shape } from "../core/format/shapes/table.ts";
import { overlay, ROOT, scratchFolder } from "./testing.ts";

const VERSION_1 = "fixtures/format-v1.jsonl";
/** What the format has gained since its first release. */
const EXTENDED = "fixtures/format-v1-extended.jsonl";

Deno.test("the stored captures use every record, op and shape", () => {
  const records = globSync("fixtures/format-v*.jsonl", { cwd: ROOT })
    .flatMap((path) => Deno.readTextFileSync(join(ROOT, path)).trim().split("\n")).map((line) => JSON.parse(line))
    .map((each) => each.fields ?? each);
  const ops = records.flatMap((each) => each.ops ?? []);
  const shapes = ops.flatMap((each) => each.shape ?? []);
  for (const [union, tag, used] of [[record, "type", records], [op, "op", ops], [shape, "kind", shapes]]) {
    const declared = new Set(union.options.map((option) => option.shape[tag].value));
    assert.deepEqual(new Set(used.map((each) => each[tag])), declared);
  }
});

Deno.test("the capture of version 1 reads whole, with no finding but its three refusals", async () => {
  const lines = (await overlay(["validate", VERSION_1, "--format", "json"])).json();
  const errors = lines.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  assert.deepEqual(errors, ["platform-surface", "unknown-id", "budget"]);
  assert.deepEqual(lines.filter(({ rule }) => rule === "unknown-key"), []);
  const { compared, ...summary } = lines.at(-1);
  assert.deepEqual([compared.part, compared.none], [0, 2]);
  assert.deepEqual(summary, {
    type: "summary",
    file: VERSION_1,
    batches: 4,
    ok: 2,
    invalid: 1,
    budget_exceeded: 1,
  });
});

Deno.test("the capture of version 1 replays to its recorded answers and screenshots", async () => {
  using folder = scratchFolder();
  const { code, stdout, stderr } = await overlay(["replay", VERSION_1, "--out", folder.path, "--renderer", "cpu"]);
  assert.deepEqual([code, stdout.trim().split("\n").length], [0, 3]);
  assert.doesNotMatch(stdout + stderr, /diverge/);
  assert.match(stderr, /compared in full, 0 in part, 0 not at all/);
});

Deno.test("a frame with a key that looks like a slip is an error, and is still drawn", async () => {
  using folder = scratchFolder();
  const stdin = '{"type":"frame","size":[8,8],"camera":{},"screenshot":"a.png"}\n';
  const { code, stdout, stderr } = await overlay(["replay", "-", "--out", folder.path, "--renderer", "cpu"], { stdin });
  assert.deepEqual([code, stdout.trim()], [1, join(folder.path, "frame-000000.png")]);
  assert.match(stderr, /error\[unknown-key\]/);
});

Deno.test("the extended capture opens with no finding, and every recorded result is compared in full", async () => {
  using folder = scratchFolder();
  const [summary, ...more] = (await overlay(["validate", EXTENDED, "--format", "json"])).json();
  assert.deepEqual([summary.batches, summary.ok, more], [6, 6, []]);
  const { code, stderr } = await overlay(["replay", EXTENDED, "--out", folder.path, "--renderer", "cpu"]);
  assert.equal(code, 0, stderr);
  assert.match(stderr, /21 compared in full, 0 in part, 0 not at all/);
});
