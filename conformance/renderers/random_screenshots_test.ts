import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fuzzSettings } from "../../core/base/testing.ts";
import { Client } from "../../core/client.ts";
import { describeWrongPixel } from "../oracle/describe.ts";
import { judgePixels } from "../oracle/judge.ts";
import { frameOf, testOnBothRenderers } from "../oracle/testing.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { coverOf } from "../oracle/guesses.ts";
import { capture, HEIGHT, opFor, RECORDED, WIDTH } from "./random_scenes_testing.ts";

const byte = fc.noBias(fc.nat(255));
const engineAndReport = fc.record({
  brass: fc.tuple(byte, byte, byte, fc.constant(255)),
  accent: fc.tuple(byte, byte, byte, fc.oneof(fc.constant(255), fc.integer({ min: 30, max: 255 }))),
  backdrop: fc.constantFrom("pixels", "pixels", "blocks", "sky"),
  told: fc.subarray(["color", "depth", "blocks", "tokens"]),
});

/** A frame with a random scene. Unless `world` says so, the client knows neither the blocks nor the tokens. */
async function frameWith({ blend, buckets, blocks, steps }, world, fields) {
  const client = new Client();
  client.apply({ type: "header", blend, buckets });
  if (world.blocks) client.apply({ type: "blocks", fill: blocks });
  if (world.tokens) client.apply({ type: "theme", tokens: world.tokens });
  for (const edit of steps.flatMap(({ edits }) => edits)) client.submit(edit.owner, [opFor(client, edit)]);
  const [{ camera, immediate }] = steps;
  const record = { type: "frame", size: [WIDTH, HEIGHT], camera, layers: { tool: immediate }, ...fields };
  return { record, frame: await frameOf([record], client) };
}

testOnBothRenderers("a right screenshot is no divergence, whatever the capture leaves out", async (renderer) => {
  const property = fc.asyncProperty(capture, engineAndReport, async (scene, { brass, accent, backdrop, told }) => {
    const tokens = { brass: { srgba8: brass }, accent: { srgba8: accent } };
    const fields = backdrop === "pixels" ? RECORDED : { background: "#78a7ff" };
    const engine = await frameWith(scene, { tokens, blocks: backdrop === "blocks" }, fields);
    const screenshot = await renderer.render(engine.frame);
    // One flat wall all around the overlays looks like no world at all.
    const { depth, image } = drawBackdrop(engine.frame);
    const cover = coverOf(engine.frame, sourcesOf(engine.frame));
    const around = new Set(new Uint32Array(image.data.buffer).filter((_, pixel) => !cover[pixel]));
    fc.pre(around.size !== 1 || !depth?.[cover.indexOf(0)]);
    const { record, frame } = await frameWith(
      scene,
      { tokens: told.includes("tokens") && tokens, blocks: backdrop !== "sky" && told.includes("blocks") },
      Object.fromEntries(told.filter((half) => half in fields).map((half) => [half, fields[half]])),
    );
    // A frame with `color` alone, and no world, says that nothing hides its overlays.
    fc.pre(!record.color || record.depth || frame.backdrop.solids.length > 0);
    const { wrong, examples: [first] } = judgePixels(frame, screenshot, { screenshotOf: record });
    assert.equal(
      wrong,
      0,
      first && JSON.stringify([backdrop, told, first.column, first.row, describeWrongPixel(first)]),
    );
  });
  await fc.assert(property, { ...fuzzSettings(40), endOnFailure: true });
});

Deno.test("many wrong pixels are judged as each would be alone", async () => {
  const property = fc.asyncProperty(capture, fc.boolean(), fc.integer({ min: 2, max: 9 }), async (scene, has, off) => {
    const { frame } = await frameWith(scene, {}, has ? RECORDED : {});
    const right = rasterize(frame);
    const spoiled = (from, to) => ({
      ...right,
      data: right.data.map((level, at) => at % 4 === 1 && at >= 4 * from && at < 4 * to ? level + off : level),
    });
    // Half of the picture is few enough pixels to be judged by their evidence alone.
    const [count, half] = [WIDTH * HEIGHT, WIDTH * HEIGHT / 2];
    const [all, top, bottom] = [[0, count], [0, half], [half, count]].map((span) =>
      judgePixels(frame, spoiled(...span))
    );
    assert.deepEqual([...all.pixels], [...top.pixels.subarray(0, half), ...bottom.pixels.subarray(half)]);
    assert.equal(all.wrong, top.wrong + bottom.wrong);
  });
  await fc.assert(property, { ...fuzzSettings(15), endOnFailure: true });
});
