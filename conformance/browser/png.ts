/**
 * PNG in a browser. fast-png gives the file's own samples, and misreads packed ones that are interlaced. Its encoder is
 * not used: it filters no row, which nearly doubles a game's picture, and holds the page's thread until it is done.
 */
import { decode, type DecodedPng } from "fast-png";
import type { Codecs, Image } from "../../core/base/image.ts";
import { chunk, chunksOf, PNG_SIGNATURE, words } from "../../core/base/png_chunks.ts";
import { joinBytes } from "../../core/base/join_bytes.ts";

/** Where the header's fields are, from the start of the file. */
const HEADER = { width: 16, height: 20, depth: 24, colorType: 25, interlace: 28, end: 33 };
const PALETTE_COLOR_TYPE = 3;
const RGBA_COLOR_TYPE = 6;
/** Each byte is written less the one of the pixel to its left. */
const SUB_FILTER = 1;
/** Each pass of an interlaced file: its first column and row, and the steps between them. */
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

type Zlib = Pick<Codecs, "inflate" | "deflate">;

export async function encodePng({ width, height, data }: Image, zlib: Zlib): Promise<Uint8Array> {
  const rows = new Uint8Array(data.length + height);
  for (let from = 0, to = 0; from < data.length;) {
    rows[to++] = SUB_FILTER;
    for (let at = 0; at < 4 * width; at++, from++) rows[to++] = at < 4 ? data[from] : data[from] - data[from - 4];
  }
  const header = chunk("IHDR", words(width, height), Uint8Array.of(8, RGBA_COLOR_TYPE, 0, 0, 0));
  return joinBytes([PNG_SIGNATURE, header, chunk("IDAT", await zlib.deflate(rows)), chunk("IEND")]);
}

/** Any kind of PNG, as RGBA. fast-png is given only the pixels, so that odd metadata cannot stop it. */
export async function decodePng(png: Uint8Array, zlib: Zlib): Promise<Image> {
  const chunks = chunksOf(png);
  const isPacked = png[HEADER.depth] < 8;
  const toImage = (file: Uint8Array) => toRgba(decode(file), png[HEADER.colorType], chunks);
  const fileOf = (header: Uint8Array, data: Uint8Array) => joinBytes([header, chunk("IDAT", data), chunk("IEND")]);
  const header = Uint8Array.from(png.subarray(0, HEADER.end));
  const compressed = joinBytes(chunks.get("IDAT") ?? []);
  if (!isPacked || png[HEADER.interlace] === 0) return toImage(fileOf(header, compressed));

  // Each pass is laid out as a small picture of its own.
  const fields = new DataView(header.buffer);
  const [width, height] = [fields.getUint32(HEADER.width), fields.getUint32(HEADER.height)];
  let rest = await zlib.inflate(compressed, (width + 2) * (height + 8));
  const pixels = new Uint32Array(width * height);
  header[HEADER.interlace] = 0;
  for (const [left, top, across, down] of PASSES) {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    if (columns <= 0 || rows <= 0) continue;
    const length = rows * (1 + Math.ceil(columns * png[HEADER.depth] / 8));
    if (rest.length < length) throw new Error("it is cut off");
    fields.setUint32(HEADER.width, columns);
    fields.setUint32(HEADER.height, rows);
    const pass = toImage(fileOf(header, await zlib.deflate(rest.subarray(0, length))));
    new Uint32Array(pass.data.buffer).forEach((pixel, at) => {
      pixels[(top + Math.floor(at / columns) * down) * width + left + at % columns * across] = pixel;
    });
    rest = rest.subarray(length);
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

function toRgba(decoded: DecodedPng, colorType: number, chunks: ReadonlyMap<string, Uint8Array[]>): Image {
  const { width, height, depth, channels } = decoded;
  const samples = depth < 8 ? unpacked(decoded) : decoded.data;
  if (depth === 8 && channels === 4) return { width, height, data: samples as Uint8Array };
  const [palette, clear] = ["PLTE", "tRNS"].map((type) => chunks.get(type)?.[0] ?? new Uint8Array());
  const data = new Uint8Array(4 * width * height);
  const step = channels < 3 ? 0 : 1;
  // For 16 bits this keeps the high byte, as libvips does.
  const scale = depth === 16 ? 1 / 256 : 255 / (2 ** depth - 1);
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    if (colorType === PALETTE_COLOR_TYPE) {
      const index = samples[from];
      if (3 * index >= palette.length) throw new Error(`its palette has no colour ${index}`);
      for (let part = 0; part < 3; part++) data[to + part] = palette[3 * index + part];
      data[to + 3] = clear[index] ?? 255;
      continue;
    }
    let isClear = clear.length > 0;
    for (let part = 0; part < 3; part++) {
      const sample = samples[from + part * step];
      data[to + part] = sample * scale;
      isClear &&= sample === 256 * clear[2 * part * step] + clear[2 * part * step + 1];
    }
    data[to + 3] = channels % 2 === 0 ? samples[from + channels - 1] * scale : isClear ? 0 : 255;
  }
  return { width, height, data };
}

/** One byte for each sample. Each row of the file starts at a whole byte. */
function unpacked({ width, height, depth, data }: DecodedPng): Uint8Array {
  const rowBits = 8 * Math.ceil(width * depth / 8);
  return new Uint8Array(width * height).map((_, at) => {
    const bit = Math.floor(at / width) * rowBits + at % width * depth;
    return data[bit >>> 3] >> (8 - depth - bit % 8) & (2 ** depth - 1);
  });
}
