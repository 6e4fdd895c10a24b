import assert from "node:assert/strict";
import { gpuTest } from "../../gpu/testing.ts";
import { frameOf } from "../oracle/testing.ts";

const plain = (level, width) =>
  frameOf([{ type: "frame", size: [width, 8], camera: {}, background: { srgba8: [level, 0, 0, 255] } }]);

gpuTest("each image keeps its own pixels while others overlap it and take over old ones", async (renderer) => {
  // Rows of the first width need no padding.
  for (const width of [64, 50]) {
    const old = await Promise.all([1, 2, 3].map(async (level) => renderer.render(await plain(level, width))));
    const levels = [10, 20, 30, 40, 50];
    const frames = await Promise.all(levels.map((level) => plain(level, width)));
    const images = await Promise.all(frames.map((frame) => renderer.render(frame, { reuse: old.pop() })));
    images.forEach(({ data }, index) => {
      assert.deepEqual([...data], Array(8 * width).fill([levels[index], 0, 0, 255]).flat());
    });
  }
});

gpuTest("an image that is reused twice does not break the renderer", async (renderer) => {
  const frame = await plain(9, 64);
  const old = await renderer.render(frame);
  const images = await Promise.all([renderer.render(frame, { reuse: old }), renderer.render(frame, { reuse: old })]);
  assert.deepEqual(images.map(({ data }) => data[0]), [9, 9]);
});

gpuTest("`draw` hands over a texture that holds the frame's sRGB levels", async (renderer) => {
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = renderer.gpu.device.createBuffer({ size: 256 * 8, usage });
  await renderer.draw(await plain(77, 64), (encoder, texture) => {
    assert.match(texture.format, /^rgba8unorm(-srgb)?$/);
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 256 }, [64, 8]);
  });
  await buffer.mapAsync(GPUMapMode.READ);
  assert.deepEqual([...new Uint8Array(buffer.getMappedRange(0, 4))], [77, 0, 0, 255]);
  buffer.destroy();
});
