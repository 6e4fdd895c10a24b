/** Joins PNGs into one animated PNG by moving their compressed data, without decoding or encoding it again. */
import type { Size } from "../../core/format/types.ts";
import type { Codecs } from "../../core/base/image.ts";
import { chunk, chunksOf, PNG_SIGNATURE, words } from "../../core/base/png_chunks.ts";

const LOOP_FOREVER = 0;
const CLEAR_BEFORE_NEXT = 1;
const REPLACE_PIXELS = 0;

/** A frame that has been written as an RGBA PNG. */
export interface AnimationFrame {
  readonly path: string;
  readonly size: Size;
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
  const stillChunks = chunksOf(still);
  const stillData = chunk("IDAT", ...stillChunks.get("IDAT")!);
  yield PNG_SIGNATURE;
  yield chunk("IHDR", ...stillChunks.get("IHDR")!);
  yield chunk("acTL", words(frames.length, LOOP_FOREVER));
  if (!firstFillsCanvas) yield stillData;
  let sequence = 0;
  for (const [index, { path, size }] of frames.entries()) {
    const delay = words(1 << 16 | framesPerSecond);
    yield chunk("fcTL", words(sequence++, ...size, 0, 0), delay, Uint8Array.of(CLEAR_BEFORE_NEXT, REPLACE_PIXELS));
    if (index === 0 && firstFillsCanvas) yield stillData;
    else yield chunk("fdAT", words(sequence++), ...chunksOf(await Deno.readFile(path)).get("IDAT")!);
  }
  yield chunk("IEND");
}
