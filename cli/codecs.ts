/** The codecs of Deno and Node. Each library loads on first use, so a command that needs none does not wait for it. */
import type { Codecs } from "../core/base/image.ts";

let loading: Promise<typeof import("sharp").default> | undefined;

export function loadSharp(): Promise<typeof import("sharp").default> {
  return loading ??= import("sharp").then((module) => module.default);
}

/** PNG through libvips and zlib through Node's own, both off the main thread. */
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

  async inflate(compressed, maxBytes) {
    const { inflateSync } = await import("node:zlib");
    return inflateSync(compressed, { maxOutputLength: maxBytes, chunkSize: Math.max(64, maxBytes) });
  },

  async deflate(bytes) {
    const { deflateSync } = await import("node:zlib");
    return deflateSync(bytes);
  },

  async font() {
    // With no lock file, Deno resolves into a package only once something has imported it.
    await import("dejavu-fonts-ttf/package.json", { with: { type: "json" } });
    const { readFile } = await import("node:fs/promises");
    return await readFile(new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf")));
  },
};
