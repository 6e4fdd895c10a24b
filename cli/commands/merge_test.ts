import assert from "node:assert/strict";
import { join } from "node:path";
import { execOf } from "../conform/testing.ts";
import { MAIN, overlay, scratchFolder } from "../testing.ts";

const QUERIES = ["blending/default_space", "ops/non_finite_width"];
const IN_SRGB = execOf(MAIN, "target", "--renderer", "cpu", "--profile", "srgb.json");

Deno.test("shards merge into the run that they came from", async (t) => {
  using folder = scratchFolder();
  const run = (...args: string[]) => overlay(args, { cwd: folder.path });
  const read = (name: string) => Deno.readTextFileSync(join(folder.path, name));
  const write = (name: string, text: string) => Deno.writeTextFileSync(join(folder.path, name), text);
  write("srgb.json", '{"type":"header","blend":"srgb"}');
  const faulty = (...flags: string[]) => run("conform", ...QUERIES, "--target", IN_SRGB, "--timeout", "60", ...flags);
  const whole = await faulty("--format", "json");
  const [cause] = whole.json().filter(({ type }) => type === "cause");
  const first = await faulty("--shard", "1/2", "--results", "1.jsonl");
  await faulty("--shard", "2/2", "--results", "2.jsonl.gz");
  await run("conform", ...QUERIES, "caps/flat_box", "--target", "cpu", "--results", "good.jsonl");

  await t.step("a failing run opens with its cause, and shows one example of it", () => {
    assert.deepEqual(Object.keys(cause).slice(0, 4), ["type", "rule", "message", "cases"]);
    assert.deepEqual([cause.rule, cause.cases.length], ["blend-space", whole.json().at(-1).failed]);
    assert.match(first.stdout, /^CAUSE 1 +blending is always on sRGB values: (\d+) of \1 failures\n/);
    assert.equal(first.stdout.match(/^ +repeat /gm)?.length, 1);
  });

  await t.step("the cases, the causes and the verdict are the same", async () => {
    const merged = await run("merge", "2.jsonl.gz", "1.jsonl", "--format", "json", "--html", "page.html");
    const facts = (lines) => lines.map(({ stderr: _, ...line }) => line);
    assert.deepEqual([merged.code, facts(merged.json())], [1, facts(whole.json())]);
    assert.match(read("page.html"), /blending is always on sRGB values[^]*data:image\/png/);
    const all = await run("merge", "1.jsonl", "2.jsonl.gz", "--all-failures");
    assert.equal(all.stdout.match(/^FAILED /gm)?.length, cause.cases.length);
  });

  await t.step("a missing shard fails a run that would pass", async () => {
    write("part.jsonl", read("good.jsonl").replace('"shardCount":1', '"shardCount":2'));
    assert.equal((await run("merge", "good.jsonl")).code, 0);
    const { code, stderr } = await run("merge", "part.jsonl", "--junit", "junit.xml");
    assert.equal(code, 1);
    for (const text of [stderr, read("junit.xml")]) assert.match(text, /the results of shard 2\/2 are missing/);
  });

  await t.step("a baseline shows what has changed, either way", async () => {
    const changes = async (...args: string[]) =>
      (await run("merge", ...args, "--format", "json")).json().flatMap(({ change, cases }) =>
        cases?.length && change ? [[change, cases.length]] : []
      );
    assert.deepEqual(await changes("1.jsonl", "2.jsonl.gz", "--baseline", "good.jsonl", "--results", "bad.jsonl"), [[
      "newly failing",
      cause.cases.length,
    ], ["no longer run", 2]]);
    assert.deepEqual(await changes("good.jsonl", "--baseline", "bad.jsonl"), [["newly passing", cause.cases.length]]);
    write("skips.txt", "skip caps");
    const skipping = await run(
      "conform",
      "caps/flat_box",
      "--target",
      "cpu",
      "--expectations",
      "skips.txt",
      "--baseline",
      "good.jsonl",
    );
    assert.match(skipping.stdout, /Cases newly skipped:\n +2 +caps\/flat_box\n/);
  });

  await t.step("a profile's breach of an engine rule is said once in each report, and fails nothing", async () => {
    write("butt.json", '{"type":"header","cap":"butt"}');
    await run("conform", "caps/square", "--target", "cpu", "--profile", "butt.json", "--results", "butt.jsonl");
    const { code, stdout } = await run("merge", "butt.jsonl", "--html", "butt.html", "--junit", "butt.xml");
    const times = (text: string) => text.split("butt caps break the engine").length - 1;
    assert.deepEqual([code, times(stdout), times(read("butt.html"))], [0, 1, 1]);
    assert.match(read("butt.xml"), /<property name="breach.line-caps"/);
    const lines = (await run("merge", "butt.jsonl", "--format", "json")).json();
    assert.deepEqual(lines.filter(({ type }) => type === "breach").map(({ rule }) => rule), ["line-caps"]);
  });

  await t.step("files that are not the shards of one run are refused", async () => {
    write("cut.jsonl", read("1.jsonl").split("\n").slice(0, 3).join("\n"));
    write("printed.jsonl", whole.stdout);
    for (
      const [files, message] of [
        [["1.jsonl", "1.jsonl"], /both hold shard 1\/2/],
        [["1.jsonl", "good.jsonl"], /are not shards of one run/],
        [["cut.jsonl"], /should hold \d+ cases, and has 2/],
        [["printed.jsonl"], /was not written by .*--results/],
      ] as const
    ) {
      const { code, stderr } = await run("merge", ...files);
      assert.equal(code, 2);
      assert.match(stderr, message);
    }
  });
});
