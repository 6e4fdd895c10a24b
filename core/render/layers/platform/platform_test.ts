import assert from "node:assert/strict";
import type { FrameRecord } from "../../../format/types.ts";
import { edgeColorOf } from "../../../state/scene/drawable.ts";
import { lower } from "../../../format/shapes/table.ts";
import { clientWith, contentOf, extentOf, frameWith, itemsOf, segmentsOf } from "../testing.ts";

function drawn(layer: string, fields: Partial<FrameRecord>, client = clientWith()) {
  return itemsOf(contentOf(client, frameWith(fields)), `manifold:${layer}`);
}

Deno.test("the cursor highlight outlines the frame's block, or else the pointer's", () => {
  const client = clientWith();
  assert.deepEqual(drawn("cursor_highlight", {}, client), []);
  client.state.editing.highlightedBlock = () => [7, 7, 7];
  assert.deepEqual(extentOf(...drawn("cursor_highlight", {}, client)), [[7, 7, 7], [8, 8, 8]]);
  const [highlight] = drawn("cursor_highlight", { cursor_target: [-3, 0, 30_000_000] }, client);
  assert.deepEqual(extentOf(highlight), [[-3, 0, 30_000_000], [-2, 1, 30_000_001]]);
  assert.equal(highlight.onSurface, true);
});

Deno.test("a frame that gives a platform layer's shapes gets those in place of ours", () => {
  const items = [{ shape: { kind: "cross", size: 1 } } as const];
  const frame = frameWith({ cursor_target: [0, 0, 0], layers: { "manifold:cursor_highlight": items } });
  assert.deepEqual(contentOf(clientWith(), frame).layers, [
    { name: "manifold:cursor_highlight", items, lookIsGuessed: false },
  ]);
});

Deno.test("chunk borders enclose the camera's chunk, also below zero", () => {
  const client = clientWith({ type: "header", chunk_size: 16 });
  const [walls, neighbours, own] = drawn(
    "chunk_borders",
    { chunk_borders: true, camera: { position: [-0.5, 16, 47] } },
    client,
  );
  assert.deepEqual(extentOf(own), [[-16, 16, 32], [0, 32, 48]]);
  assert.deepEqual(extentOf(walls), extentOf(own));
  assert.deepEqual(extentOf(neighbours), [[-32, 0, 16], [16, 48, 64]]);
  assert.deepEqual([walls, neighbours, own].map((item) => segmentsOf(item).length), [36, 24, 12]);
});

Deno.test("hitboxes show their whole volume, their role and whether they are active", () => {
  const client = clientWith();
  const [body, blade] = drawn("anim_hitboxes", {
    hitboxes: [
      { shape: { kind: "capsule", center: [0, 1, 0], radius: 0.5, half_height: 0.5 } },
      { shape: { kind: "sphere", radius: 1 }, role: "hit", active: false },
    ],
  });
  assert.deepEqual(extentOf(body), [[-0.5, 0, -0.5], [0.5, 2, 0.5]]);
  const [hurt, hit] = [body, blade].map((item) => edgeColorOf(item, client.theme));
  assert.deepEqual([hurt[1] > hurt[0], hurt[3], hit[0] > hit[1], hit[3]], [true, 1, true, 0.35]);
});

Deno.test("telegraphs lie flat, and fill as they progress", () => {
  const [circle, cone, lane, progress] = drawn("telegraphs", {
    telegraphs: [
      { kind: "circle", center: [1, 2, 3], radius: 2 },
      { kind: "cone", origin: [0, 0, 0], direction: [0, 9, -3], range: 2, angle: 60 },
      { kind: "lane", from: [0, 0, 0], to: [8, 0, 0], half_width: 1, progress: 0.25 },
    ],
  });
  assert.deepEqual([extentOf(circle), segmentsOf(circle).length], [[[-1, 2, 1], [3, 2, 5]], 32]);
  assert.deepEqual(extentOf(cone), [[-1, 0, -2], [1, 0, 0]]);
  assert.deepEqual([circle, cone].map(({ shape }) => lower(shape).faces.length / 12), [30, 6]);
  assert.deepEqual(extentOf(lane), [[0, 0, -1], [8, 0, 1]]);
  assert.deepEqual([lower(progress.shape).bounds(), segmentsOf(progress)], [{ min: [0, 0, -1], max: [2, 0, 1] }, []]);
});

Deno.test("the AI layer draws paths, sight cones, hearing rings and arcs", () => {
  const [path, sight, hearing, arc] = drawn("ai_overlay", {
    ai: [
      { kind: "path", points: [[0, 0, 0], [1, 0, 0], [1, 0, 4]] },
      { kind: "sight", origin: [0, 1, 0], direction: [1, 0, 0], range: 5, angle: 180 },
      { kind: "hearing", center: [0, 1, 0], radius: 3 },
      { kind: "arc", from: [0, 0, 0], to: [4, 2, 0], height: 3 },
    ],
  });
  assert.deepEqual(segmentsOf(path).slice(0, 2), [[[0, 0, 0], [1, 0, 0]], [[1, 0, 0], [1, 0, 4]]]);
  assert.equal(segmentsOf(path).length, 2 + 3 * 3);
  assert.deepEqual(extentOf(sight), [[0, 1, -5], [5, 1, 5]]);
  assert.deepEqual(extentOf(hearing), [[-3, 1, -3], [3, 1, 3]]);
  const flight = segmentsOf(arc);
  assert.deepEqual([flight[0][0], flight[8][0], flight[15][1]], [[0, 0, 0], [2, 4, 0], [4, 2, 0]]);
});
