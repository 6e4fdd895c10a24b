import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { DEBIAN_CRATES, has, hasDebianCrates } from "../../.ci/system.ts";
import { overlay, ROOT, scratchFolder, testNeeding } from "../../cli/testing.ts";

const OUT = join(ROOT, "out", "rust-engine");
const HAS_CARGO = has("cargo");
const FINITE_CHECK = "is_finite(&node) && ";

function cargo(folder, ...args) {
  const { status, stdout, stderr } = spawnSync("cargo", args, {
    cwd: folder,
    env: { ...Deno.env.toObject(), CARGO_TARGET_DIR: join(OUT, "target") },
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout + stderr);
}

/** Builds a copy under out/, with Debian's crates if they are there and else with those of crates.io. */
function build(name, edits = {}) {
  const folder = join(OUT, name);
  Deno.mkdirSync(OUT, { recursive: true });
  if (existsSync(folder)) Deno.removeSync(folder, { recursive: true });
  for (const part of ["Cargo.toml", "rustfmt.toml", "src"]) {
    cpSync(join(import.meta.dirname, part), join(folder, part), { recursive: true });
  }
  for (const [file, [from, to]] of Object.entries(edits)) {
    const source = Deno.readTextFileSync(join(folder, file));
    assert.ok(source.includes(from), `${file} has no ${from}`);
    Deno.writeTextFileSync(join(folder, file), source.replaceAll(from, to));
  }
  if (hasDebianCrates()) {
    mkdirSync(join(folder, ".cargo"));
    Deno.writeTextFileSync(
      join(folder, ".cargo", "config.toml"),
      `net.offline = true\nsource.crates-io.replace-with = "debian"\nsource.debian.directory = "${DEBIAN_CRATES}"\n`,
    );
  }
  // The copies share their compiled dependencies, and so the paths of their programs.
  cargo(folder, "install", "--debug", "--path", ".", "--root", ".");
  const program = (bin) => join(folder, "bin", Deno.build.os === "windows" ? `${bin}.exe` : bin);
  return { folder, game: program("game"), adapter: program("adapter") };
}

let built;
const example = () => built ??= build("example");
const rustTest = (name, test) => testNeeding("cargo", HAS_CARGO, `the Rust example: ${name}`, test);

async function conform({ adapter }, ...queries) {
  using folder = scratchFolder();
  const flags = ["--target", `exec:"${adapter}"`, "--out", folder.path, "--format", "json"];
  const run = await overlay(["conform", ...queries, ...flags]);
  const lines = run.json();
  return { code: run.code, summary: lines.at(-1), failures: lines.filter(({ status }) => status === "failed") };
}

rustTest("its log validates, and its capture replays with no divergence", async () => {
  using folder = scratchFolder();
  assert.equal(spawnSync(example().game, [folder.path]).status, 0);
  const log = await overlay(["validate", join(folder.path, "ops.jsonl"), "--format", "json"]);
  assert.deepEqual([log.code, log.json().map(({ type, batches, ok }) => [type, batches, ok])], [0, [[
    "summary",
    3,
    3,
  ]]]);

  const replay = (stdin) => overlay(["replay", "-", "--renderer", "cpu", "--out", join(folder.path, "out")], { stdin });
  const capture = Deno.readTextFileSync(join(folder.path, "capture.jsonl"));
  const whole = await replay(capture);
  assert.equal(whole.code, 0, whole.stdout + whole.stderr);
  assert.doesNotMatch(whole.stderr, /warning/);
  assert.match(whole.stderr, /: 6 recorded results: 6 compared in full, 0 in part, 0 not at all/);
  // The colour of a token is compared only when the comparison is full.
  assert.equal((await replay(capture.replace("[214,170,60,255]", "[214,176,60,255]"))).code, 1);
});

rustTest("its adapter passes every case of ops and budgets", async () => {
  const { code, summary, failures } = await conform(example(), "ops", "budgets");
  assert.deepEqual([code, failures, summary.skipped], [0, [], 0]);
  assert.ok(summary.passed > 800);
});

rustTest("without its finiteness check, NaN and infinity reach the scene and the cases fail", async () => {
  const mutant = build("unchecked", { "src/scene.rs": [FINITE_CHECK, ""] });
  const { code, summary, failures } = await conform(mutant, "ops/non_finite");
  assert.equal(code, 1);
  assert.deepEqual([...new Set(failures.map(({ actual }) => actual))], ['"ok"']);
  // An infinite `min`, or a `max` of −infinity, also inverts the box: 3 axes and 2 ops for each.
  assert.equal(summary.passed, 12);
});

for (const [tool, ...args] of [["fmt", "--check"], ["clippy", "--", "--deny", "warnings"]]) {
  const isThere = HAS_CARGO && spawnSync("cargo", [tool, "--version"]).status === 0;
  testNeeding(`cargo ${tool}`, isThere, `the Rust example passes cargo ${tool}`, () => {
    cargo(example().folder, tool, ...args);
  });
}

rustTest("an adapter whose parser refuses NaN and infinity passes no case of ops/non_finite", async () => {
  const mutant = build("unread", {
    "src/wire.rs": ["match value {", "match if value.is_number() { value } else { false.into() } {"],
  });
  const { summary, failures } = await conform(mutant, "ops/non_finite");
  assert.deepEqual([summary.passed, summary.failed], [0, 180]);
  assert.match(failures[0].notes[0], /must read `null` as NaN/);
});
