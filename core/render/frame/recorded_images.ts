/** The colour, depth, object ids and screenshot that a frame record carries as base64. */
import { errorAt, FindingError } from "../../base/finding.ts";
import type { FrameRecord, Size } from "../../format/types.ts";
import { type Codecs, type Image, pngSize, wordsOf } from "../../base/image.ts";
import type { ImageField } from "../../format/records/frame.ts";

function imageError(field: ImageField, rule: "image" | "limit", problem: string, help?: string): FindingError {
  return new FindingError(errorAt([field], rule, `the frame's \`${field}\` ${problem}`, help));
}

function bytesOf(field: ImageField, base64: string): Uint8Array {
  try {
    return Uint8Array.fromBase64(base64);
  } catch {
    const help = base64.startsWith("data:") ? 'leave out the "data:…;base64," prefix' : undefined;
    throw imageError(field, "image", "is not base64", help);
  }
}

/** Decodes a recorded PNG as opaque pixels. Throws a `FindingError` unless it is a picture of the frame's size. */
export async function decodePicture(field: ImageField, base64: string, size: Size, codecs: Codecs): Promise<Image> {
  return madeOpaque(await decodeWithAlpha(field, base64, size, codecs));
}

/** A window shows colour whatever alpha the engine left in its target. */
export function madeOpaque(image: Image): Image {
  for (let at = 3; at < image.data.length; at += 4) image.data[at] = 255;
  return image;
}

export async function decodeWithAlpha(field: ImageField, base64: string, size: Size, codecs: Codecs): Promise<Image> {
  const png = bytesOf(field, base64);
  const declared = pngSize(png);
  if (!declared) throw imageError(field, "image", "is not a PNG");
  if (declared[0] !== size[0] || declared[1] !== size[1]) {
    const rule = declared[0] * declared[1] > size[0] * size[1] ? "limit" : "image";
    const problem = `is a PNG of ${declared.join("×")} pixels, and the frame is ${size.join("×")}`;
    throw imageError(field, rule, problem, "`size` is in physical pixels, whatever the display's scale");
  }
  return await codecs.decodePng(png).catch((error: Error) => {
    throw imageError(field, "image", `is a damaged PNG: ${error.message}`);
  });
}

/** Throws a `FindingError` unless the field holds 32 bits for each pixel. */
export async function decodeWords(
  field: "depth" | "object_ids",
  base64: string,
  [width, height]: Size,
  codecs: Codecs,
): Promise<Uint32Array> {
  const wanted = width * height * Uint32Array.BYTES_PER_ELEMENT;
  const needs = `${width}×${height} ${field === "depth" ? "f32" : "u32"} values take ${wanted} bytes`;
  const bytes = await codecs.inflate(bytesOf(field, base64), wanted).catch((error: Error) => {
    throw error instanceof RangeError
      ? imageError(field, "limit", `inflates beyond the frame's size: ${needs}`, "leave out any row padding")
      : imageError(field, "image", `is not a zlib stream: ${error.message}`);
  });
  if (bytes.length !== wanted) throw imageError(field, "image", `inflates to ${bytes.length} bytes, and ${needs}`);
  return wordsOf(bytes);
}

/** Decodes recorded depth. Throws a `FindingError` unless it holds a depth from 0 to 1 for each pixel. */
export async function decodeDepth(base64: string, size: Size, codecs: Codecs): Promise<Float32Array> {
  const { buffer, byteOffset, length } = await decodeWords("depth", base64, size, codecs);
  const [depth, [width]] = [new Float32Array(buffer, byteOffset, length), size];
  for (let at = 0; at < depth.length; at++) {
    if (depth[at] >= 0 && depth[at] <= 1) continue;
    const problem = `is ${depth[at]} at pixel ${at % width},${Math.floor(at / width)}`;
    throw imageError("depth", "image", problem, "depth is little-endian f32, from 0 at far to 1 at near");
  }
  return depth;
}

/** The values of any image that a frame has. Throws a `FindingError` if it is wrong. */
export async function decodeValues(
  field: ImageField,
  { [field]: base64, size }: FrameRecord,
  codecs: Codecs,
): Promise<Uint8Array | Uint32Array | Float32Array> {
  if (field === "depth") return await decodeDepth(base64!, size, codecs);
  if (field === "object_ids") return await decodeWords(field, base64!, size, codecs);
  return (await decodePicture(field, base64!, size, codecs)).data;
}

/** A picture in the form of a frame's `color` or `result`. */
export async function encodePicture(image: Image, codecs: Codecs): Promise<string> {
  return (await codecs.encodePng(image)).toBase64();
}

/** Depth in the form of a frame's `depth`, or ids in that of its `object_ids`. */
export async function encodeDepth(depth: Float32Array | Uint32Array, codecs: Codecs): Promise<string> {
  return (await codecs.deflate(new Uint8Array(depth.buffer, depth.byteOffset, depth.byteLength))).toBase64();
}
