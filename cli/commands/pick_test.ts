import assert from "node:assert/strict";
import { overlay } from "../testing.ts";

const RAY = { type: "raycast", origin: [0.5, 0.5, 0], dir: [0, 0, -1], max: 9 };
const BLOCK = { kind: "block", position: [0, 0, -5], normal: [0, 0, 1], value: 1, distance: 4 };

function pick(records, ...flags) {
  return overlay(["pick", "-", ...flags], { stdin: records.map((record) => JSON.stringify(record)).join("\n") });
}

Deno.test("pick prints one JSON line for each ray", async () => {
  const result = await overlay(["pick", "fixtures/picks.jsonl", "--format", "json"]);
  assert.deepEqual([result.code, result.stderr], [0, ""]);
  const hits = [
    BLOCK,
    { kind: "overlay", id: 1, normal: [0, 0, 1], distance: 4 },
    { kind: "block", position: [4, -2, -2], normal: [0, 1, 0], value: 1, distance: 3 },
    { kind: "entity", id: 40, normal: [0, 1, 0], distance: 2.7 },
    null,
  ];
  assert.deepEqual(
    result.json().map(({ type, hit }) => ({ type, hit })),
    hits.map((hit) => ({ type: "raycast", hit })),
  );
});

Deno.test("pick says how each answer compares, and a divergence is a finding", async () => {
  const blocks = { type: "blocks", set: [[0, 0, -5, 1]] };
  const result = await pick([{ ...RAY, result: BLOCK }, blocks, RAY, { ...RAY, result: BLOCK }, {
    ...RAY,
    result: null,
  }]);
  const hit = "block (0, 0, -5) of value 1 at 4, normal (0, 0, 1)";
  assert.deepEqual(result.stdout.trimEnd().split("\n"), [
    "ray 0 (line 1): a miss; not comparable in full",
    `ray 1 (line 3): ${hit}`,
    `ray 2 (line 4): ${hit}; as recorded`,
    `ray 3 (line 5): ${hit}; diverges`,
  ]);
  assert.match(result.stderr, /the engine answered a miss.*2 compared in full, 1 in part/s);
  assert.equal(result.code, 1);
});

Deno.test("pick goes on past a refused batch, and a result that is not comparable is no finding", async () => {
  const result = await pick([{ ops: [{ op: "remove", id: 1 }] }, { ...RAY, result: BLOCK }], "--format", "json");
  assert.deepEqual([result.code, result.json()], [0, [{
    type: "raycast",
    hit: null,
    compared: "part",
    not_comparable: "the engine hit a block, and no blocks were recorded",
  }]]);
  assert.match(result.stderr, /1 recorded result: 0 compared in full, 1 in part, 0 not at all/);
  assert.match(result.stderr, /refused as invalid/);
});

Deno.test("an invalid ray keeps its line, with no hit", async () => {
  const result = await pick([{ ...RAY, dir: [0, 0, 0] }, { ...RAY, max: "far" }, RAY], "--format", "json");
  assert.deepEqual(result.json().map((line) => Object.keys(line)[1]), ["error", "error", "hit"]);
  assert.equal(result.code, 1);
});

Deno.test("a file with nothing to pick is no pass", async () => {
  assert.equal((await pick([{ ops: [] }])).code, 1);
});
