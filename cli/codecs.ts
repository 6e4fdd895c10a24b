/** The codecs of Deno and Node. */
import { readFile } from "node:fs/promises";
import { deflateSync, inflateSync } from "node:zlib";
import type { Codecs } from "../core/base/image.ts";
import { loadSharp } from "./load_sharp.ts";

/** PNG through libvips, on other threads. Deno's zlib holds the main thread even when called with a callback. */
export const nativeCodecs: Codecs = {
  async decodePng(png) {
    const sharp = await loadSharp();
    const { data, info } = await sharp(png, { ignoreIcc: true }).toColourspace("srgb").ensureAlpha().raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  },

  async encodePng({ width, height, data }) {
    const sharp = await loadSharp();
    return await sharp(data, { raw: { width, height, channels: 4 } }).png({ compressionLevel: 1 }).toBuffer();
  },

  inflate: (compressed, maxBytes) =>
    Promise.try(() => inflateSync(compressed, { maxOutputLength: maxBytes, chunkSize: Math.max(64, maxBytes + 1) })),

  deflate: (bytes) => Promise.try(() => deflateSync(bytes)),

  async font(name = "DejaVuSansMono") {
    // With no lock file, Deno resolves into a package only once something has imported it.
    await import("dejavu-fonts-ttf/package.json", { with: { type: "json" } });
    return await readFile(new URL(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
  },
};
