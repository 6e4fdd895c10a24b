import assert from "node:assert/strict";
import { Client } from "../../core/client.ts";
import { packedSegments } from "../../core/format/shapes/packed.ts";
import { DrawList } from "../../core/render/draw/draw_list.ts";
import { ROW, WORDS_PER_UNIT } from "../../core/render/draw/layout.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { assertAllowed, frameOf, litPixels } from "../oracle/testing.ts";

const FRAME = { type: "frame", size: [128, 128], camera: { position: [0, 0, 60] } };
const place = (id) => ({ translation: [id % 61 - 30, id % 59 - 29, 0] });
const box = (id) => ({
  op: "create",
  id,
  shape: { kind: "box", min: [0, 0, 0], max: [2, 2, 2] },
  transform: place(id),
  style: { color: { srgba8: [id % 256, id * 7 % 256, 255, 255] } },
});
const evenIds = (count) => Array.from({ length: count }, (_, index) => 2 * index);

Deno.test("a moving camera changes no page, a moved node one row, and a new node one page", async () => {
  const client = new Client();
  const list = new DrawList();
  const changesAfter = async (...records) => {
    const { overlays } = list.update(await frameOf(records, client));
    return [...new Set(overlays.map((run) => run.page))].map((page) => page.takeChanges()).filter(Boolean);
  };
  assert.ok((await changesAfter({ ops: evenIds(4000).map(box) }, FRAME)).length > 4);
  assert.deepEqual(await changesAfter({ ...FRAME, camera: { position: [5, 5, 50] } }), []);
  const moved = await changesAfter({ ops: [{ op: "set_transform", id: 4000, transform: place(1) }] }, FRAME);
  assert.deepEqual(moved.map(([from, to]) => to - from), [ROW.units * WORDS_PER_UNIT]);
  assert.ok((await changesAfter({ ops: [box(4001)] }, FRAME)).length <= 2);
});

gpuTest("the order holds across pages while thousands of nodes come and go", async (renderer) => {
  const client = new Client();
  client.submit("a", evenIds(3000).map(box));
  for (let round = 1; round <= 6; round++) {
    const frame = await frameOf([FRAME], client);
    assertAllowed(frame, await renderer.render(frame));
    // The later rounds make more changes than the scene's journal keeps.
    for (let step = 0; step < 12 * round ** 4; step++) {
      const id = step * 2654435761 * round % 6007;
      const change = step % 3 === 0 ? { op: "set_visible", id, visible: step % 2 === 0 } : { op: "remove", id };
      client.submit("a", [client.scene.node("a", id) ? change : box(id)]);
    }
  }
});

gpuTest("a node larger than a page is drawn to its last segment", async (renderer) => {
  const points = Array(2 * 2_200_000).fill([0, 0, 100]);
  points.push([0, 0, 0], [0, 0, 0]);
  const client = new Client();
  const record = { type: "batch", ops: [{ op: "create", id: 1, shape: { kind: "segments", points } }] };
  client.accept({ record, findings: [] });
  const image = await renderer.render(await frameOf([FRAME], client));
  assert.deepEqual(litPixels(image), { count: 4, columns: [63, 64], rows: [63, 64] });
});

gpuTest("frames in flight each keep the scene that they were given", async (renderer) => {
  const client = new Client();
  const images = [];
  for (let id = 0; id < 6; id++) {
    const dot = { op: "create", id, shape: { kind: "segments", points: [[5 * id, 0, 0], [5 * id, 0, 0]] } };
    images.push(
      renderer.render(await frameOf([{ ops: [dot] }, { ...FRAME, size: [128 + 2 * (id >> 1), 128] }], client)),
    );
  }
  assert.deepEqual((await Promise.all(images)).map((image) => litPixels(image).count), [4, 8, 12, 16, 20, 24]);
});

gpuTest("packed segments are drawn as their points are, while their nodes move and change style", async (renderer) => {
  // The second is clipped in f64, and the node with the most is cut into slices.
  const few = [-20, 3, 0, 20, 9, 0, 1, -2, -1e7, 1, -2, 1e7];
  const many = new Float32Array(6 * 140_000).fill(500);
  many.set([-9, -9, 0, 9, -12, 0], many.length - 6);
  const shapes = [few, Float32Array.from(few), Float64Array.from(few), many].map(packedSegments);
  const client = new Client();
  for (
    const opOf of [
      (shape, id) => ({ op: "create", id, shape, transform: { translation: [0, 5 * id, 0] } }),
      (_, id) => ({ op: "set_transform", id, transform: { translation: [4 * id, -id, 0], rotation: [0, 0, id, 5] } }),
      (_, id) => ({ op: "set_style", id, style: { color: "#00ff00", dash: id === 1 ? [4, 4] : null } }),
    ]
  ) {
    const frame = await frameOf([{ owner: "manifold:test", ops: shapes.map(opOf) }, FRAME], client);
    const image = await renderer.render(frame);
    assertAllowed(frame, image);
    assert.ok(litPixels(image).count > 400);
  }
});
