import { PNG_SIGNATURE } from "./png_chunks.ts";

/** 8-bit sRGB pixels, four bytes each (red, green, blue, alpha), row by row from the top left with no padding. */
export interface Image {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** 4 · width · height bytes. */
  readonly data: Uint8Array;
}

/** The fonts that come with the toolkit. Each is `ttf/NAME.ttf` of the package `dejavu-fonts-ttf`. */
export type BuiltInFont = "DejaVuSansMono" | "DejaVuSans";

/** What the core is handed by its host: each has its own fastest compression, and its own way to reach a file. */
export interface Codecs {
  /** Decodes a PNG of any colour type and bit depth, ignoring its colour profile. */
  decodePng(png: Uint8Array): Promise<Image>;
  /** Encodes a PNG that keeps every level, alpha included. */
  encodePng(image: Image): Promise<Uint8Array>;
  /** Inflates a zlib stream. Rejects with a `RangeError` as soon as it passes `maxBytes`. */
  inflate(compressed: Uint8Array, maxBytes: number): Promise<Uint8Array>;
  /** Compresses bytes as a zlib stream. */
  deflate(bytes: Uint8Array): Promise<Uint8Array>;
  /** The file of a font, by default DejaVu Sans Mono. Each is asked for once, when a text first needs it. */
  font(name?: BuiltInFont): Promise<Uint8Array>;
}

const PNG_START = [...PNG_SIGNATURE, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52];

const PNG_HEADER_BYTES = PNG_START.length + 8;

/** The size that a PNG declares, so that it can be refused before it is decoded. Nothing if this is no PNG. */
export function pngSize(png: Uint8Array): [width: number, height: number] | undefined {
  if (png.length < PNG_HEADER_BYTES || PNG_START.some((byte, at) => png[at] !== byte)) return undefined;
  const view = new DataView(png.buffer, png.byteOffset + PNG_START.length);
  return [view.getUint32(0), view.getUint32(4)];
}

/** {@linkcode pngSize} of base64 text, of which only the start is decoded. */
export function base64PngSize(base64: string): [width: number, height: number] | undefined {
  const start = base64.slice(0, PNG_HEADER_BYTES / 3 * 4);
  if (!/^[A-Za-z0-9+/]{32}$/.test(start)) return undefined;
  return pngSize(Uint8Array.from(atob(start), (character) => character.charCodeAt(0)));
}

/** Bytes as 32-bit words, such as one for each pixel. They are copied only if they are not aligned. */
export function wordsOf(bytes: Uint8Array): Uint32Array {
  const { buffer, byteOffset, length } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Uint32Array(buffer, byteOffset, length / 4);
}
