import assert from "node:assert/strict";
import { checkRecord } from "../../format/check/check_record.ts";
import { copyOf } from "../../base/copy_of.ts";
import { at, batch, BOX, create, FRAME } from "../testing.ts";
import { firstFinding, shrinkToFinding } from "./first_finding.ts";
import { shrinkRecords } from "./shrink.ts";

const bare = (id) => ({ op: "create", id, shape: BOX });
const range = (count) => Array.from({ length: count }, (_, index) => index);

async function shrink(records, rule?) {
  let tries = 0;
  const search = { rule, onTry: () => tries++ };
  const found = await firstFinding(records.map((record) => checkRecord(copyOf(record))), search);
  return { ...(await shrinkToFinding(records, found!, search))!, tries };
}

Deno.test("a duplicate id among batches that all depend on each other shrinks to two creates, in few tries", async () => {
  const move = (id) => ({ op: "set_transform", id, transform: at(id, 0, 0) });
  const records = range(2000).flatMap((id) => [batch(create(id), move(id >> 1), move(Math.max(0, id - 1))), FRAME]);
  const { items, minimal, tries } = await shrink([...records, batch(move(5), create(777)), batch(create(3))]);
  assert.deepEqual([items, minimal], [[batch(bare(777)), batch(bare(777))], true]);
  assert.ok(tries < 150, `${tries} tries`);
});

Deno.test("a use after removal keeps the removal", async () => {
  const hide = { op: "set_visible", id: 2, visible: false };
  const { items } = await shrink([batch(create(1), create(2)), batch({ op: "remove", id: 2 }), FRAME, batch(hide)]);
  assert.deepEqual(items, [batch(bare(2)), batch({ op: "remove", id: 2 }), batch(hide)]);
});

Deno.test("only the field at fault stays, and a long list shrinks in pairs", async () => {
  const points = range(64).map((x) => [x, x === 41 ? Infinity : 0, 0]);
  const { items } = await shrink([batch(create(1), create(2, { shape: { kind: "segments", points }, order: 3 }))]);
  const shape = { kind: "segments", points: [[41, Infinity, 0]] };
  assert.deepEqual(items, [{ type: "batch", ops: [{ op: "create", id: 2, shape }] }]);
});

Deno.test("a fault that quotes a list's length does not keep the list long", async () => {
  const points = range(2001).map((x) => [x, 0, 0]);
  const { items, tries } = await shrink([batch(create(1, { shape: { kind: "segments", points } }))]);
  assert.equal(items[0].ops[0].shape.points.length, 1);
  assert.ok(tries < 100, `${tries} tries`);
});

Deno.test("a long list that is all needed is not tried point by point", async () => {
  const points = range(40_000).map((x) => [x, 0, 0]);
  let tries = 0;
  const isWhole = ([record]) => (tries++, record.ops[0]?.shape.points.length === points.length);
  const { minimal } = await shrinkRecords([batch(create(1, { shape: { kind: "segments", points } }))], isWhole);
  assert.ok(!minimal && tries < 400, `${tries} tries`);
});

Deno.test("a budget keeps just enough nodes to pass it", async () => {
  const header = { type: "header", budget: { nodes: 5, segments: 999 }, blend: "srgb" };
  const { items } = await shrink([header, batch(...range(40).map((id) => create(id)))]);
  assert.deepEqual(items, [{ type: "header", budget: { nodes: 5 } }, batch(...range(6).map(bare))]);
});

Deno.test("a rule picks a later finding", async () => {
  const { items } = await shrink([batch({ op: "remove", id: 1 }), batch(create(2), create(2))], "duplicate-id");
  assert.deepEqual(items, [batch(bare(2), bare(2))]);
});

Deno.test("a rule can be a warning of the validator's", async () => {
  const shape = { kind: "segments", points: [[0, 0, 0], [1, 0, 0]] };
  const { items } = await shrink([batch(create(1), create(2, { shape, pickable: true }))], "unpickable");
  assert.deepEqual(items.flatMap(({ ops }) => ops.map(({ id, pickable }) => [id, pickable])), [[2, true]]);
});

Deno.test("an engine's answer keeps its question, and the node that it names", async () => {
  const result = { kind: "overlay", id: 2, normal: [0, 0, 1], distance: 7 };
  const ray = {
    type: "raycast",
    owner: "acme:a/b",
    origin: [0, 0, 0],
    dir: [0, 0, -1],
    max: 9,
    include_overlays: true,
    result,
  };
  const boxes = range(4).map((id) => create(id, { transform: at(0, 0, -2 - 3 * id), pickable: true }));
  const { items } = await shrink([batch(...boxes), ray]);
  assert.deepEqual(items, [batch(...[boxes[0], boxes[2]].map(({ style: _, ...op }) => op)), ray]);
});

Deno.test("no candidate is empty or brings in a new fault, and the records given stay as they are", async () => {
  const records = [batch(create(1), { op: "remove", id: 1 }), FRAME];
  const before = structuredClone(records);
  const { items } = await shrinkRecords(records, (candidate) => JSON.stringify(candidate).includes("remove"));
  assert.deepEqual(items, [{ type: "batch", ops: [bare(1), { op: "remove", id: 1 }] }]);
  assert.equal((await shrinkRecords(records, () => true)).items.length, 1);
  assert.deepEqual(records, before);
});
