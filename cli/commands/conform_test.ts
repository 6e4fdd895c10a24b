import assert from "node:assert/strict";
import { join } from "node:path";
import { LINE } from "../../conformance/testing.ts";
import { RULES } from "../../core/base/rules/mod.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { nativeCodecs } from "../codecs.ts";
import { ADAPTER, execOf, writeCaptures } from "../conform/testing.ts";
import { MAIN, overlay, scratchFolder } from "../testing.ts";

const CPU = ["--target", "cpu"];
const REFUSED = { ops: [{ op: "remove", id: 1 }] };

const conform = (args: string[], cwd?: string) => overlay(["conform", ...args, "--format", "json"], { cwd });
const listed = async (...args: string[]) => (await conform(["--list", ...args])).json();
const statuses = (lines: { status?: string }[]) => lines.flatMap(({ status }) => status ?? []);

Deno.test("a run prints a line for each case and a summary, the same through the protocol", async () => {
  const direct = await conform(["caps", "--shard", "1/8", ...CPU]);
  const lines = direct.json();
  assert.equal(direct.code, 0);
  assert.deepEqual(lines.pop(), { type: "summary", verdict: "passed", passed: lines.length, failed: 0, skipped: 0 });
  for (const line of lines) {
    assert.match(line.name, /^caps\//);
    assert.deepEqual(line, { type: "case", name: line.name, status: "passed" });
  }
  const piped = await conform(["caps", "--shard", "1/8", "--target", execOf(MAIN, "target", "--renderer", "cpu")]);
  assert.deepEqual([piped.code, piped.stdout], [0, direct.stdout]);
});

Deno.test("shards share out every case once, and rules leave cases out", async () => {
  const all = await listed();
  const shards = await Promise.all(["1/3", "2/3", "3/3"].map((shard) => listed("--shard", shard)));
  assert.deepEqual(shards.flat().map(({ name }) => name).sort(), all.map(({ name }) => name).sort());
  const without = all.filter(({ rules }) => !rules.includes("budget") && !rules.includes("unknown-id"));
  assert.ok(without.length < all.length);
  assert.deepEqual(await listed("--skip-rule", "budget", "--skip-rule", "unknown-id"), without);
  const engines = all.filter(({ rules }) => rules.every((id: keyof typeof RULES) => RULES[id].whose === "engine"));
  assert.deepEqual(await listed("--engine-rules-only"), engines);
});

Deno.test("with no query, an exec target gets only the portable suites", async () => {
  const suites = new Set((await listed("--target", "exec:engine")).map(({ name }) => name.split("/")[0]));
  const portable = "blending budgets caps clipping depth fills ops order picking precision theme width";
  assert.equal([...suites].sort().join(" "), portable);
  assert.ok((await listed("icons", "--target", "exec:engine")).length > 0);
});

Deno.test("a wrong call is status 2, a run of no case 1, and a target that cannot start 3", async () => {
  const calls: [string[], number, RegExp][] = [
    [["--target", "vulkan"], 2, /auto, gpu, cpu, browser, 'exec:COMMAND' or browser:SCRIPT/],
    [["--shard", "0/2"], 2, /I from 1 to N/],
    [["--skip-rule", "budgets"], 2, /Did you mean budget\?/],
    [["--seed", "1"], 2, /--seed goes with --fuzz/],
    [["./nowhere"], 2, /cannot open \.\/nowhere/],
    [["cliping"], 1, /did you mean clipping\?/],
    [[""], 1, /no case matches/],
    [["caps", "--target", execOf(ADAPTER)], 1, /no case ran/],
    [["caps", "--target", "exec:no-such-engine"], 3, /gave no answer.*no-such-engine/],
  ];
  for (const [args, code, message] of calls) {
    const run = await conform(args);
    assert.equal(run.code, code, args.join(" "));
    assert.match(run.stderr, message);
  }
});

Deno.test("a folder of captures runs as a suite, and a case's name repeats it", async () => {
  using folder = scratchFolder();
  writeCaptures(folder.path, {
    "a good.jsonl": LINE.map((record) => JSON.stringify(record)).join("\n"),
    "b.json": '{"ops":[{"Create":{"id":1,"shape":{"Box":{"min":[0,0,0],"max":[1,null,1]}}}}],"result":"Invalid"}',
    "c.json": { ...REFUSED, result: "ok" },
    "d.jsonl": '{"ops":[]}\n{"ops":[',
    "e.json": { type: "header" },
    "notes.txt": "not a capture",
  });
  const run = await conform(["bugs", ...CPU], folder.path);
  const lines = run.json();
  assert.equal(run.code, 1);
  assert.deepEqual(statuses(lines), ["passed", "passed", "failed", "failed", "skipped"]);
  assert.deepEqual([lines[2].actual, lines[2].allowed], ['"invalid"', '"ok"']);
  assert.match(lines[3].actual, /d\.jsonl:2:/);
  assert.equal(lines[0].name, "captures/bugs/a good.jsonl");
  assert.deepEqual(statuses((await conform([lines[0].name, ...CPU], folder.path)).json()), ["passed"]);
  assert.match(lines[2].notes[0], /the capture's own result breaks the rules/);
});

Deno.test("every report counts what was compared, and a capture of which nothing was is no pass", async () => {
  using folder = scratchFolder();
  const scenery = { width: 2, height: 1, data: Uint8Array.of(9, 9, 9, 255, 90, 90, 90, 255) };
  const hit = { kind: "block", position: [0, 0, -5], normal: [0, 0, 1], value: 1, distance: 4 };
  writeCaptures(folder.path, {
    "full.json": { ...REFUSED, result: "invalid" },
    "none.json": { type: "frame", size: [2, 1], camera: {}, result: await encodePicture(scenery, nativeCodecs) },
    "part.json": { type: "raycast", origin: [0.5, 0.5, 0], dir: [0, 0, -1], max: 9, result: hit },
  });
  const files = ["--junit", "junit.xml", "--html", "report.html"];
  const lines = (await conform(["bugs", ...CPU, ...files], folder.path)).json();
  assert.deepEqual(statuses(lines), ["passed", "failed", "passed"]);
  assert.deepEqual(lines.at(-1).compared, { full: 1, part: 1, none: 1 });
  const text = await overlay(["conform", "bugs", ...CPU], { cwd: folder.path });
  const counts = /3 recorded results: 1 compared in full, 1 in part, 1 not at all/;
  assert.equal(text.code, 1);
  assert.match(text.stdout, counts);
  assert.match(Deno.readTextFileSync(join(folder.path, "report.html")), counts);
  assert.match(Deno.readTextFileSync(join(folder.path, "junit.xml")), /name="compared.part" value="1"/);
});

Deno.test("with --ignore-results a bug report passes on a mended engine, and fails on the faulty one", async () => {
  using folder = scratchFolder();
  writeCaptures(folder.path, { "report.json": { ...REFUSED, result: "ok" } });
  assert.equal((await conform(["bugs", ...CPU, "--ignore-results"], folder.path)).code, 0);
  const flags = ["--timeout", "30", "--ignore-results"];
  const faulty = await overlay(["conform", "bugs", "--target", execOf(ADAPTER), ...flags], { cwd: folder.path });
  assert.equal(faulty.code, 1);
  assert.match(faulty.stdout, /repeat .* --timeout 30 --ignore-results$/m);
});

Deno.test("a failure leaves captures that replay opens, and a profile changes what is expected", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  const fill = { op: "create", id: 1, shape: { kind: "box", min: [-1, -1, -3], max: [1, 1, -3] } };
  writeCaptures(cwd, { "grey.json": [{ ops: [{ ...fill, style: { color: "#ffffff80" } }] }, LINE[1]] });
  Deno.writeTextFileSync(join(cwd, "srgb.json"), '{"type":"header","blend":"srgb"}');
  const engine = ["bugs", "--target", execOf(MAIN, "target", "--renderer", "cpu", "--profile", "srgb.json")];
  const [{ status, capture }] = (await conform(engine, cwd)).json();
  assert.equal(status, "failed");
  const replay = (file: string) => overlay(["replay", file, "--out", "frames", "--renderer", "cpu"], { cwd });
  assert.equal((await replay(capture)).code, 0);
  const answers = await replay(join(capture, "..", "answers.jsonl"));
  assert.equal(answers.code, 1);
  assert.match(answers.stderr, /divergence/);
  assert.equal((await conform([...engine, "--profile", "srgb.json"], cwd)).code, 0);
});

Deno.test("a target that crashes or hangs fails that case alone, and its words stay text", async () => {
  using folder = scratchFolder();
  const owners = ["mod", "mod", "mod", "mod", "crash", "mod", "hang", "mod"];
  writeCaptures(folder.path, Object.fromEntries(owners.map((owner, at) => [`${at}.json`, { owner, ops: [] }])));
  const args = ["conform", "bugs", "--target", execOf(ADAPTER), "--timeout", "3"];
  const { code, stdout } = await overlay(args, { cwd: folder.path });
  assert.equal(code, 1);
  assert.deepEqual(stdout.match(/^FAILED .*/gm), ["FAILED captures/bugs/4.json", "FAILED captures/bugs/6.json"]);
  assert.match(
    stdout,
    /it exited with status 101[^]*stderr +\\u001b\[2Jpanicked at scene\.rs[^]*it was silent for 3 s/,
  );
  assert.match(stdout, /^6 passed, 2 failed, 0 skipped\n$/m);
});

Deno.test("an expectations file forgives the failures that it lists, but not their passing", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  writeCaptures(cwd, { "a.json": REFUSED, "b.json": { ops: [] } });
  const faulty = ["bugs", "--target", execOf(ADAPTER)];
  assert.equal((await conform([...faulty, "--write-expectations", "known.txt"], cwd)).code, 1);
  assert.equal(Deno.readTextFileSync(join(cwd, "known.txt")), "fail captures/bugs/a.json  # divergence\n");
  assert.equal((await conform([...faulty, "--expectations", "known.txt"], cwd)).code, 0);

  const fixed = await conform(["bugs", ...CPU, "--expectations", "known.txt", "--junit", "junit.xml"], cwd);
  assert.equal(fixed.code, 1);
  assert.deepEqual(fixed.json()[0], { type: "case", name: "captures/bugs/a.json", status: "passed", expected: "fail" });
  assert.match(Deno.readTextFileSync(join(cwd, "junit.xml")), /<failure type="unexpected-pass"/);
  assert.equal((await conform(["bugs", ...CPU, "--html", join("bugs", "a.json")], cwd)).code, 2);
});

Deno.test("fuzzing finds a fault, saves it shrunk, and finds it again by name", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  assert.equal((await conform(["--fuzz", "40", "--seed", "7", ...CPU], cwd)).json().at(-1).passed, 40);
  const faulty = ["--target", execOf(ADAPTER)];
  const found = (await conform(["--fuzz", "4", "--seed", "7", ...faulty], cwd)).json()[3];
  assert.deepEqual([found.name, found.status], ["fuzz/batches:seed=7;index=3", "failed"]);
  const saved = Deno.readTextFileSync(join(cwd, found.capture));
  assert.ok((saved.match(/"op":/g)?.length ?? 0) <= 2, saved);
  assert.equal((await conform([found.capture, ...faulty], cwd)).json()[0].status, "failed");
  assert.equal((await conform([found.capture, ...CPU], cwd)).json()[0].status, "passed");
  assert.equal((await conform([found.name, ...faulty], cwd)).json()[0].actual, found.actual);
});

Deno.test("a case that the target skips is a finding, unless the profile, a line or a flag accounts for it", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  writeCaptures(cwd, { "batch.json": { ops: [] }, "frame.json": LINE });
  const run = async (...flags) => (await conform(["bugs", "--target", execOf(ADAPTER), ...flags], cwd));
  const bare = await run("--write-expectations", "known.txt", "--junit", "junit.xml");
  assert.deepEqual([bare.code, bare.json().at(-1).unexpected_skips], [1, 1]);
  assert.match(Deno.readTextFileSync(join(cwd, "junit.xml")), /failures="1"[^]*type="unexpected-skip"/);
  assert.equal((await run("--expectations", "known.txt")).code, 0);
  assert.equal((await conform(["bugs", ...CPU, "--expectations", "known.txt"], cwd)).code, 1);
  assert.equal((await run("--allow-unsupported")).code, 0);
  for (const [feature, code] of [["frame.camera.fov_y=90", 0], ["frame.camera.view", 1]]) {
    Deno.writeTextFileSync(join(cwd, "engine.json"), JSON.stringify({ type: "header", unsupported: [feature] }));
    assert.equal((await run("--profile", "engine.json")).code, code);
  }
});

Deno.test("a crash and a time-out need their own words, even after a wrong answer", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  const after = (owner) => [REFUSED, { owner, ops: [] }];
  writeCaptures(cwd, { "a.json": { ops: [] }, "b.json": after("crash"), "c.json": after("hang") });
  Deno.writeTextFileSync(join(cwd, "fails.txt"), "fail captures/bugs/b.json\nflaky captures/bugs/c.json");
  const args = ["bugs", "--target", execOf(ADAPTER), "--timeout", "2", "--expectations"];
  const first = await conform([...args, "fails.txt", "--write-expectations", "known.txt"], cwd);
  assert.deepEqual([first.code, first.json().at(-1).expected_failures], [1, 0]);
  assert.match(Deno.readTextFileSync(join(cwd, "known.txt")), /^crash \S+b\.json.*\ntimeout \S+c\.json/);
  assert.equal((await conform([...args, "known.txt"], cwd)).code, 0);
});

Deno.test("a query that matches nothing fails every report, as it does the run", async () => {
  using folder = scratchFolder();
  const args = ["ops/nothing_to_do", "cliping", ...CPU, "--html", "page.html", "--junit", "junit.xml"];
  const run = await conform(args, folder.path);
  assert.deepEqual([run.code, run.json().at(-1).verdict], [1, "failed"]);
  assert.match(
    Deno.readTextFileSync(join(folder.path, "page.html")),
    /<header class="bad">[^]*no case matches cliping/,
  );
  assert.match(Deno.readTextFileSync(join(folder.path, "junit.xml")), /<error message="no case matches cliping"/);
});

Deno.test("a case that passes loses its earlier failure's folder, and a report on standard output stands alone", async () => {
  using folder = scratchFolder();
  const cwd = folder.path;
  writeCaptures(cwd, { "a.json": REFUSED });
  const saved = () => [...Deno.readDirSync(join(cwd, "out", "conformance"))].length;
  await conform(["bugs", "--target", execOf(ADAPTER)], cwd);
  assert.equal(saved(), 1);
  assert.match((await conform(["bugs", ...CPU, "--junit", "-"], cwd)).stdout, /^<\?xml[^{]*<\/testsuites>\n$/);
  assert.equal(saved(), 0);
});

Deno.test("a capture whose recorded result cannot be read, or is under a misspelt key, does not pass", async () => {
  using folder = scratchFolder();
  const path = join(folder.path, "capture.jsonl");
  const conform = ["conform", path, "--target", "cpu", "--out", join(folder.path, "out")];
  Deno.writeTextFileSync(path, '{"ops":["Clear"],"result":"maybe"}');
  assert.deepEqual([(await overlay(conform)).code, (await overlay([...conform, "--ignore-results"])).code], [1, 0]);
  Deno.writeTextFileSync(path, '{"ops":["Clear"],"reslut":"invalid"}');
  assert.deepEqual([(await overlay(conform)).code, (await overlay(["inspect", path])).code], [1, 1]);
});
