/** Joins PNGs into one animated PNG by moving their compressed data, without decoding or encoding it again. */
import { crc32 } from "node:zlib";
import type { Size } from "../../core/format/types.ts";
import type { Codecs } from "../../core/base/image.ts";
import { joinBytes } from "../../core/base/join_bytes.ts";

const SIGNATURE_BYTES = 8;
/** A chunk's length and type come before its data, and a checksum after. */
const [CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES] = [8, 4];
const LOOP_FOREVER = 0;
const CLEAR_BEFORE_NEXT = 1;
const REPLACE_PIXELS = 0;

/** A frame that has been written as an RGBA PNG. */
export interface AnimationFrame {
  readonly path: string;
  readonly size: Size;
}

function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, index) => view.setUint32(4 * index, value));
  return new Uint8Array(view.buffer);
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(type), ...parts]);
  return joinBytes([words(body.length - type.length), body, words(crc32(body))]);
}

function dataOfChunks(png: Uint8Array, type: string): Uint8Array[] {
  const view = new DataView(png.buffer, png.byteOffset);
  const found: Uint8Array[] = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += CHUNK_HEAD_BYTES + view.getUint32(at) + CHUNK_TAIL_BYTES) {
    const start = at + CHUNK_HEAD_BYTES;
    if (String.fromCharCode(...png.subarray(at + 4, start)) === type) {
      found.push(png.subarray(start, start + view.getUint32(at)));
    }
  }
  return found;
}

/** The bytes of a looping animation. If the window was resized, smaller frames sit at the top left of the largest. */
export async function* animate(
  frames: readonly AnimationFrame[],
  framesPerSecond: number,
  codecs: Codecs,
): AsyncGenerator<Uint8Array> {
  const [width, height] = [0, 1].map((axis) => frames.reduce((most, { size }) => Math.max(most, size[axis]), 0));
  const firstFillsCanvas = frames[0].size[0] === width && frames[0].size[1] === height;
  // What a viewer without animation shows. It must have the canvas's size, and only then can be the first frame too.
  const still = firstFillsCanvas
    ? await Deno.readFile(frames[0].path)
    : await codecs.encodePng({ width, height, data: new Uint8Array(4 * width * height) });
  const stillData = chunk("IDAT", ...dataOfChunks(still, "IDAT"));
  yield still.subarray(0, SIGNATURE_BYTES);
  yield chunk("IHDR", ...dataOfChunks(still, "IHDR"));
  yield chunk("acTL", words(frames.length, LOOP_FOREVER));
  if (!firstFillsCanvas) yield stillData;
  let sequence = 0;
  for (const [index, { path, size }] of frames.entries()) {
    const delay = words(1 << 16 | framesPerSecond);
    yield chunk("fcTL", words(sequence++, ...size, 0, 0), delay, Uint8Array.of(CLEAR_BEFORE_NEXT, REPLACE_PIXELS));
    if (index === 0 && firstFillsCanvas) yield stillData;
    else yield chunk("fdAT", words(sequence++), ...dataOfChunks(await Deno.readFile(path), "IDAT"));
  }
  yield chunk("IEND");
}
