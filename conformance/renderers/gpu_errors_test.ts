import assert from "node:assert/strict";
import { requestGpu } from "../../gpu/device.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { frameOf } from "../oracle/testing.ts";

const RECORDS = [
  { ops: [{ op: "create", id: 1, shape: { kind: "box", min: [0, 0, -3], max: [1, 1, -2] } }] },
  { type: "frame", size: [16, 16], camera: {} },
];

gpuTest("a texture that the device refuses is an error with its cause, not a black image", async (renderer) => {
  const frame = await frameOf(RECORDS);
  const oversize = { ...frame, camera: { ...frame.camera, width: 100_000 } };
  await assert.rejects(renderer.render(oversize), { name: "RendererError", message: /100000|dimension/i });
});

gpuTest("a shader that does not compile is an error", async () => {
  const gpu = await requestGpu();
  const create = gpu.device.createShaderModule.bind(gpu.device);
  gpu.device.createShaderModule = ({ code }) => create({ code: `${code} not wgsl` });
  await assert.rejects(new GpuRenderer(gpu).render(await frameOf(RECORDS)), {
    name: "RendererError",
    message: /pars/i,
  });
});

gpuTest("a lost device is an error", async () => {
  const gpu = await requestGpu();
  const renderer = new GpuRenderer(gpu);
  await renderer.render(await frameOf(RECORDS));
  gpu.device.destroy();
  await assert.rejects(renderer.render(await frameOf(RECORDS)), { name: "RendererError", message: /lost|invalid/i });
});

gpuTest("a frame in flight behind one that failed fails too", async (renderer) => {
  const frame = await frameOf(RECORDS);
  const results = await Promise.allSettled(
    [{ ...frame, camera: { ...frame.camera, width: 100_000 } }, frame].map((each) => renderer.render(each)),
  );
  assert.deepEqual(results.map(({ status }) => status), ["rejected", "rejected"]);
});
