import assert from "node:assert/strict";
import sharp from "sharp";
import { nativeCodecs } from "../../cli/codecs.ts";
import { browserCodecs, createBrowserCodecs } from "./codecs.ts";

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

Deno.test("the font comes from the caller's address, and a failure names it and the cause", async () => {
  const font = await nativeCodecs.font();
  const answers = [new Response("", { status: 404 }), new Response("<!doctype html>"), new Response(font)];
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => answers.shift());
  const codecs = createBrowserCodecs({ fontUrl: `http://127.0.0.1:${server.addr.port}/assets/mono.ttf` });
  await assert.rejects(codecs.font(), /from http:\S+\/assets\/mono\.ttf: the server answered 404/);
  await assert.rejects(codecs.font(), /mono\.ttf: it is not a TrueType font/);
  assert.equal((await codecs.font()).length, font.length);
});
