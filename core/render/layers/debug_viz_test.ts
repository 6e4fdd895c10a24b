import assert from "node:assert/strict";
import { clientWith, contentOf, extentOf, frameWith, itemsOf, namesIn, SQUARE } from "./testing.ts";
import { appendCross, appendLine, buildSequentialIndexBytes, buildVertexBytes } from "./debug/debug_draw.ts";

const LAYER = "viewport:debug_viz";

Deno.test("state and anchor are empty before the first tick and after teardown, and providers stay", () => {
  const client = clientWith();
  const { debugViz } = client.viewport;
  debugViz.registerProvider("line", (emit) => emit.line([0, 0, 0], [1, 0, 0]));
  const observed =
    () => [debugViz.anchorId(), debugViz.state()?.anchor, debugViz.state()?.indexCount, namesIn(contentOf(client))];
  assert.deepEqual(observed(), [undefined, undefined, undefined, []]);
  debugViz.update(0.016);
  debugViz.update(0.016);
  assert.deepEqual(observed(), [-1, -1, 2, [debugViz.MATERIAL]]);
  assert.deepEqual([[...client.snapshot()], client.scene.sortedNodes()], [[...clientWith().snapshot()], []]);
  debugViz.teardown();
  assert.deepEqual(observed(), [undefined, undefined, undefined, []]);
  debugViz.update(0.016);
  assert.deepEqual(observed(), [-2, -2, 2, [LAYER]]);
});

Deno.test("providers run on ticks and not on frames, a name replaces, and one that throws is named", () => {
  const client = clientWith();
  const { debugViz } = client.viewport;
  const calls: string[] = [];
  debugViz.registerProvider("a", () => calls.push("old"));
  debugViz.registerProvider("broken", () => assert.fail("no entity"));
  debugViz.registerProvider("b", (emit) => emit.box({ x: 0, y: 0, z: 0 }, { x: 1, y: 2, z: 3 }));
  debugViz.registerProvider("a", (_emit, { dt }) => calls.push(`new ${dt}`));
  const findings = debugViz.update(0.5);
  assert.deepEqual(findings.map(({ message }) => message), ['layer "broken" threw: no entity']);
  for (const content of [contentOf(client), contentOf(client)]) {
    assert.deepEqual([extentOf(...itemsOf(content, LAYER)), content.findings], [[[0, 0, 0], [1, 2, 3]], findings]);
  }
  assert.deepEqual(calls, ["new 0.5"]);
});

Deno.test("lines of one colour share a drawable, and each vertex has its colour baked in", () => {
  const client = clientWith();
  const { debugViz } = client.viewport;
  debugViz.registerProvider("mixed", (emit) => {
    const color: [number, number, number, number] = [1, 0, 1, 1];
    emit.line([0, 0, 0], [1, 0, 0], color);
    emit.line([0, 0, 0], [2, 0, 0], Float32Array.of(1, 0, 1, 1) as never);
    color[0] = 0;
    emit.line([0, 0, 0], [3, 0, 0], color.slice(0, 3) as never);
    emit.line([0, 0, 0], [4, 0, 0]);
    emit.shape({ kind: "cross", size: 1 }, { transform: { translation: [5, 0, 0] }, style: { color: "#00ff00" } });
  });
  debugViz.update(0);
  assert.equal(itemsOf(contentOf(client), LAYER).length, 4);
  const parts: Uint8Array[] = [];
  appendLine(parts, [0, 0, 0], [1, 0, 0], [1, 0, 1, 1]);
  appendLine(parts, [0, 0, 0], [2, 0, 0], [1, 0, 1, 1]);
  appendLine(parts, [0, 0, 0], [3, 0, 0], [0, 0, 1, 1]);
  appendLine(parts, [0, 0, 0], [4, 0, 0], [1, 0.75, 0, 1]);
  appendCross(parts, [5, 0, 0], 1, [0, 1, 0, 1]);
  const [vtx, idx] = [buildVertexBytes(parts), buildSequentialIndexBytes(14)];
  assert.deepEqual(debugViz.state(), { vtx, idx, anchor: -1, indexCount: 14 });
});

Deno.test("the exported buffers only grow", () => {
  const { debugViz } = clientWith().viewport;
  const tick = (lines: number) => {
    debugViz.registerProvider("lines", (emit) => {
      for (let line = 0; line < lines; line++) emit.line([0, 0, 0], [line, 0, 0]);
    });
    debugViz.update(0);
    return debugViz.state()!;
  };
  const first = tick(10);
  for (const lines of [10, 3, 0, 10]) {
    const { vtx, idx, indexCount } = tick(lines);
    assert.deepEqual([vtx === first.vtx, idx === first.idx, indexCount], [true, true, 2 * lines]);
  }
  assert.deepEqual([tick(11).vtx.length, tick(20).idx.length], [40 * 92, 40 * 4]);
});

Deno.test("the built-in providers draw bounds and frustums, on a tick or for a frame that asks", () => {
  const drawn = (...records: object[]) => {
    const client = clientWith(...records);
    const asked = itemsOf(contentOf(client, frameWith({ debug_viz: true })), LAYER);
    assert.equal(client.viewport.debugViz.state(), undefined);
    client.viewport.debugViz.update(0);
    assert.deepEqual(itemsOf(contentOf(client), LAYER), asked);
    return extentOf(...asked);
  };
  const camera = (spec: object) => ({
    type: "viewport",
    cameras: [{ position: [0, 0, 10], aspect: 2, near: 1, ...spec }],
  });
  assert.deepEqual(drawn({ ...SQUARE, transform: { translation: [5, 0, 1] } }), [[4, -1, 1], [6, 1, 1]]);
  const entity = { id: 1, min: [0, 0, 0], max: [1, 2, 3], transform: { translation: [5, 0, 0], scale: [2, 2, 2] } };
  assert.deepEqual(drawn({ type: "entities", set: [entity] }), [[5, 0, 0], [7, 4, 6]]);
  assert.deepEqual(drawn(camera({ fov_y: 90, far: 3 })), [[-6, -3, 7], [6, 3, 9]]);
  assert.deepEqual(drawn(camera({ fov_y: 90 })), [[-10, -5, 5], [10, 5, 9]]);
  assert.deepEqual(drawn(camera({ ortho_height: 2, far: 4 })), [[-2, -1, 6], [2, 1, 9]]);
});

Deno.test("a built-in provider that fails is named for a frame too", () => {
  const client = clientWith({ ...SQUARE, transform: { translation: [1e39, 0, 0] } });
  const { findings } = contentOf(client, frameWith({ debug_viz: true }));
  assert.match(findings[0].message, /^layer "bounds" emitted a bad value/);
});
