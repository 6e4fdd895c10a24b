/** The parts of a PNG file, for code that moves pixels between files without a library. */
import { joinBytes } from "./join_bytes.ts";

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

const CRC_TABLE = new Int32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ crc >>> 1 : crc >>> 1;
  return crc;
});

/** Numbers as a PNG holds them: big-endian u32. */
export function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, index) => view.setUint32(4 * index, value));
  return new Uint8Array(view.buffer);
}

/** A whole chunk: its length, type, content and checksum. */
export function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(type), ...parts]);
  let crc = -1;
  for (let at = 0; at < body.length; at++) crc = CRC_TABLE[(crc ^ body[at]) & 255] ^ crc >>> 8;
  return joinBytes([words(body.length - type.length), body, words(~crc)]);
}

/** The contents of a file's chunks, by type. Throws if it has no end. */
export function chunksOf(png: Uint8Array): Map<string, Uint8Array[]> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks = new Map<string, Uint8Array[]>();
  for (let at = PNG_SIGNATURE.length; at + 12 <= png.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (type === "IEND") return chunks;
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)!.push(png.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  throw new Error("it is cut off");
}
