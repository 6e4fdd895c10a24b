import assert from "node:assert/strict";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { MAIN, overlay, type RunOptions, scratchFolder, unixTest } from "../testing.ts";

const CREATE = '[{"op":"create","id":1,"shape":{"kind":"box","min":[0,0,0],"max":[1,1,1]}}]\n';
const REMOVE = '[{"op":"remove","id":1}]\n';

const validate = (args: string[], options?: RunOptions) =>
  overlay(["validate", ...args], { permissions: ["--allow-read"], ...options });
const places = (lines: { type: string; line: number; column: number; rule: string }[]) =>
  lines.filter(({ type }) => type === "diagnostic").map(({ line, column, rule }) => `${line}:${column} ${rule}`);

Deno.test("the good log passes, with each owner's peak use", async () => {
  const { code, stdout, stderr } = await validate(["fixtures/good-log.jsonl"]);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.match(stdout, /8 batches: 8 ok, 0 invalid, 0 over budget; 0 errors, 0 warnings/);
  assert.match(stdout, /acme:ruler +3 of 64 \(4%\) +25 of 1024/);
});

Deno.test("each mistake is found at its value, in the fixed JSON form", async () => {
  const file = "fixtures/mistakes.jsonl";
  const { code, json } = await validate(["--format", "json", file]);
  assert.equal(code, 1);
  assert.deepEqual(places(json()), [
    "3:50 duplicate-id",
    "6:55 unknown-id",
    "7:87 non-finite",
    "8:63 inverted-geometry",
    "9:83 zero-rotation",
    "10:72 width-range",
    "11:88 odd-points",
    "12:72 unknown-token",
    "13:74 malformed",
    "14:29 budget",
    "15:81 syntax",
    "16:84 divergence",
    "17:82 color-range",
    "17:109 unknown-key",
    "18:118 unpickable",
    "19:124 never-visible",
    "20:90 fov-radians",
    "21:74 camera",
    "22:25 limit",
  ]);
  const { message, ...first } = json()[0];
  const place = { file, line: 3, column: 50, pointer: "/ops/0/id" };
  assert.deepEqual(first, { type: "diagnostic", severity: "error", rule: "duplicate-id", ...place });
  assert.match(message, /created on line 2/);
  assert.deepEqual(json().at(-1), {
    type: "summary",
    file,
    batches: 17,
    ok: 7,
    invalid: 9,
    budget_exceeded: 1,
    compared: { full: 1, part: 0, none: 0 },
  });
});

Deno.test("a diagnostic shows its line, a caret under wide text, and the earlier place", async () => {
  const { stdout } = await validate(["-"], { stdin: `${CREATE}${REMOVE}{"名前":1,"ops":${REMOVE.trim()}}` });
  assert.ok(stdout.includes(`error[unknown-id]: "mod" has no node with id 1
 --> <stdin>:3:36
  |
3 | {"名前":1,"ops":[{"op":"remove","id":1}]}
  |                                      ^
note: it was removed here
 --> <stdin>:2:2
  |
2 | [{"op":"remove","id":1}]
  |  ----------------------
  = help: create the node`));
});

Deno.test("an earlier place that is no longer held is given by its line", async () => {
  const filler = `{"ops":[],"note":"${"x".repeat(100_000)}"}\n`.repeat(50);
  const { stdout } = await validate(["-"], { stdin: filler + CREATE + filler + CREATE });
  assert.match(stdout, /= note: it was created on line 51\n/);
  assert.ok(stdout.split("\n").every((line) => line.length <= 120));
});

Deno.test("a record gives at most 100 diagnostics, in file order", async () => {
  const ops = Array.from({ length: 400 }, (_, id) => id % 2 ? { op: "remove", id } : { op: "remove" });
  const lines = (await validate(["--format", "json", "-"], { stdin: JSON.stringify(ops) })).json().slice(0, -1);
  assert.deepEqual(lines.map(({ pointer }) => Number(pointer.split("/")[1])), [...Array(100).keys()]);
});

Deno.test("text from a file stays text in a terminal and in annotations", async () => {
  const stdin = '{"owner":"\\u001b[2J\\n::error::%0A\u202e","ops":[{"op":"remove","id":1}]}\n\x1b]0;title\x07\n';
  for (const format of ["text", "json", "github"]) {
    const { stdout } = await validate(["--format", format, "-"], { stdin });
    assert.doesNotMatch(stdout.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
    assert.doesNotMatch(stdout, /^::error::/m);
    if (format === "github") assert.match(stdout, /^::error file=-,line=1,col=\d+,title=unknown-id::.*%250A/);
  }
});

Deno.test("an annotation's text has its place and rule, since GitHub shows only ten beside their lines", async () => {
  const stdin = Array.from({ length: 12 }, (_, id) => `[{"op":"remove","id":${id}}]\n`).join("");
  const { stdout } = await validate(["--format", "github", "-"], { stdin });
  assert.match(stdout, /^::error file=-,line=12,col=(\d+),title=unknown-id::-:12:\1: .* \[unknown-id\]$/m);
});

Deno.test("gzip is read across appended members, and up to any damage", async () => {
  using folder = scratchFolder();
  const members = new Uint8Array([...gzipSync(CREATE), ...gzipSync(REMOVE)]);
  const files = {
    "whole.gz": members,
    "cut.gz": members.subarray(0, -5),
    "junk.gz": new Uint8Array([...members, ...new TextEncoder().encode("junk")]),
    "unnamed": members,
  };
  for (const [name, bytes] of Object.entries(files)) Deno.writeFileSync(join(folder.path, name), bytes);
  const lines = (await validate(["--format", "json", ...Object.keys(files)], { cwd: folder.path })).json();
  assert.deepEqual(lines.map(({ file, ok, message }) => `${file} ${ok ?? /gzip/.exec(message)}`), [
    "whole.gz 2",
    "cut.gz gzip",
    "cut.gz 2",
    "junk.gz gzip",
    "junk.gz 2",
    "unnamed gzip",
    "unnamed 0",
  ]);
});

Deno.test("recorded images are held to their frame's size", async () => {
  const depth = deflateSync(new Uint8Array(1 << 20)).toBase64();
  const stdin = JSON.stringify({ type: "frame", size: [2, 2], camera: {}, color: "AAAA", depth });
  const { json } = await validate(["--format", "json", "-"], { stdin });
  assert.deepEqual(json().slice(0, -1).map(({ rule, pointer }) => rule + pointer), ["image/color", "limit/depth"]);
});

Deno.test("a profile's settings hold, and a file that is no profile is a wrong call", async () => {
  using folder = scratchFolder();
  const profile = join(folder.path, "engine.json");
  Deno.writeTextFileSync(profile, '{\n  "type": "header",\n  "budget": { "segments": 11 }\n}');
  assert.match((await validate(["--profile", profile, "-"], { stdin: CREATE })).stdout, /1 over budget/);
  const { code, stderr } = await validate(["--profile", "fixtures/good-log.jsonl", "-"]);
  assert.equal(code, 2);
  assert.match(stderr, /one header and nothing else/);
});

Deno.test("exit status: 2 for a file that cannot be opened, 1 for an empty one, 0 for a warning", async () => {
  const { code, stdout, stderr } = await validate(["missing.jsonl", "fixtures", "fixtures/good-log.jsonl"]);
  assert.equal(code, 2);
  assert.match(stderr, /cannot open missing.jsonl: .*\n.*cannot open fixtures: /);
  assert.match(stdout, /8 ok/);
  assert.equal((await validate(["-"])).code, 1);
  assert.equal((await validate(["--partial", "-"], { stdin: `{"tick":1,"ops":${REMOVE}}` })).code, 0);
});

function following(path: string) {
  const args = ["run", "--allow-read", MAIN, "validate", "--follow", "--format", "json", path];
  const signal = AbortSignal.timeout(30_000);
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "null", signal }).spawn();
  const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return {
    child,
    async until(pattern: RegExp) {
      while (!pattern.test(text)) text += (await output.read()).value ?? assert.fail(`the output ended: ${text}`);
    },
    async lines() {
      for (let piece; (piece = (await output.read()).value);) text += piece;
      return text.trim().split("\n").map((line) => JSON.parse(line));
    },
  };
}

unixTest("signals", "--follow reports as the log grows, starts again with it, and sums up on Ctrl-C", async () => {
  using folder = scratchFolder();
  const path = join(folder.path, "ops.jsonl");
  Deno.writeTextFileSync(path, CREATE + CREATE + REMOVE.slice(0, 9));
  const { child, until, lines } = following(path);
  await until(/"line":2/);
  Deno.writeTextFileSync(path, REMOVE.slice(9) + REMOVE, { append: true });
  await until(/"line":4/);
  Deno.writeTextFileSync(path, REMOVE);
  await until(/"line":1/);
  child.kill("SIGINT");
  assert.equal((await child.status).code, 1);
  assert.deepEqual((await lines()).map(({ rule, batches }) => rule ?? batches), [
    "duplicate-id",
    "unknown-id",
    4,
    "unknown-id",
    1,
  ]);
});

unixTest(
  "signals",
  "--follow reads a renamed log to its end, sees a longer rewrite, and remembers errors",
  async () => {
    using folder = scratchFolder();
    const [path, old] = ["ops.jsonl", "ops.1"].map((name) => join(folder.path, name));
    Deno.writeTextFileSync(path, REMOVE);
    const { child, until, lines } = following(path);
    await until(/"line":1/);
    Deno.renameSync(path, old);
    Deno.writeTextFileSync(old, REMOVE, { append: true });
    Deno.writeTextFileSync(path, "\n\n" + REMOVE);
    await until(/"line":3/);
    Deno.writeTextFileSync(path, (CREATE + REMOVE).repeat(2) + "\n");
    await until(/"batches":1/);
    // A run with no error prints nothing to wait for.
    await new Promise((resolve) => setTimeout(resolve, 500));
    child.kill("SIGINT");
    assert.deepEqual((await lines()).map(({ rule, batches }) => rule ?? batches), [
      "unknown-id",
      "unknown-id",
      2,
      "unknown-id",
      1,
      4,
    ]);
    assert.equal((await child.status).code, 1);
  },
);

Deno.test("past 200 of one rule, text counts the diagnostics and JSON still lists them", async () => {
  const stdin = `${REMOVE.repeat(203)}${CREATE}${CREATE}`;
  const { stdout } = await validate(["-"], { stdin });
  assert.deepEqual([/error\[unknown-id/g, /error\[duplicate-id/g].map((rule) => stdout.match(rule).length), [200, 1]);
  assert.match(stdout, /204 errors.*not shown: 3 more of the same rules/);
  assert.equal((await validate(["--format", "json", "-"], { stdin })).stdout.match(/"diagnostic"/g).length, 204);
});
