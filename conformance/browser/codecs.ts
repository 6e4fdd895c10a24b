/** The codecs of a browser. A canvas is no use here: it premultiplies alpha, and privacy settings add noise to it. */
import { encode } from "fast-png";
// @ts-types="@types/upng-js"
import UPNG from "upng-js";
import type { Codecs } from "../../core/base/image.ts";

/** Where, beside the page, its server must offer the font. */
export const FONT_PATH = "font.ttf";
const LAST_CHUNK = 0x49454e44; // IEND

function through(bytes: Uint8Array, stream: CompressionStream | DecompressionStream): ReadableStream<Uint8Array> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(stream);
}

/** UPNG trusts each chunk's length, and a damaged one can make it loop for ever. */
function checkChunks(png: Uint8Array): void {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = 8; at + 12 <= png.length; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === LAST_CHUNK) return;
  }
  throw new Error("it is cut off");
}

/** PNG through UPNG, which reads every kind, and fast-png, which keeps the pixels as they are; and zlib through the browser's own streams. */
export const browserCodecs: Codecs = {
  decodePng: (bytes) =>
    Promise.try(() => {
      checkChunks(bytes);
      const png = UPNG.decode(bytes as unknown as ArrayBuffer);
      return { width: png.width, height: png.height, data: new Uint8Array(UPNG.toRGBA8(png)[0]) };
    }).catch((error) => Promise.reject(error instanceof Error ? error : new Error(String(error)))),

  encodePng: (image) => Promise.try(() => encode(image, { zlib: { level: 1 } })),

  async inflate(compressed, maxBytes) {
    const inflated = new Uint8Array(maxBytes);
    let length = 0;
    for await (const chunk of through(compressed, new DecompressionStream("deflate"))) {
      inflated.set(chunk, length); // Throws the RangeError that a stream past `maxBytes` calls for.
      length += chunk.length;
    }
    return inflated.subarray(0, length);
  },

  deflate: (bytes) => new Response(through(bytes, new CompressionStream("deflate"))).bytes(),

  font: async () => await (await fetch(FONT_PATH)).bytes(),
};
