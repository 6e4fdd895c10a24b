/** The codecs of a browser. A canvas is no use here: it premultiplies alpha, and privacy settings add noise to it. */
import { convertIndexedToRgb, decode, encode } from "fast-png";
import type { Codecs } from "../../core/frame/image.ts";

/** Where, beside the page, its server must offer the font. */
export const FONT_PATH = "font.ttf";

function through(bytes: Uint8Array, stream: CompressionStream | DecompressionStream): ReadableStream<Uint8Array> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(stream);
}

/** PNG through fast-png, and zlib through the browser's own streams. */
export const browserCodecs: Codecs = {
  decodePng: (bytes) =>
    Promise.try(() => {
      const png = decode(bytes);
      const { width, height } = png;
      const samples = png.palette ? convertIndexedToRgb(png) : png.data;
      const [channels, depth] = png.palette ? [samples.length / (width * height), 8] : [png.channels, png.depth];
      if (channels === 4 && depth === 8) return { width, height, data: samples as Uint8Array };
      const most = 2 ** depth - 1;
      const rowBytes = Math.ceil(width * depth / 8);
      const sampleAt = (pixel: number, channel: number): number => {
        if (depth >= 8) return samples[pixel * channels + channel] >> (depth - 8);
        const bit = pixel % width * depth;
        return (samples[Math.floor(pixel / width) * rowBytes + (bit >> 3)] >> (8 - depth - bit % 8) & most) * 255 /
          most;
      };
      const data = new Uint8Array(width * height * 4);
      for (let pixel = 0; pixel < width * height; pixel++) {
        for (let channel = 0; channel < 3; channel++) {
          data[pixel * 4 + channel] = sampleAt(pixel, channels < 3 ? 0 : channel);
        }
        data[pixel * 4 + 3] = channels % 2 === 0 ? sampleAt(pixel, channels - 1) : 255;
      }
      return { width, height, data };
    }),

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
