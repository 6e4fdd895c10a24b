import assert from "node:assert/strict";
import sharp from "sharp";
import { browserCodecs } from "./codecs.ts";

Deno.test("every ordinary kind of PNG decodes as libvips decodes it", async () => {
  const pixels = Uint8Array.from({ length: 13 * 7 * 4 }, (_, at) => at * 37);
  const source = () => sharp(pixels, { raw: { width: 13, height: 7, channels: 4 } });
  const kinds = {
    rgba: source().png(),
    rgb: source().removeAlpha().png(),
    grey: source().removeAlpha().toColourspace("b-w").png(),
    greyAlpha: source().toColourspace("b-w").png(),
    palette: source().png({ palette: true }),
    smallPalette: source().removeAlpha().png({ colours: 4 }),
    sixteenBit: source().toColourspace("rgb16").png(),
    interlaced: source().png({ progressive: true }),
  };
  for (const [kind, encoder] of Object.entries(kinds)) {
    const png = await encoder.toBuffer();
    const expected = await sharp(png).toColourspace("srgb").ensureAlpha().raw().toBuffer();
    assert.deepEqual([...(await browserCodecs.decodePng(png)).data], [...expected], kind);
  }
});

Deno.test("inflating stops at its limit", async () => {
  const compressed = await browserCodecs.deflate(new Uint8Array(100).fill(7));
  assert.deepEqual(await browserCodecs.inflate(compressed, 100), new Uint8Array(100).fill(7));
  await assert.rejects(browserCodecs.inflate(compressed, 99), RangeError);
});
