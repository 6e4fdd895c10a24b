import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { hexAt } from "../../base/words.ts";
import { resolveFrame } from "../../render/resolve.ts";
import { rasterize } from "../../render/raster/cpu_renderer.ts";
import { batch, create, fixture, FRAME, readingOf } from "../testing.ts";
import { describePixel, explainPixel } from "./pixel.ts";

async function firstFrame(records) {
  const { client, steps } = readingOf(records);
  for await (const { entry: { record } } of steps) {
    if (record?.type === "frame") return await resolveFrame(client, record, nativeCodecs);
  }
  throw new Error("no frame");
}

Deno.test("each fragment has its test and its colours, in drawing order", async () => {
  const shape = { kind: "segments", points: [[-1, 0, 0], [1, 0, 0]] };
  const frame = await firstFrame([
    { type: "blocks", fill: [{ min: [-9, -9, -3], max: [9, 9, -3], value: 1 }] },
    batch(create(1, { shape, style: { color: "#ffffff", depth: "xray" } })),
    batch(create(2, { shape, style: { color: "#ff0000" } })),
    {
      ...FRAME,
      color: (await nativeCodecs.encodePng({ width: 200, height: 200, data: new Uint8Array(160_000) })).toBase64(),
    },
  ]);
  const explanation = explainPixel(frame, 100, 100);
  assert.deepEqual(explanation.fragments.map((each) => [each.node.id, each.line, each.test, each.passes, each.after]), [
    [2, 3, "visible", false, "#000000"],
    [1, 2, "visible", false, "#000000"],
    [1, 2, "hidden", true, "#a0a0a0"],
  ]);
  assert.match(describePixel(explanation)[1], /the scene 2 blocks away/);
  assert.throws(() => explainPixel(frame, 200, 0), RangeError);
});

Deno.test("the steps end in the colour that is drawn", async () => {
  const frame = await firstFrame(
    fixture("every-layer").map((line) => line.replace(/"size":\[\d+,\d+\]/, '"size":[96,54]')),
  );
  const { data } = rasterize(frame);
  let fragments = 0;
  for (let pixel = 0; pixel < 96 * 54; pixel += 97) {
    const explanation = explainPixel(frame, pixel % 96, Math.floor(pixel / 96));
    assert.equal(explanation.color, hexAt(data, pixel));
    fragments += explanation.fragments.length;
  }
  assert.ok(fragments > 20, `${fragments} fragments`);
});

Deno.test("the surface bias allows for the recorded step of the depth buffer, as the picture does", async () => {
  const shape = { kind: "segments", points: [[-9, 0, -95], [9, 0, -95]] };
  const frame = await firstFrame([
    batch(create(1, { shape, style: { color: "#ffffff", on_surface: true } })),
    { ...FRAME, camera: {}, pass: { depth_step: 2 ** -16 } },
  ]);
  frame.backdrop.depth = new Float32Array(200 * 200).fill(0.1 / 100 + 2 ** -16);
  assert.equal(hexAt(rasterize(frame).data, 100 * 200 + 100), "#ffffff");
  assert.equal(explainPixel(frame, 100, 100).color, "#ffffff");
});

Deno.test("a smooth edge says how much of the pixel it covers", async () => {
  // Its edges are at rows 98.75 and 101.25.
  const line = create(1, { shape: { kind: "segments", points: [[-1, 0, 0], [1, 0, 0]] }, style: { width: 2.5 } });
  const frame = await firstFrame([{ type: "header", edges: "smooth" }, batch(line), FRAME]);
  assert.match(describePixel(explainPixel(frame, 100, 101))[2], /#c9a2273f as it covers 25% of the pixel/);
  assert.equal(explainPixel(frame, 100, 100).fragments[0].share, undefined);
});

Deno.test("an orthographic distance is along the sight line, in a corner of the frame too", async () => {
  const frame = await firstFrame([
    { type: "blocks", fill: [{ min: [-60, -60, -3], max: [60, 60, -3], value: 1 }] },
    { ...FRAME, camera: { position: [0, 0, 8], ortho_height: 100 } },
  ]);
  assert.match(describePixel(explainPixel(frame, 3, 5))[1], /the scene 10 blocks away/);
});
