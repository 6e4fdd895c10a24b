import assert from "node:assert/strict";
import { nativeCodecs } from "../../cli/codecs.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { checkScreenshot } from "./screenshot.ts";
import { frameOf } from "./testing.ts";

// One block is one pixel. The line covers 44 × 4 of them.
const FRAME = { type: "frame", size: [60, 20], camera: { ortho_height: 20, near: 1, far: 11 } };
const line = (style, [from, to] = [-20, 20], id = 1) => ({
  ops: [{
    op: "create",
    id,
    shape: { kind: "segments", points: [[from, 0, -6], [to, 0, -6]] },
    style: { width: 4, ...style },
  }],
});
const theme = (tokens) => ({ type: "theme", tokens });

const SKY = { background: "#78a7ff" };
const data = new Uint8Array(4 * 1200).map((_, at) => at % 4 === 3 ? 255 : at * 31 % 101);
const SCENERY = { color: await encodePicture({ width: 60, height: 20, data }, nativeCodecs) };
const wall = async (columns) => ({
  depth: await encodeDepth(new Float32Array(1200).map((_, at) => at % 60 < columns ? 0.9 : 0), nativeCodecs),
});

/** An engine draws `drawn` over `backdrop`, and its capture holds `told` and `fields`. Gives the wrong pixels' count. */
async function check(drawn, backdrop, told, fields = {}) {
  const result = await encodePicture(rasterize(await frameOf([...drawn, { ...FRAME, ...backdrop }])), nativeCodecs);
  const record = { ...FRAME, ...fields, result };
  const { divergence, compared } = await checkScreenshot(record, await frameOf([...told, record]), nativeCodecs);
  return divergence?.verdict.wrong ?? compared;
}

Deno.test("an opaque line that is surely drawn has its colour over any backdrop", async () => {
  const red = line({ color: "#ff0000", depth: "always" });
  const block = { type: "blocks", set: [[0, 5, -5, 1]] };
  assert.equal(await check([red], SKY, [red], SKY), "full");
  assert.equal(await check([red], SCENERY, [red]), "part");
  assert.equal(await check([], SCENERY, [red]), 176);
  assert.equal(await check([], SCENERY, [block, red], SCENERY), 176);
  assert.equal(await check([line({ color: "#fa0000" })], SCENERY, [red]), 176);
});

Deno.test("a translucent line lies within what it gives over black and over white", async () => {
  const half = line({ color: "#ff000080", depth: "always" });
  assert.equal(await check([half], SCENERY, [half]), "part");
  assert.equal(await check([], SCENERY, [half]), 176);
});

Deno.test("scenery may hide a line, and a picture of one colour has nothing to hide it", async () => {
  const red = line({ color: "#ff0000" });
  assert.equal(await check([red], { ...SCENERY, ...await wall(30) }, [red]), "none");
  assert.equal(await check([red], SKY, [red]), "part");
  assert.equal(await check([], SKY, [red]), 176);
  assert.equal(await check([], SCENERY, [red], await wall(30)), 88);
});

Deno.test("without depth, a pixel is the line's or the backdrop's, and nothing between", async () => {
  const [block, red] = [{ type: "blocks", set: [[0, 5, -5, 1]] }, line({ color: "#ff0000" })];
  assert.equal(await check([red], { ...SCENERY, ...await wall(30) }, [block, red], SCENERY), "part");
  assert.equal(await check([line({ color: "#ff000080" })], SCENERY, [block, red], SCENERY), 176);
});

Deno.test("a token may have any shade, but it must show, and have one", async () => {
  const brass = line({ depth: "always" });
  const teal = theme({ brass: "#00a0a0" });
  for (const [backdrop, fields] of [[SKY, SKY], [SKY, {}], [SCENERY, SCENERY], [SCENERY, {}]]) {
    assert.equal(await check([teal, brass], backdrop, [brass], fields), "part");
    assert.ok(await check([], backdrop, [brass], fields) > 160);
    assert.equal(await check([teal, line({}, [-20, 10])], backdrop, [brass], fields), 40);
    assert.equal(
      await check([teal, brass, line({ color: "#ffffff", depth: "always" }, [19, 20], 2)], backdrop, [brass], fields),
      20,
    );
  }
  assert.equal(await check([theme({ brass: "#00a0a080" }), brass], SCENERY, [brass], SCENERY), "part");
  assert.equal(await check([teal, brass], SKY, [theme({ brass: "#c9a227" }), brass], SKY), 176);
});

Deno.test("a layer whose look is ours may look like anything, but not over what is drawn after it", async () => {
  const borders = { ...SKY, cursor_target: [0, 0, -6] };
  const red = line({ color: "#ff0000", depth: "always" });
  assert.equal(await check([], SKY, [], borders), "part");
  assert.equal(await check([red], SKY, [red], borders), "full");
  assert.equal(await check([], SKY, [red], borders), 176);
});

Deno.test("a brass box that is left out of known scenery is found, though its edges overlap", async () => {
  const box = { ops: [{ op: "create", id: 1, shape: { kind: "box", min: [-20.3, -6.3, -7], max: [20.5, 6.5, -5] } }] };
  assert.equal(await check([box], SCENERY, [box], SCENERY), "part");
  assert.ok(await check([], SCENERY, [box], SCENERY) > 100);
});

Deno.test("a line in the wrong place is not taken for a world that hides it", async () => {
  for (const style of [{ color: "#ff0000" }, {}]) {
    assert.equal(await check([line(style, [-10, 25])], SKY, [line(style)]), 40);
  }
  const blue = line({ color: "#0000ff", depth: "always" }, [-28, 0], 2);
  assert.equal(await check([line({ color: "#ff0000" }), blue], SKY, [line({ color: "#ff0000" })]), "none");
});

Deno.test("a depth test within a step of a 16-bit buffer may go either way", async () => {
  // The line's depth is 0.5, and the wall's is a step and a half nearer.
  const depthOf = async (near) => ({
    ...SKY,
    depth: await encodeDepth(new Float32Array(1200).map((_, at) => (at < 8 ? at : near) / 65_535), nativeCodecs),
  });
  const red = line({ color: "#ff0000" });
  assert.equal(await check([red], SKY, [red], await depthOf(32_769)), "full");
  assert.equal(await check([red], SKY, [red], await depthOf(32_769.5)), 176);
  assert.equal(await check([red], SKY, [red], await depthOf(32_800)), 176);
});
