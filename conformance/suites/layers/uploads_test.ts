import assert from "node:assert/strict";
import type { Client } from "../../../core/client.ts";
import { clientWith } from "../../../core/render/layers/testing.ts";
import type { GpuRenderer } from "../../../gpu/renderer.ts";
import { gpuTest } from "../../../gpu/testing.ts";
import { showing } from "../kit/scenery.ts";
import { frameOf } from "./testing.ts";

/** What drawing one frame asks of WebGPU. */
async function costOf(renderer: GpuRenderer, client: Client) {
  const cost = { buffers: 0, writes: 0, bytes: 0, draws: 0 };
  const restores: (() => void)[] = [];
  const watch = <Args extends unknown[]>(
    { prototype }: { prototype: object },
    method: string,
    note: (...args: Args) => void,
  ) => {
    const original = Reflect.get(prototype, method);
    Reflect.set(prototype, method, function (this: object, ...args: Args) {
      note(...args);
      return original.apply(this, args);
    });
    restores.push(() => Reflect.set(prototype, method, original));
  };
  const frame = await frameOf(client);
  watch(GPUDevice, "createBuffer", () => cost.buffers++);
  watch(GPURenderPassEncoder, "draw", () => cost.draws++);
  watch(GPURenderPassEncoder, "drawIndexed", () => cost.draws++);
  watch(
    GPUQueue,
    "writeBuffer",
    (_buffer: GPUBuffer, _offset: number, data: Float32Array, _from?: number, size?: number) => {
      cost.writes++;
      cost.bytes += size === undefined ? data.byteLength : size * (data.BYTES_PER_ELEMENT ?? 1);
    },
  );
  try {
    await renderer.render(frame);
  } finally {
    for (const restore of restores) restore();
  }
  return cost;
}

gpuTest("a debug tick with a stable count costs one buffer write and one draw", async (renderer) => {
  const client = clientWith();
  const { debugViz } = client.viewport;
  let [time, count] = [0, 200];
  debugViz.registerProvider("boxes", (emit, { dt }) => {
    time += dt;
    for (let at = 0; at < count; at++) emit.box([-1, at / 200, -1], [Math.sin(time), 1, 1], [1, at % 2, 0, 1]);
  });
  debugViz.registerProvider("line", (emit) => emit.line([0, 0, 0], [0, time, 0], [0, 1, 1, 0.5]));
  debugViz.update(0.1);
  assert.ok((await costOf(renderer, client)).buffers > 0);
  for (count of [200, 200, 50, 200]) {
    debugViz.update(0.1);
    const { buffers, writes, draws } = await costOf(renderer, client);
    // The other write is the camera's.
    assert.deepEqual([buffers, writes, draws], [0, 2, 1]);
  }
});

gpuTest("a moved mesh uploads a few rows, however many triangles it and its overlays have", async (renderer) => {
  const positions = Array.from({ length: 9 * 5000 }, (_, at) => Math.sin(at * at));
  const client = clientWith(
    { type: "mesh", id: 1, positions },
    showing({ wireframe: true, normals: true, selection: true }),
  );
  assert.ok((await costOf(renderer, client)).bytes > 1e6);
  client.apply({ type: "set_mesh", id: 1, transform: { translation: [0.5, 0, 0], rotation: [0, 1, 0, 3] } });
  const { buffers, bytes } = await costOf(renderer, client);
  assert.equal(buffers, 0);
  assert.ok(bytes < 2000, `${bytes} bytes were written`);
});
