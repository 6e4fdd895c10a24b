import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { nativeCodecs } from "../../cli/codecs.ts";
import { browserCodecs } from "./codecs.ts";

/** By colour type: the channels, and the depths that the standard allows. */
const KINDS = { 0: [1, [1, 2, 4, 8, 16]], 2: [3, [8, 16]], 3: [1, [1, 2, 4, 8]], 4: [2, [8, 16]], 6: [4, [8, 16]] };
/** The pass of each pixel in a tile of 8×8, as the standard draws it. */
const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

const range = (length) => [...Array(length).keys()];
const bigEndian = (value, bytes) => range(bytes).map((at) => value >>> 8 * (bytes - 1 - at) & 255);

function chunk(type, content = []) {
  const body = Buffer.from([...Buffer.from(type), ...content]);
  return [...bigEndian(content.length, 4), ...body, ...bigEndian(crc32(body), 4)];
}

function pngOf({ type, depth, width, height, interlaced, clear, more = [] }) {
  const [channels] = KINDS[type];
  const pixel = (x, y) => range(channels).map((at) => Math.imul(x + 31 * y + 977 * at + 1, 0x9e3779b1) >>> 32 - depth);
  const rows = (interlaced ? [..."1234567"] : [""]).flatMap((pass) =>
    range(height).flatMap((y) => {
      const bits = range(width).filter((x) => !pass || ADAM7[y % 8][x % 8] === pass).flatMap((x) => pixel(x, y))
        .map((sample) => sample.toString(2).padStart(depth, "0")).join("");
      return bits ? [0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2))] : [];
    })
  );
  const compressed = deflateSync(Buffer.from(rows));
  return Uint8Array.from([
    ...Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", [...bigEndian(width, 4), ...bigEndian(height, 4), depth, type, 0, 0, Number(interlaced)]),
    ...more,
    ...type === 3 ? chunk("PLTE", range(3 << depth).map((at) => at * 37 & 255)) : [],
    ...clear ? chunk("tRNS", type === 3 ? [99] : pixel(0, 0).flatMap((sample) => bigEndian(sample, 2))) : [],
    ...chunk("IDAT", compressed.subarray(0, 5)),
    ...chunk("IDAT", compressed.subarray(5)),
    ...chunk("IEND"),
  ]);
}

Deno.test("every colour type, depth, interlacing and transparency decodes as libvips decodes it", async () => {
  for (const [type, [, depths]] of Object.entries(KINDS)) {
    for (const depth of depths) {
      for (const [width, height] of [[1, 1], [3, 20], [13, 11]]) {
        for (const interlaced of [false, true]) {
          for (const clear of type < 4 ? [false, true] : [false]) {
            const kind = { type: Number(type), depth, width, height, interlaced, clear };
            const png = pngOf(kind);
            const [ours, theirs] = await Promise.all([browserCodecs, nativeCodecs].map((c) => c.decodePng(png)));
            assert.deepEqual([kind, ...ours.data], [kind, ...theirs.data]);
          }
        }
      }
    }
  }
});

Deno.test("a damaged colour profile is ignored, and a file that is cut off is refused", async () => {
  const kind = { type: 0, depth: 1, width: 13, height: 11, interlaced: true };
  const png = pngOf({ ...kind, more: chunk("iCCP", [65, 0, 0, 1, 2, 3]) });
  assert.deepEqual(await browserCodecs.decodePng(png), await browserCodecs.decodePng(pngOf(kind)));
  await assert.rejects(browserCodecs.decodePng(png.subarray(0, -20)), /cut off/);
});
