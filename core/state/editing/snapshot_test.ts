import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";
import type { CameraSpec } from "../../format/types.ts";
import { createCamera } from "../../format/create_camera.ts";
import { SIZE } from "./testing.ts";

const CAMERAS: CameraSpec[] = [
  { position: [3, 2, 5], look_at: [0, 0, 0] },
  { position: [0, 0, 9], ortho_height: 6 },
];
const owner = fc.constantFrom("a", "b");
const camera = fc.constantFrom(...CAMERAS);
const button = fc.constantFrom("left", "left", "left", "right");
const pixel = fc.noBias(fc.tuple(fc.integer({ min: 45, max: 125 }), fc.integer({ min: 20, max: 95 })));
const box = (id: number) => ({
  op: "create",
  id,
  shape: { kind: "box", min: [-1, -1, -1], max: [1, 1, 1] },
  pickable: true,
});

function typed(type: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) {
  return fc.record({ type: fc.constant(type), ...fields });
}

const gizmo = typed("gizmo", {
  owner,
  id: fc.constant(1),
  mode: fc.constantFrom("translate", "rotate", "scale"),
  space: fc.constantFrom("world", "local"),
  size: fc.constant(30),
  snap: fc.constantFrom(null, 0.25),
  transform: fc.constantFrom({}, { rotation: [1, 2, 3, 4], translation: [0.1, 0, 0] }),
});
const edges = fc.array(fc.record({ button, down: fc.boolean() }), { minLength: 1, maxLength: 2 });
const step = fc.oneof(
  { weight: 12, arbitrary: typed("pointer_input", { cursor: pixel, wheel: fc.constantFrom(null, [1, 0.5]) }) },
  { weight: 8, arbitrary: typed("pointer_input", { edges, modifiers: fc.subarray(["shift", "alt"]) }) },
  { weight: 3, arbitrary: typed("input_tick") },
  { weight: 2, arbitrary: typed("pointer_view", { owner }) },
  typed("pointer_input", { cursor: fc.constantFrom("locked", "outside", [-9, 300]), reach: fc.constantFrom(2, 30) }),
  typed("frame", { size: fc.constant(SIZE), camera }),
  typed("input_contexts", {
    base: fc.constantFrom("game", "game", "frontend"),
    runtime: fc.constantFrom(true, true, false),
  }),
  typed("take_events", { owner }),
  typed("editor_context", { owner, active: fc.boolean() }),
  typed("pointer_capture", { owner, button }),
  typed("remove_gizmo", { owner, id: fc.constant(1) }),
  typed("batch", { owner, ops: fc.constantFrom([box(1)], [{ op: "clear" }]) }),
  typed("blocks", { set: fc.constantFrom([[0, 0, 1, 1]], [[0, 0, 1, 0]]) }),
  gizmo,
);
const opening = fc.subarray<unknown>([
  { type: "frame", size: SIZE, camera: CAMERAS[1] },
  { type: "input_contexts" },
  { type: "input_contexts" },
  { type: "batch", owner: "b", ops: [box(2)] },
  { type: "pointer_input", size: SIZE, camera: CAMERAS[0] },
], { minLength: 4 });

function observe(client: Client, record: unknown) {
  const { answer, applied } = client.apply(record);
  const drawables = client.state.editing.gizmoDrawables(createCamera(CAMERAS[0], SIZE));
  return [
    answer,
    applied,
    client.state.editing.highlightedBlock(),
    JSON.stringify(drawables),
    client.state.editing.snapshot(),
  ];
}

Deno.test("a client restored from a snapshot goes on exactly as the first does", async () => {
  const cuts = { node_drag: 0, gizmo_drag: 0, queued: 0 };
  const steps = (minLength: number) => fc.array(step, { minLength, maxLength: 30 });
  await fc.assert(
    fc.property(opening, gizmo, steps(15), steps(8), (opening, gizmo, before, after) => {
      const [first, restored] = [new Client(), new Client()];
      for (const record of [...opening, gizmo, ...before]) first.apply(record);
      for (const record of first.snapshot()) {
        assert.deepEqual(restored.apply(JSON.parse(JSON.stringify(record))).findings, []);
        if (record.type !== "pointer_state") continue;
        if (record.capture?.dragging) cuts[record.capture.grab ? "gizmo_drag" : "node_drag"]++;
        if (record.queues.length > 0) cuts.queued++;
      }
      const drains = ["a", "b"].flatMap((owner) => [{ type: "take_events", owner }, { type: "pointer_view", owner }]);
      for (const record of [...after, ...drains]) assert.deepEqual(observe(restored, record), observe(first, record));
    }),
    { seed: 11, numRuns: 400 },
  );
  assert.ok(Object.values(cuts).every((count) => count >= 15), `too few cuts of some kind: ${JSON.stringify(cuts)}`);
});

Deno.test("a snapshot keeps the count of dropped events", () => {
  const [first, restored] = [new Client(), new Client()];
  first.apply({ type: "batch", ops: [box(1)] });
  first.editor.setContexts({});
  for (let move = 0; move < 300; move++) {
    first.editor.input({ size: SIZE, camera: CAMERAS[0], cursor: move % 2 ? "outside" : "locked" });
  }
  for (const record of first.snapshot()) restored.apply(record);
  assert.equal(restored.editor.takeEvents("mod").dropped, 44);
});

Deno.test("a log with no pointer records casts no ray and leaves nothing in a snapshot", () => {
  const client = new Client();
  client.picker.cast = client.picker.nearestNode = () => assert.fail("a ray was cast");
  client.apply({ type: "batch", ops: [box(1)] });
  client.editor.pointerView("mod");
  client.apply({ type: "frame", size: SIZE, camera: CAMERAS[0] });
  assert.deepEqual(client.state.editing.snapshot(), []);
});
