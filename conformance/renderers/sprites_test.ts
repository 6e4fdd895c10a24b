import assert from "node:assert/strict";
import { nativeCodecs } from "../../cli/codecs.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { ICON_NAMES } from "../../core/format/shapes/figures.ts";
import { frameOf, litPixels, pixelAt, testOnBothRenderers } from "../oracle/testing.ts";

const frameWith = (shape, side = 200) =>
  frameOf([
    { ops: [{ op: "create", id: 1, shape: { center: [0, 0, -5], ...shape }, style: { color: "#ffffff" } }] },
    { type: "frame", size: [side, side], camera: { fov_y: 90 } },
  ]);
const draw = async (renderer, ...args) => renderer.render(await frameWith(...args));

testOnBothRenderers("a marker has its size in pixels, or in blocks", async (renderer) => {
  const square = { kind: "marker", symbol: "square" };
  const expected = { count: 1600, columns: [80, 119], rows: [80, 119] };
  assert.deepEqual(litPixels(await draw(renderer, { ...square, size: 40 })), expected);
  assert.deepEqual(litPixels(await draw(renderer, { ...square, size: 2, units: "blocks" })), expected);
});

testOnBothRenderers("an icon's smooth edge stays a pixel wide as it grows", async (renderer) => {
  for (const icon of ICON_NAMES) {
    const edgePixels = async (size) => {
      const { data } = await draw(renderer, { kind: "billboard", icon, size }, size);
      return data.filter((level, at) => at % 4 === 0 && level > 0 && level < 255).length;
    };
    const growth = await edgePixels(512) / await edgePixels(64);
    assert.ok(growth > 6 && growth < 11, `${icon}: 8 times the size has ${growth} times the edge`);
  }
});

testOnBothRenderers("a capital has the font's height, and a missing glyph is a hollow box", async (renderer) => {
  const letter = await draw(renderer, { kind: "text", text: "H", size: 100 });
  assert.deepEqual(litPixels(letter).rows, [63, 136]);
  assert.deepEqual([pixelAt(letter, 100, 97), pixelAt(letter, 100, 70)], [[255, 255, 255], [0, 0, 0]]);
  const box = await draw(renderer, { kind: "text", text: "漢", size: 100 });
  assert.deepEqual([pixelAt(box, 100, 100), pixelAt(box, 100, 67)], [[0, 0, 0], [255, 255, 255]]);
});

testOnBothRenderers("an image keeps its pixels at its own size, and averages them when small", async (renderer) => {
  const data = new Uint8Array(64 * 64 * 4).map((_, at) => at % 4 === 3 || (at >> 2 ^ at >> 8) & 1 ? 255 : 0);
  data.set([200, 100, 50, 255]);
  const png = await encodePicture({ width: 64, height: 64, data }, nativeCodecs);
  const whole = await draw(renderer, { kind: "image", png });
  assert.deepEqual([68, 69, 70].map((column) => pixelAt(whole, column, 68)), [[200, 100, 50], [255, 255, 255], [
    0,
    0,
    0,
  ]]);
  assert.deepEqual(pixelAt(await draw(renderer, { kind: "image", png, size: [7, 7] }), 100, 100), [128, 128, 128]);
});

testOnBothRenderers("a damaged image is reported, and drawn magenta", async (renderer) => {
  const png = await encodePicture({ width: 8, height: 8, data: new Uint8Array(256) }, nativeCodecs);
  const frame = await frameWith({ kind: "image", png: png.slice(0, 48) });
  assert.match(frame.findings[0].message, /node 1 of "mod" is damaged/);
  assert.deepEqual(pixelAt(await renderer.render(frame), 100, 100), [255, 0, 255]);
});
