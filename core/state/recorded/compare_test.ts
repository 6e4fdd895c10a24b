import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fuzzSettings } from "../../base/testing.ts";
import { Client } from "../../client.ts";
import { RecordedTally } from "./tally.ts";

const RAY = { type: "raycast", origin: [0.5, 0.5, 0], dir: [0, 0, -2], max: 64 };
const BLOCK = { kind: "block", position: [0, 0, -21], normal: [0, 0, 1], value: 1, distance: 20 };
const ENTITY = { kind: "entity", id: 7, normal: [0, 0.6, 0.8], distance: 20 };
const BOX = {
  ops: [{ op: "create", id: 1, shape: { kind: "box", min: [0, 0, -5], max: [1, 1, -4] }, pickable: true }],
};

/** The place of the last record's divergence or, with none, how far it was compared. */
function verdictOn(...records) {
  const client = new Client();
  const { findings, compared, notComparable } = records.map((record) => client.apply(record)).at(-1);
  const divergence = findings.find(({ rule }) => rule === "divergence");
  assert.equal(notComparable === undefined, compared === "full");
  return divergence?.path.join(".") ?? compared;
}

Deno.test("a hit on a block that was not recorded must be one that some world allows", () => {
  const hit = (change, ray) => ({ ...RAY, ...ray, result: { ...BLOCK, ...change } });
  assert.equal(verdictOn(hit()), "part");
  assert.equal(verdictOn(BOX, hit()), "part");
  assert.equal(verdictOn(hit({ position: [0, 0, 0], normal: [0, 0, 0], distance: 0 })), "part");
  assert.equal(verdictOn(BOX, hit({}, { include_overlays: true })), "result.distance");
  assert.equal(verdictOn(hit({}, { max: 19.9 })), "result.distance");
  assert.equal(verdictOn(hit({ distance: 20.5 })), "result.distance");
  assert.equal(verdictOn(hit({ position: [1, 0, -21] })), "result.position");
  assert.equal(verdictOn(hit({ normal: [0, 0, 0] })), "result.position");
  assert.equal(verdictOn(hit({ normal: [0, 0, -1] })), "result.normal");
  assert.equal(verdictOn(hit({ normal: [1, 0, 0] })), "result.normal");
  assert.equal(verdictOn(hit({ value: 0 })), "result.value");
  assert.equal(verdictOn({ type: "header", registry: { 1: { solid: false } } }, hit()), "result.value");
});

Deno.test("so must a hit on an entity", () => {
  const hit = (change, ray) => ({ ...RAY, include_entities: true, ...ray, result: { ...ENTITY, ...change } });
  assert.equal(verdictOn(hit()), "part");
  assert.equal(verdictOn({ type: "blocks", set: [[0, 0, -9, 1]] }, hit()), "result.distance");
  assert.equal(verdictOn(hit({ distance: 65 })), "result.distance");
  assert.equal(verdictOn(hit({ normal: [0, 0, -1] })), "result.normal");
  assert.equal(verdictOn(hit({ normal: [0, 0, 2] })), "result.normal");
  assert.equal(verdictOn(hit({}, { include_entities: false })), "result.kind");
});

Deno.test("so must the pointer's targets", () => {
  const target = { position: [0, 0, -21], normal: [0, 0, 1], value: 1 };
  const aimed = { type: "pointer_input", size: [200, 200], camera: { position: [0.5, 0.5, 0] } };
  const input = (cursor_target, pointer_target, more) => ({
    ...aimed,
    ...more,
    result: { cursor_target, pointer_target },
  });
  assert.equal(verdictOn(input(null, null)), "full");
  assert.equal(verdictOn(input(target, target)), "part");
  assert.equal(verdictOn(input(null, target, { reach: 5 })), "part");
  assert.equal(verdictOn(input(target, target, { size: null, camera: null })), "none");
  assert.equal(verdictOn(input(target, target, { reach: 5 })), "result.cursor_target");
  assert.equal(verdictOn(input(target, target, { cursor: [20, 20] })), "result.pointer_target");
  assert.equal(verdictOn(input(target, null)), "result.pointer_target");
  assert.equal(verdictOn(input(null, target)), "result.cursor_target");

  const view = (contexts, change) => {
    const [client, ask] = [new Client(), { type: "pointer_view" }];
    const answer = [contexts, aimed, ask].map((record) => client.apply(record)).at(-1).answer;
    return verdictOn(contexts, aimed, { ...ask, result: { ...answer, target, ...change } });
  };
  const open = { type: "input_contexts" };
  assert.equal(view(open), "part");
  assert.equal(view(open, { target: { ...target, position: [3, 0, -21] } }), "result.target");
  assert.equal(view(open, { held: ["left"] }), "result.held");
  assert.equal(view({ ...open, runtime: false }), "result.target");
});

Deno.test("a right answer is no divergence when the world is left out", () => {
  const near = fc.noBias(fc.integer({ min: -12, max: 12 }));
  const point = fc.constantFrom(2, 4, 3.7).chain((by) => fc.tuple(near, near, near).map((p) => p.map((v) => v / by)));
  const corner = point.map((each) => each.map(Math.floor));
  let hits = 0;
  const world = fc.array(corner, { minLength: 4, maxLength: 12 });
  const property = fc.property(world, point, point, near, (corners, origin, dir, max) => {
    fc.pre(dir.some(Boolean));
    const [engine, ours] = [new Client(), new Client()];
    const boxes = corners.map((min) => ({ min, max: min.map((part) => part + 2) }));
    engine.apply({ type: "blocks", fill: boxes.slice(2).map((box) => ({ ...box, value: 1 })) });
    engine.apply({ type: "entities", set: [{ id: 1, ...boxes[0] }] });
    for (const client of [engine, ours]) client.submit("mod", [{ ...BOX.ops[0], shape: { kind: "box", ...boxes[1] } }]);
    const ray = { ...RAY, origin, dir, max: Math.abs(max), include_overlays: true, include_entities: true };
    const camera = { position: origin, look_at: origin.map((part, axis) => part + dir[axis]) };
    const input = {
      type: "pointer_input",
      size: [9, 9],
      camera,
      reach: Math.abs(max),
      cursor: max > 0 ? [2, 7] : "locked",
    };
    for (const record of [ray, input]) {
      const { answer, applied } = engine.apply(record);
      if (!applied) continue;
      const { findings, compared } = ours.apply({ ...record, result: answer });
      assert.deepEqual(findings.filter(({ rule }) => rule === "divergence"), []);
      if (compared === "part") hits++;
    }
  });
  fc.assert(property, fuzzSettings(300));
  assert.ok(hits > 50, `only ${hits} answers were on the world`);
});

Deno.test("a screenshot counts as not compared until it has been checked", () => {
  const [client, tally] = [new Client(), new RecordedTally()];
  const frame = { type: "frame", size: [1, 1], camera: {}, result: "" };
  for (const record of [BOX, { ops: [], result: "ok" }, { ...RAY, result: BLOCK }, frame, frame]) {
    tally.add({ type: "batch", ...record }, client.apply(record));
  }
  tally.addScreenshot({ compared: "full" });
  assert.deepEqual(tally.counts, { full: 2, part: 1, none: 1 });
  assert.equal(tally.describe().length, 3);
});

Deno.test("a block that only the pointer's recorded target tells of hides a node, in a snapshot too", () => {
  const view = { size: [100, 100], camera: { position: [0.5, 0.5, 0] } };
  const aimedAt = (z) => {
    const target = { position: [0, 0, z], normal: [0, 0, 1], value: 1 };
    return { type: "pointer_input", ...view, result: { cursor_target: target, pointer_target: target } };
  };
  const contexts = { type: "input_contexts", stack: [{ name: "mod", band: "tool", sinks: ["pointer"] }] };
  const frame = { type: "frame", ...view };
  const noEvents = { type: "take_events", result: { events: [], dropped: 0 } };
  assert.equal(verdictOn(BOX, contexts, aimedAt(-3), frame, noEvents), "full");
  assert.match(verdictOn(BOX, contexts, aimedAt(-8), frame, noEvents), /^result\.events/);
  const alongItsEdge = { ...aimedAt(-3), camera: { position: [0, 0, 0] } };
  assert.equal(verdictOn(BOX, contexts, alongItsEdge, noEvents), "full");
  const client = new Client();
  for (const record of [BOX, contexts, aimedAt(-3)]) client.apply(record);
  assert.equal(verdictOn(...client.snapshot(), frame, noEvents), "full");
});
