import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";
import { toWorld } from "../../base/math/pose.ts";
import { FrameRing } from "../../tools/record/frame_ring.ts";
import { Recorder } from "../../tools/record/recorder.ts";
import { between } from "./testing.ts";

const OWNER = "acme:tool";
/** 10 px a block. Rays start at z = 9, on the near plane. */
const frameAt = (x) => ({
  type: "frame",
  size: [200, 200],
  camera: { position: [x, 0.5, 10], ortho_height: 20, near: 1 },
});
const BOX = { op: "create", id: 1, pickable: true, shape: { kind: "box", min: [-9, -9, -3], max: [9, 9, -2] } };
const QUAD = { type: "mesh", id: 1, positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], indices: [0, 1, 2, 0, 2, 3] };

/** Along −Z: blocks at z = 0 where x < 0, an entity and a mesh at z = 2 where x is 2 and 4. */
function game({ origin: [x, y, z], include_entities, include_meshes }) {
  const [cell, normal] = [Math.floor(x), [0, 0, 1]];
  if (cell < 0) return { kind: "block", position: [cell, Math.floor(y), 0], normal, value: 3, distance: z - 1 };
  if (cell === 2 && include_entities) return { kind: "entity", id: 8, normal, distance: z - 2 };
  if (cell === 4 && include_meshes) return { kind: "mesh", distance: z - 2 };
}

function started(options) {
  const client = new Client(options);
  client.editor.setContexts({});
  client.submit(OWNER, [BOX]);
  return client;
}
const isHovered = (client) => client.state.editing.pointer.gestures.hover !== undefined;

Deno.test("the pointer and rays ask the game, and its capture replays in full without it", () => {
  const client = started({ raycast: game });
  const ring = new FrameRing({ frames: 3 });
  new Recorder(client, ring.write);
  const seen = [-3.5, -3.5, 0.5, 4.5, -1.5].map((x) => {
    client.apply(frameAt(x));
    client.editor.takeEvents(OWNER);
    client.editor.pointerView(OWNER);
    return [client.editor.pointerTarget?.position[0], isHovered(client)];
  });
  assert.deepEqual(seen, [[-4, false], [-4, false], [undefined, true], [undefined, false], [-2, false]]);
  const { cursor_target, pointer_target } = client.editor.input({ cursor: [70, 100] });
  assert.deepEqual([cursor_target.position, pointer_target.position], [[-2, 0, 0], [-5, 0, 0]]);

  const ray = (x, more) => ({
    origin: [x, 0.5, 9],
    dir: [0, 0, -2],
    max: 64,
    owner: OWNER,
    include_overlays: true,
    ...more,
  });
  const rays = [ray(-1), ray(-1, { max: 7 }), ray(2.5), ray(2.5, { include_entities: true }), ray(4.5)];
  const kinds = ["block", undefined, "overlay", "entity", "overlay"];
  assert.deepEqual(rays.map((each) => client.raycast(each)?.kind), kinds);
  assert.deepEqual(rays.map((each) => client.apply({ type: "raycast", ...each }).answer?.kind), kinds);
  assert.deepEqual(rays.map((each) => client.picker.cast(each)?.kind), kinds);

  const replay = new Client();
  const records = ring.save().map((line) => JSON.parse(line));
  for (const record of records) {
    const { findings, compared } = replay.apply(record);
    assert.deepEqual([findings, compared], [[], "result" in record ? "full" : undefined], JSON.stringify(record));
  }
  assert.deepEqual([...replay.snapshot()], [...client.snapshot()]);
  // This block is on the ray, so only the game's answer shows it to be wrong.
  const wrong = records.find(({ type }) => type === "raycast");
  assert.equal(replay.apply({ ...wrong, result: { ...wrong.result, value: 4 } }).findings[0].rule, "divergence");
});

Deno.test("answers that have not changed are not recorded again", () => {
  const client = started({ raycast: game });
  const types = [];
  new Recorder(client, (_, type) => types.push(type));
  for (const x of [-1.5, -1.5, -2.5]) client.apply(frameAt(x));
  assert.deepEqual(types.slice(-5), ["host_hits", "frame", "frame", "host_hits", "frame"]);
});

Deno.test("a hit that no capture can hold is an error that names the game's raycast", () => {
  const client = started({
    raycast: () => ({ kind: "block", position: [0.5, 0, 0], normal: [0, 0, 1], value: 1, distance: 1 }),
  });
  assert.throws(() => client.apply(frameAt(0)), /your `raycast` gave a hit that is not valid/);
});

Deno.test("a mesh hides nodes and blocks from the pointer, but not those level with it, and not from rays", () => {
  const client = started();
  client.apply({ type: "blocks", set: [[0, 0, -6, 1]] });
  const after = (record) => {
    assert.ok(client.apply(record).applied);
    client.apply(frameAt(0.5));
    return [isHovered(client), client.editor.pointerTarget !== null];
  };
  assert.deepEqual(after(QUAD), [false, false]);
  assert.equal(client.raycast({ origin: [0.5, 0.5, 9], dir: [0, 0, -1], max: 64 }).kind, "block");
  const moved = (translation, scale) => after({ type: "set_mesh", id: 1, transform: { translation, scale } });
  assert.deepEqual(moved([0, 0, -2]), [true, false]);
  assert.deepEqual(moved([0, 0, -5]), [true, true]);
  assert.deepEqual(moved([3, 0, 0]), [true, true]);
  assert.deepEqual(moved([3, 0, 0], [-3, 1, 0]), [false, false]);
  assert.deepEqual(after({ type: "set_mesh", id: 1, visible: false }), [true, true]);
  assert.deepEqual(after(QUAD), [false, false]);
  assert.deepEqual(after({ type: "remove_mesh", id: 1 }), [true, true]);
});

Deno.test("a ray that is aimed at a point of a placed mesh ends there", () => {
  const vector = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
  const transforms = fc.record({
    translation: fc.oneof(vector(-9, 9), vector(3e7, 3e7 + 9)),
    rotation: vector(-1, 1).map((axis) => [...axis, 0.5]),
    scale: vector(0.1, 9),
  });
  fc.assert(fc.property(transforms, vector(-0.99, 0.99), vector(1, 3), (transform, [x, y], eye) => {
    const client = new Client();
    client.apply({ ...QUAD, transform });
    const [point, origin] = [toWorld(transform, [x, y, 0]), toWorld(transform, eye)];
    const dir = point.map((part, axis) => part - origin[axis]);
    assert.ok(Math.abs(client.picker.beforeMeshes({ origin, dir, max: 256 }).max - Math.hypot(...dir)) < 1e-4);
    assert.equal(client.picker.beforeMeshes({ origin, dir: dir.map((part) => -part), max: 256 }).max, 256);
  }));
});
