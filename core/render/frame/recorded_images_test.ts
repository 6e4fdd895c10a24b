import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { browserCodecs } from "../../../conformance/browser/codecs.ts";
import { decodeDepth, decodePicture, encodeDepth } from "./recorded_images.ts";

const FOLDER = new URL("../../../fixtures/pngs/", import.meta.url);
const pngOf = (name) => Deno.readFileSync(new URL(name, FOLDER)).toBase64();
const refusal = (rule, message) => (error) => error.finding?.rule === rule && message.test(error.message);

for (const [host, codecs] of Object.entries({ native: nativeCodecs, browser: browserCodecs })) {
  for (const { name } of Deno.readDirSync(FOLDER)) {
    Deno.test(`${name} gives the same opaque pixels as any other kind of PNG (${host})`, async () => {
      const { data } = await decodePicture("color", pngOf(name), [4, 2], codecs);
      assert.deepEqual([...data], [0, 85, 170, 255, 255, 0, 0, 0].flatMap((grey) => [grey, grey, grey, 255]));
    });
  }

  Deno.test(`a picture that is at fault is named with its cause (${host})`, async () => {
    const decode = (base64, size = [4, 2]) => decodePicture("result", base64, size, codecs);
    const png = pngOf("grey-8.png");
    await assert.rejects(decode(png, [8, 4]), refusal("image", /PNG of 4×2 pixels, and the frame is 8×4/));
    await assert.rejects(decode(png, [2, 1]), refusal("limit", /PNG of 4×2 pixels/));
    await assert.rejects(decode(`data:image/png;base64,${png}`), refusal("image", /not base64/));
    await assert.rejects(decode(btoa("GIF89a".repeat(9))), refusal("image", /not a PNG/));
    await assert.rejects(decode(png.slice(0, 60)), refusal("image", /damaged/));
  });

  Deno.test(`depth must fill the frame exactly, with values from 0 to 1 (${host})`, async () => {
    const decode = async (values) => decodeDepth(await encodeDepth(Float32Array.from(values), codecs), [2, 1], codecs);
    assert.deepEqual([...await decode([0.25, 1])], [0.25, 1]);
    await assert.rejects(decode([0]), refusal("image", /inflates to 4 bytes/));
    await assert.rejects(decode(Array(1e6).fill(0)), refusal("limit", /beyond the frame's size/));
    await assert.rejects(decode([0, NaN]), refusal("image", /NaN at pixel 1,0/));
    await assert.rejects(decodeDepth(btoa("plain"), [2, 1], codecs), refusal("image", /not a zlib stream/));
  });
}
