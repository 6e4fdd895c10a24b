import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumTest } from "../conformance/testing.ts";
import { COMMANDS } from "./commands/mod.ts";
import { NEEDS_OF_OPTION, PERMISSIONS, permissionsFor } from "./permissions.ts";
import { linuxTest, MAIN, overlay, ROOT, scratchFolder, unixTest } from "./testing.ts";

const REPORTING = ["--no-prompt", `--preload=${new URL("permissions_testing.ts", import.meta.url)}`];
const CAPTURE = "fixtures/bug-report.jsonl";
const EXEC = `exec:"${Deno.execPath()}" run -A "${MAIN}" target --renderer cpu`;
// A PNG of one pixel, so that each command that can decode one does.
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const RECORDED = JSON.stringify({ type: "frame", size: [1, 1], camera: {}, color: PNG, result: PNG });
const NO_RESULTS =
  '{"type":"results","plan":"","shards":[1],"shardCount":1,"cases":0,"target":"cpu","flags":[],"hasExpectations":false,"unmatched":[]}';
const FEW_LABELS = ["labels", "--shard", "1/40", "--timeout", "60"];

const keptBy = (stderr) => stderr.match(/^kept: (.*)\.$/m)?.[1];
const flagsOf = (permissions) => permissions.map((name) => `--allow-${name}`);
const argsOf = (options) => Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);

/** `out` names a file in a scratch folder. */
const CALLS = [
  { args: ["validate", "-", "fixtures/good-log.jsonl"], stdin: RECORDED },
  { args: ["validate", "fixtures/mistakes.jsonl"], code: 1 },
  { args: ["profile", "fixtures/engine-log.jsonl"] },
  { args: ["profile"], options: { target: "cpu" } },
  { args: ["replay", "-"], stdin: RECORDED, out: "frames" },
  { args: ["replay", CAPTURE, "--frames", "0"], options: { renderer: "cpu" }, out: "frames" },
  { args: ["pick", "fixtures/picks.jsonl"] },
  { args: ["inspect", "-", "--frame", "0"], stdin: RECORDED },
  { args: ["explain", "-", "--frame", "0", "--pixel", "0,0"], stdin: RECORDED },
  { args: ["trim", CAPTURE, "--frames", "1"], out: "trimmed.jsonl.gz" },
  { args: ["shrink", "fixtures/mistakes.jsonl", "--rule", "unknown-id"], out: "small.jsonl" },
  { args: ["shrink", "-"], stdin: RECORDED, options: { test: "exit 1" }, out: "small.jsonl" },
  { args: ["diff", "-", CAPTURE], stdin: RECORDED, out: "diff.png", code: 1 },
  { args: ["conform", ...FEW_LABELS], out: "failures" },
  { args: ["conform", ...FEW_LABELS], options: { target: EXEC }, out: "failures" },
  { args: ["conform", ...FEW_LABELS], options: { target: "browser" }, out: "failures", browser: true },
  { args: ["merge", "-"], stdin: NO_RESULTS, code: 1 },
  { args: ["target"], stdin: RECORDED },
  { args: ["schema"] },
  { args: ["doctor"] },
];

for (const { args, options = {}, stdin, out, code = 0, browser } of CALLS) {
  const needs = permissionsFor(args[0], options);
  const call = [...args, ...Object.keys(options).map((name) => `--${name}`)].join(" ");
  const test = browser ? chromiumTest : Deno.test;
  test(`${call} works with, and keeps, only: ${needs.join(" ")}`, async () => {
    using folder = scratchFolder();
    const all = [...args, ...argsOf(options), ...out ? ["--out", join(folder.path, out)] : []];
    for (const flags of [["-A"], flagsOf(needs)]) {
      const result = await overlay(all, { stdin, permissions: [...flags, ...REPORTING] });
      assert.equal(result.code, code, result.stderr);
      assert.equal(keptBy(result.stderr), needs.join(" "));
    }
  });
}

unixTest("signals", "view works with, and keeps, only its own", async () => {
  await using viewer = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ...REPORTING, MAIN, "view", "-"],
    env: { OVERLAY_CHROMIUM: "true" },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await new Blob([RECORDED]).stream().pipeTo(viewer.stdin);
  const stderr = viewer.stderr.text();
  const lines = viewer.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const url = (await lines.read()).value ?? assert.fail(await stderr);
  assert.match(await (await fetch(url.trim())).text(), /<html/);
  viewer.kill("SIGINT");
  assert.equal((await viewer.status).code, 0);
  assert.equal(keptBy(await stderr), "read write env sys run net");
  await lines.cancel();
});

Deno.test("each command has its needs, and a test of them", () => {
  const files = readdirSync(join(ROOT, "cli/commands")).filter((name) => /^(?!mod\.)[a-z]+\.ts$/.test(name));
  const commands = new Set(files.map((name) => name.replace(".ts", "")));
  assert.deepEqual(new Set(Object.keys(COMMANDS)), commands);
  assert.deepEqual(new Set([...CALLS.map(({ args }) => args[0]), "view"]), commands);
  assert.deepEqual(permissionsFor("validate", {}), ["read"]);
});

linuxTest("/dev/shm", "only a path that Deno guards keeps every permission", async () => {
  using folder = scratchFolder();
  const link = join(folder.path, "link");
  await Deno.symlink("/dev/shm", link);
  const inMemory = join(link, `overlay-test-${crypto.randomUUID()}.jsonl`);
  const trim = ["trim", CAPTURE, "--frames", "1", "--out"];
  for (
    const [args, kept] of [
      [["validate", "/dev/stdin"], PERMISSIONS],
      [["validate", "/dev/fd/0"], PERMISSIONS],
      [[...trim, "/dev/null"], ["read", "write"]],
      [[...trim, inMemory], PERMISSIONS],
    ]
  ) {
    const { code, stderr } = await overlay(args, { stdin: RECORDED, permissions: ["-A", ...REPORTING] });
    assert.equal(code, 0, stderr);
    assert.equal(keptBy(stderr), kept.join(" "));
  }
  await Deno.remove(inMemory);
});

Deno.test("the manual lists the permissions as the table has them", async () => {
  const manual = (await Deno.readTextFile(join(ROOT, "docs/installing.md"))).replace(/ +/g, " ");
  const listed = (names) => names.join(", ") || "none";
  const rows = [
    ...Object.keys(COMMANDS).map((name) => `| \`${name}\` | ${listed(permissionsFor(name, {}))} |`),
    ...NEEDS_OF_OPTION.map(({ option, value, needs }) =>
      `| \`${`--${option} ${value}`.trim()}\` | also ${listed(needs)} |`
    ),
  ];
  for (const row of rows) assert.ok(manual.includes(row), `docs/installing.md needs this row:\n${row}`);
});
