import assert from "node:assert/strict";
import { nativeCodecs } from "../../cli/codecs.ts";
import { encodeDepth } from "../../core/render/frame/recorded_images.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { judgePixels, PIXEL } from "./judge.ts";
import { frameOf } from "./testing.ts";

// One block is one pixel, and y = 0 is the boundary between rows 9 and 10.
const FRAME = { type: "frame", size: [20, 20], camera: { ortho_height: 20, near: 1, far: 11 } };
const line = (style, id = 1) => ({
  op: "create",
  id,
  shape: { kind: "segments", points: [[-5, 0, -6], [5, 0, -6]] },
  style,
});
const white = (width) => line({ color: "#ffffff", width });

/** How many pixels are wrong once one of the exact picture's is set to a grey. */
function wrongWith(frame, column, row, grey, alpha = 255) {
  const image = rasterize(frame);
  image.data.set([grey, grey, grey, alpha], 4 * (row * image.width + column));
  return judgePixels(frame, image).wrong;
}

Deno.test("a centre within 1/8 px of an edge may go either way, and no further", async () => {
  const [outside, justOutside, justInside, inside] = await Promise.all(
    [2.7, 2.8, 3.2, 3.3].map((width) => frameOf([{ ops: [white(width)] }, FRAME])),
  );
  assert.deepEqual([outside, justOutside].map((frame) => wrongWith(frame, 10, 11, 255)), [1, 0]);
  assert.deepEqual([justInside, inside].map((frame) => wrongWith(frame, 10, 11, 0)), [0, 1]);
});

Deno.test("a pixel on an edge is drawn or not, but never smoothed", async () => {
  assert.equal(wrongWith(await frameOf([{ ops: [white(3)] }, FRAME]), 10, 11, 128), 1);
});

Deno.test("a channel may be off by 1, plus 1 for each translucent layer", async () => {
  const opaque = await frameOf([{ ops: [line({ color: "#808080" })] }, FRAME]);
  assert.deepEqual([129, 130].map((grey) => wrongWith(opaque, 10, 10, grey)), [0, 1]);
  const half = { color: { linear: [1, 1, 1, 0.5] } };
  const twice = await frameOf([{ ops: [line(half, 1), line(half, 2)] }, FRAME]);
  assert.deepEqual([221, 222, 228, 229].map((grey) => wrongWith(twice, 10, 10, grey)), [1, 0, 0, 1]);
});

Deno.test("a depth test may go either way within a relative 1e-5, and no further", async () => {
  const wrongIfHidden = async (sceneDepth) => {
    const depth = await encodeDepth(new Float32Array(400).fill(sceneDepth), nativeCodecs);
    return wrongWith(await frameOf([{ ops: [white(2)] }, { ...FRAME, depth }]), 10, 10, 0);
  };
  assert.deepEqual([await wrongIfHidden(0.5 * (1 - 0.5e-5)), await wrongIfHidden(0.5 * (1 - 2e-5))], [0, 1]);
});

Deno.test("a cut at the far plane is level with an empty scene, so it may count as hidden", async () => {
  const shape = { kind: "segments", points: [[-5, 0, -6], [5, 0, -16]] };
  const frame = await frameOf([{ ops: [{ ...line({ color: "#ffffff", width: 4, depth: "xray" }), shape }] }, FRAME]);
  assert.deepEqual([0, 160, 255].map((grey) => wrongWith(frame, 11, 10, grey)), [0, 0, 0]);
  assert.deepEqual([0, 160, 255].map((grey) => wrongWith(frame, 6, 10, grey)), [1, 1, 0]);
});

Deno.test("the target must stay opaque", async () => {
  assert.equal(wrongWith(await frameOf([FRAME]), 0, 0, 0, 254), 1);
});

Deno.test("a large picture that is plainly wrong is not proved so pixel by pixel", async () => {
  const frame = await frameOf([{ ...FRAME, size: [400, 400] }]);
  const image = rasterize(frame);
  for (let at = 4 * 400; at < image.data.length; at += 4) image.data[at] = 2;
  const { wrong, isEstimate, examples: [{ column, row }], pixels } = judgePixels(frame, image);
  assert.deepEqual([wrong, isEstimate, column, row], [399 * 400, true, 0, 1]);
  assert.equal(pixels.filter((pixel) => pixel === PIXEL.wrong).length, wrong);
});

Deno.test("a frame of several bands is judged whole", async () => {
  const record = { ...FRAME, size: [4096, 520] };
  const shape = { kind: "segments", points: [[0, -20, -6], [0, 20, -6]] };
  const frame = await frameOf([{ ops: [{ ...white(2), shape }] }, record]);
  assert.equal(judgePixels(frame, rasterize(frame), { screenshotOf: record }).wrong, 0);
  assert.equal(judgePixels(frame, rasterize(await frameOf([record])), { screenshotOf: record }).wrong, 2 * 520);
});
