import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";
import { blocksAround, CENTRES, positionOf, writeSlowly } from "./testing.ts";

const [LOW, HIGH] = [-(2 ** 31), 2 ** 31 - 1];
const HITBOX = { min: [0, 0, 0], max: [1, 2, 1] };

function fill(min, max, value = 1) {
  return { type: "blocks", fill: [{ min, max, value }] };
}

function copyOf(client) {
  const copy = new Client();
  for (const record of client.snapshot()) assert.deepEqual(copy.apply(JSON.parse(JSON.stringify(record))).findings, []);
  return copy;
}

function refusal(client, record) {
  const { root } = client.world;
  const entities = [...client.world.entities.byId];
  const { applied, findings: [{ rule, path }] } = client.apply(record);
  assert.deepEqual([applied, [...client.world.entities.byId]], [false, entities]);
  assert.equal(client.world.root, root);
  return [rule, ...path];
}

Deno.test("the world, and a snapshot of it, hold what a plain map does", async () => {
  const edits = fc.constantFrom(...CENTRES).chain((centre) => fc.array(blocksAround(centre, 20), { maxLength: 5 }));
  const property = fc.property(edits, (records) => {
    const client = new Client();
    const blocks = new Map();
    for (const record of records) {
      client.apply(record);
      writeSlowly(blocks, record);
    }
    for (const { world } of [client, copyOf(client)]) {
      for (const [key, value] of blocks) {
        const [x, y, z] = positionOf(key);
        assert.equal(world.blockAt([x, y, z]), value);
        assert.equal(world.blockAt([x + 1, y - 1, z + 1]), blocks.get(`${x + 1},${y - 1},${z + 1}`) ?? 0);
      }
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

Deno.test("large fills, which share cells, and small ones write over each other in order", async () => {
  const coordinate = fc.integer({ min: -700, max: 700 });
  const point = fc.tuple(coordinate, coordinate, coordinate);
  const extent = fc.oneof(fc.nat(9), fc.integer({ min: 200, max: 900 }));
  const box = fc.tuple(point, fc.tuple(extent, extent, extent), fc.nat(2))
    .map(([min, size, value]) => ({ min, max: min.map((at, axis) => at + size[axis]), value }));
  const property = fc.property(fc.array(fc.array(box, { maxLength: 6 }), { maxLength: 3 }), (records) => {
    const client = new Client();
    for (const boxes of records) client.apply({ type: "blocks", fill: boxes });
    const boxes = records.flat(), copy = copyOf(client);
    const near = (axis) => boxes.flatMap(({ min, max }) => [min[axis] - 1, min[axis], max[axis], max[axis] + 1]);
    for (const at of near(0).flatMap((x) => near(1).flatMap((y) => near(2).map((z) => [x, y, z])))) {
      const last = boxes.findLast(({ min, max }) => at.every((each, axis) => each >= min[axis] && each <= max[axis]));
      for (const { world } of [client, copy]) assert.equal(world.blockAt(at), last?.value ?? 0);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});

Deno.test("thousands of fills on top of each other are no more than the world that they leave", async () => {
  const reach = fc.noBias(fc.integer({ min: 0, max: 60 }));
  const point = fc.tuple(reach, reach, reach);
  const boxes = (await fc.sample(fc.tuple(point, point), { seed: 5, numRuns: 10_000 }))
    .map(([low, max], index) => ({ min: low.map((at) => 10 - at), max: max.map((at) => at + 10), value: index % 7 }));
  const client = new Client();
  assert.deepEqual(client.apply({ type: "blocks", fill: boxes }).findings, []);
  for (const corner of await fc.sample(fc.tuple(point, point), { seed: 6, numRuns: 3000 })) {
    const at = corner[0].map((each, axis) => corner[1][axis] % 2 ? 10 + each : 10 - each);
    const last = boxes.findLast(({ min, max }) => at.every((each, axis) => each >= min[axis] && each <= max[axis]));
    assert.equal(client.world.blockAt(at), last?.value ?? 0);
  }
});

Deno.test("a fill past the limit is no fault if its own record clears it again", () => {
  const all = { min: [LOW, LOW, LOW], max: [HIGH, HIGH, HIGH] };
  const record = { type: "blocks", fill: [{ ...all, value: 1 }, { ...all, value: 0 }] };
  assert.deepEqual(new Client().apply(record).findings, []);
});

Deno.test("a chunk's runs go along x, then z, then y, at any chunk size", () => {
  for (const size of [1, 3, 16, 32, 40]) {
    const runs = [];
    const values = [];
    for (let turn = 0; values.length < size ** 3; turn++) {
      const count = Math.min(size ** 3 - values.length, [1, size + 2, 7, 3 * size ** 2 - 1][turn % 4]);
      runs.push([count, turn % 5]);
      values.push(...Array(count).fill(turn % 5));
    }
    const client = new Client({ profile: { type: "header", chunk_size: size } });
    client.apply({ type: "blocks", chunks: [{ position: [-1, 2, 0], runs }] });
    for (const { world } of [client, copyOf(client)]) {
      const positionAt = (
        at,
      ) => [at % size - size, Math.floor(at / size ** 2) + 2 * size, Math.floor(at / size) % size];
      assert.deepEqual(values.map((_, at) => world.blockAt(positionAt(at))), values);
    }
  }
});

Deno.test("a chunk that becomes uniform is one value again", () => {
  const client = new Client();
  client.apply({ type: "blocks", set: [[1, 2, 3, 9]] });
  client.apply({ type: "blocks", set: [[1, 2, 3, 0]] });
  assert.equal(client.world.root, 0);
});

Deno.test("the snapshot of a huge fill is that fill", () => {
  const client = new Client();
  const record = fill([-1500, -1501, -1502], [1503, 1504, 1505], 7);
  client.apply(record);
  assert.deepEqual([...client.snapshot()].slice(1), [record]);
});

Deno.test("the world takes 1,048,576 chunks and not one more, and air frees them", () => {
  const client = new Client();
  assert.deepEqual(refusal(client, fill([LOW, LOW, LOW], [HIGH, HIGH, HIGH])), ["limit"]);
  assert.equal(client.apply(fill([-16_384, 3, -16_384], [16_383, 3, 16_383])).applied, true);
  assert.deepEqual(refusal(client, { type: "blocks", set: [[0, 4, 0, 1], [0, -1, 0, 1]] }), ["limit"]);
  assert.equal(client.apply(fill([LOW + 1, LOW, LOW], [HIGH, HIGH, HIGH - 1], 0)).applied, true);
  assert.equal(client.world.root, 0);
});

Deno.test("a record past 1 GB is refused, and a large one below it is written in full", () => {
  const client = new Client();
  const rods = (count) => ({
    type: "blocks",
    fill: Array.from({ length: count }, (_, i) => {
      return { min: [0, 8 * (i % 64), 8 * (i >> 6)], max: [1599, 8 * (i % 64), 8 * (i >> 6)], value: i + 1 };
    }),
  });
  assert.deepEqual(refusal(client, rods(5000)), ["limit"]);
  const set = Array.from({ length: 200_000 }, (_, i) => [(i % 500) << 22, 0, Math.floor(i / 500) << 22, 1]);
  assert.deepEqual(refusal(client, { type: "blocks", set }), ["limit"]);
  assert.equal(client.apply(rods(200)).applied, true);
  assert.deepEqual([client.world.blockAt([0, 0, 0]), client.world.blockAt([1599, 56, 24])], [1, 200]);
});

Deno.test("a faulty fill or chunk refuses its whole record", () => {
  const client = new Client();
  const chunk = (fields) => ({ type: "blocks", set: [[0, 0, 0, 1]], chunks: [{ position: [0, 0, 0], ...fields }] });
  assert.deepEqual(refusal(client, fill([0, 1, 0], [0, 0, 0])), ["inverted-geometry", "fill", 0]);
  assert.deepEqual(refusal(client, chunk({ runs: [[32_767, 1]] })), ["block-chunks", "chunks", 0, "runs"]);
  const beyond = chunk({ position: [0, 2 ** 26, 0], runs: [[32_768, 1]] });
  assert.deepEqual(refusal(client, beyond), ["limit", "chunks", 0, "position", 1]);
  assert.deepEqual(refusal(client, chunk({ size: HIGH, runs: [] })), ["limit", "chunks", 0]);
});

Deno.test("entities are cleared, removed and set, and a snapshot keeps them", () => {
  const client = new Client();
  const ids = (each) => [...each.world.entities.byId.keys()].sort();
  client.apply({ type: "entities", set: [1, 2, 3].map((id) => ({ id, ...HITBOX })) });
  const [, second] = client.world.solids();
  const { findings } = client.apply({ type: "entities", remove: [1, 3, 8], set: [{ id: 3, ...HITBOX }] });
  assert.deepEqual(findings.map(({ severity, path }) => [severity, path]), [["warning", ["remove", 2]]]);
  assert.deepEqual(ids(copyOf(client)), [2, 3]);
  assert.equal(client.world.solids()[0], second);
  client.apply({ type: "entities", clear: true, set: [{ id: 7, ...HITBOX }] });
  assert.deepEqual(ids(client), [7]);
});

Deno.test("a faulty entity refuses its whole record", () => {
  const client = new Client();
  const after = (entity) => ({ type: "entities", set: [{ id: 1, ...HITBOX }, { id: 2, ...HITBOX, ...entity }] });
  assert.deepEqual(refusal(client, after({ id: 1 })), ["entity-state", "set", 1, "id"]);
  assert.deepEqual(refusal(client, after({ min: [2, 0, 0] })), ["inverted-geometry", "set", 1]);
  assert.equal(refusal(client, after({ transform: { rotation: [0, 0, 0, 0] } }))[0], "zero-rotation");
});
