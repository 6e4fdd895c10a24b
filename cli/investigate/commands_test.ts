import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { at, batch, BOX, create, FRAME, picturesOf, textOf } from "../../core/tools/testing.ts";
import { nativeCodecs } from "../codecs.ts";
import { MAIN, overlay, scratchFolder } from "../testing.ts";

const CAPTURE = "fixtures/missing-box.jsonl";
const DENO = `"${Deno.execPath()}" run -A`;
const JSON_FORMAT = ["--format", "json"];
const bare = (id) => ({ op: "create", id, shape: BOX });

Deno.test("inspect sums up owners, refusals and use over time", async () => {
  const lines = (await overlay(["inspect", CAPTURE, ...JSON_FORMAT])).json();
  const of = (type) => lines.filter((line) => line.type === type);
  assert.deepEqual(of("refusal").map(({ line, frame, by }) => [line, frame, by]), [[14, 4, "engine"], [
    16,
    5,
    "rules",
  ]]);
  assert.deepEqual(of("owner")[1].peak, { nodes: 4, segments: 48, triangles: 48 });
  assert.deepEqual(of("span").map(({ peaks }) => peaks["acme:survey"]?.nodes ?? 0), [0, 1, 2, 3, 4, 4, 4, 4, 4]);
  const { records, frames, ops, refused } = lines.at(-1);
  assert.deepEqual([records, frames, ops, refused], [18, 7, 9, 2]);
});

Deno.test("inspect --frame lists nodes as they are drawn, with the op that last changed each", async () => {
  const first = batch(create(10), create(9), create(1, { style: { depth: "always" }, order: -1 }));
  const change = JSON.stringify(batch({ op: "set_visible", id: 10, visible: false }), null, 1);
  const stdin = textOf([first, change, FRAME]);
  const [, ...nodes] = (await overlay(["inspect", "-", "--frame", "0", ...JSON_FORMAT], { stdin })).json();
  assert.deepEqual(nodes.map(({ id, line }) => [id, line]), [[9, 1], [10, 6], [1, 1]]);
});

Deno.test("explain finds an owner with a slash, a node that comes later, and a ray's candidates", async () => {
  const stdin = textOf([FRAME, FRAME, batch(create(7)), FRAME]);
  const cause = async (frame) =>
    (await overlay(["explain", "-", "--node", "acme:a/b/7", ...frame, ...JSON_FORMAT], { stdin })).json()[0].cause;
  assert.deepEqual([await cause(["--frame", "0"]), await cause([])], ["not_yet_created", "visible"]);
  const shortLived = textOf([FRAME, JSON.stringify(batch(create(7), { op: "clear" }), null, 1)]);
  const { stdout } = await overlay(["explain", "-", "--node", "acme:a/b/7", "--frame", "0"], { stdin: shortLived });
  assert.match(stdout, /its `create` comes on line 6,/);
  const [{ candidates }] = (await overlay(["explain", CAPTURE, "--ray", "0", ...JSON_FORMAT])).json();
  assert.deepEqual(candidates.slice(0, 3).map(({ fate, line }) => [fate, line]), [["won", 10], ["farther", undefined], [
    "missed",
    8,
  ]]);
});

Deno.test("a name from a file cannot act on the terminal", async () => {
  const owner = "a\x1b[2J\nb";
  const stdin = textOf([{ ...batch(create(1)), owner }, FRAME]);
  for (const args of [["inspect", "-"], ["explain", "-", "--pixel", "75,100"], ["explain", "-", "--node", "a/1"]]) {
    const { stdout } = await overlay(args, { stdin });
    assert.ok(stdout.includes("a\\u001b[2J\\u000ab") && !stdout.includes("\x1b"), stdout);
  }
});

Deno.test("a wrong call says what is wrong, and writes nothing", async () => {
  using folder = scratchFolder();
  const [input, out] = ["in.jsonl", "out.jsonl"].map((name) => join(folder.path, name));
  Deno.writeTextFileSync(input, textOf([FRAME]));
  for (
    const [args, status, told] of [
      [["explain", input], 2, /one of --node/],
      [["explain", input, "--node", "acme"], 2, /such as/],
      [["explain", input, "--frame", "1", "--node", "1"], 2, /has 1 frame, numbered from 0, so no frame 1/],
      [["explain", input, "--pixel", "200,0"], 2, /no pixel 200,0/],
      [["explain", input, "--ray", "0"], 2, /0 raycasts/],
      [["trim", input, "--frames", "3..", "--out", out], 2, /no frame 3/],
      [["trim", input, "--out", input], 2, /never overwritten/],
      [["shrink", input, "--out", input], 2, /never overwritten/],
      [["diff", input, CAPTURE, "--out", input], 2, /never overwritten/],
      [["shrink", input, "--out", out], 1, /nothing to shrink/],
      [["shrink", input, "--out", out, "--target", "cpu"], 1, /nothing to shrink/],
      [["shrink", input, "--out", out, "--test", "echo"], 1, /the command passes/],
    ]
  ) {
    const { code, stderr } = await overlay(args);
    assert.match(stderr, told);
    assert.equal(code, status, stderr);
  }
  assert.deepEqual(readdirSync(folder.path), ["in.jsonl"]);
});

Deno.test("diff writes a picture only of a difference", async () => {
  using folder = scratchFolder();
  const [copy, out] = ["copy.jsonl.gz", "diff.png"].map((name) => join(folder.path, name));
  await overlay(["trim", "fixtures/building-tool.jsonl", "--out", copy]);
  assert.equal((await overlay(["diff", "fixtures/building-tool.jsonl", copy, "--out", out])).code, 0);
  assert.equal(existsSync(out), false);
  await overlay(["trim", CAPTURE, "--drop-results", "--out", copy]);
  const result = await overlay(["diff", CAPTURE, copy, "--out", out, ...JSON_FORMAT]);
  const [{ kind, frame, a, picture }] = result.json();
  assert.deepEqual([result.code, kind, frame, a.line, picture.path, existsSync(out)], [1, "state", 4, 14, out, true]);
});

const recordsIn = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
const shrink = async (records, ...flags) => {
  const { stdout, stderr, code } = await overlay(["shrink", "-", "--out", "-", ...flags], { stdin: textOf(records) });
  assert.equal(code, 0, stderr);
  return stdout;
};

Deno.test("shrink keeps the reason of text that cannot be read", async () => {
  for (
    const [records, reason] of [
      [[batch(create(1)), JSON.stringify(batch(create(2), create(3))).replace("-5", "NaN"), FRAME], /bare NaN/],
      [["[", `${JSON.stringify(FRAME)},`, FRAME, FRAME, "]"], /need a comma/],
    ]
  ) {
    const small = await shrink(records);
    assert.ok(small.length <= 200, small);
    const [first] = (await overlay(["validate", "-", ...JSON_FORMAT], { stdin: small })).json();
    assert.match(first.message, reason);
  }
});

Deno.test("shrink keeps the words beside a fault in the text, in an array on one line or on many", async () => {
  const records = Array.from({ length: 300 }, (_, id) => batch(create(id)));
  for (const indent of [0, 1]) {
    const small = await shrink([JSON.stringify(records, null, indent).replace(/("id": ?290),/, "$1 ")]);
    assert.match(small, /"id": ?290\s+"shape"/);
    assert.ok(small.length <= 200, small);
  }
  const long = JSON.stringify(Array.from({ length: 10 }, () => records).flat());
  assert.ok((await shrink([long.replace(/\},(\{"type"[^}]*"id":290,)/, "} $1")])).length <= 200);
});

Deno.test("trim writes nothing for a file with no record that can be read", async () => {
  for (const stdin of ["", "not a capture"]) {
    const { code, stdout, stderr } = await overlay(["trim", "-", "--out", "-"], { stdin });
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, /nothing to trim/);
  }
});

Deno.test("shrink writes the profile into its result, in the canonical spelling", async () => {
  using folder = scratchFolder();
  const profile = join(folder.path, "profile.json");
  Deno.writeTextFileSync(profile, '{"type":"header","budget":{"nodes":1}}');
  const ops = [1, 2, 3].map((id) => ({ Create: { id, shape: { Box: { min: BOX.min, max: BOX.max } } } }));
  assert.deepEqual(recordsIn(await shrink([ops], "--profile", profile)), [
    { type: "header", budget: { nodes: 1 } },
    { type: "batch", ops: [bare(1), bare(2)] },
  ]);
});

Deno.test("shrink keeps a screenshot that diverges, and the nodes that it shows", async () => {
  const [screenshot] = await picturesOf([batch(create(1)), FRAME]);
  const result = await encodePicture({ width: 200, height: 200, data: screenshot! }, nativeCodecs);
  const others = [create(2, { transform: at(0, 0, 9) }), create(3, { transform: at(3, 0, -5) })];
  const [{ ops }, frame] = recordsIn(await shrink([batch(create(1), ...others), FRAME, { ...FRAME, result }]));
  assert.deepEqual([ops, frame.result], [[create(1), others[1]], result]);
});

Deno.test("shrink --test keeps the command's exit status", async () => {
  using folder = scratchFolder();
  const script = join(folder.path, "my test.js");
  Deno.writeTextFileSync(
    script,
    `const text = Deno.readTextFileSync(Deno.args[0]);
     Deno.exit(text.includes('"id":5') ? (text.includes('"id":2') ? 7 : 1) : 0);`,
  );
  const small = await shrink([batch(...[1, 2, 3, 4, 5].map(bare)), FRAME], "--test", `${DENO} "${script}" {}`);
  assert.equal(small, textOf([{ type: "batch", ops: [bare(2), bare(5)] }]));
});

Deno.test("shrink --target keeps what a target answers wrongly", async () => {
  using folder = scratchFolder();
  const profile = join(folder.path, "profile.json");
  Deno.writeTextFileSync(profile, '{"type":"header","budget":{"nodes":1}}');
  const target = `exec:${DENO} "${MAIN}" target --renderer cpu --profile "${profile}"`;
  const small = await shrink([batch(create(1)), FRAME, batch(create(2), create(3)), FRAME], "--target", target);
  assert.deepEqual(recordsIn(small).flatMap(({ ops = [] }) => ops).map(Object.keys), [
    ["op", "id", "shape"],
    ["op", "id", "shape"],
  ]);
});
