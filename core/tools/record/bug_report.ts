/** Puts pictures into a recording, and compresses it into one file that a bug tracker takes. */
import { compress } from "../../base/compress.ts";
import type { Codecs, Image } from "../../base/image.ts";
import type { FrameRecord } from "../../format/types.ts";
import { recordLine } from "../../format/write.ts";
import { encodeDepth, encodePicture } from "../../render/frame/recorded_images.ts";
import { FrameRing } from "./frame_ring.ts";

/** Gzip takes base64 back to 6 bits a character, and its tables add under 3%. */
const BYTES_PER_BASE64 = 0.775;

/** A capture that stands alone. */
export interface BugReport {
  /** The file, as gzipped JSON Lines. Name it `.jsonl.gz`. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How many frames it has. */
  readonly frames: number;
  /** How many of them have their pictures. */
  readonly pictures: number;
}

/** A frame's pictures, not yet compressed. */
export interface RawPictures {
  readonly pass: NonNullable<FrameRecord["pass"]>;
  readonly color: Image;
  readonly result: Image;
  readonly depth: Float32Array;
  readonly objectIds?: Uint32Array;
}

interface Shown {
  /** How many frames come after this one. */
  readonly age: number;
  readonly pictures: RawPictures;
}

/** `shown` is oldest first. To fit `maxBytes`, older pictures are given up first, and then older frames. */
export async function bugReport(
  lines: readonly string[],
  shown: readonly Shown[],
  { codecs, maxBytes }: { readonly codecs: Codecs; readonly maxBytes: number },
): Promise<BugReport> {
  // Sizes are estimated, and the estimate can be low for small pictures.
  for (let budget = maxBytes;; budget *= 0.9) {
    const report = await reportOfAbout(budget, lines, shown, codecs);
    if (report.bytes.length <= maxBytes || report.frames <= 1) return report;
  }
}

async function reportOfAbout(
  budget: number,
  lines: readonly string[],
  shown: readonly Shown[],
  codecs: Codecs,
): Promise<BugReport> {
  const latest = shown.at(-1);
  // Frames that have not been drawn are left out, so that the last has pictures.
  if (latest?.age && latest.age < framesIn(lines).length) lines = lines.slice(0, framesIn(lines).at(-latest.age));
  else if (latest?.age) shown = [];
  const last = latest && await fieldsOf(latest.pictures, codecs);
  let room = budget - bytesOf(last);
  let textBytes = (await gzip(lines)).length;
  while (textBytes > room && framesIn(lines).length > 1) {
    lines = lastFrames(lines, Math.max(1, Math.floor(0.9 * framesIn(lines).length * room / textBytes)));
    textBytes = (await gzip(lines)).length;
  }
  room -= textBytes;

  const [frames, report] = [framesIn(lines), [...lines]];
  let count = 0;
  for (const { age, pictures } of shown.toReversed()) {
    const at = frames.at(latest!.age - age - 1);
    // The next are likely to be as large as the last, and take long to compress.
    if (at === undefined || (count > 0 && room < 0.9 * bytesOf(last))) break;
    const fields = count === 0 ? last : await fieldsOf(pictures, codecs);
    if (count > 0 && (room -= bytesOf(fields)) < 0) break;
    report[at] = recordLine({ ...JSON.parse(lines[at]), ...fields });
    count++;
  }
  return { bytes: await gzip(report), frames: frames.length, pictures: count };
}

async function fieldsOf(pictures: RawPictures, codecs: Codecs): Promise<Partial<FrameRecord>> {
  const [color, result, depth, object_ids] = await Promise.all([
    encodePicture(pictures.color, codecs),
    encodePicture(pictures.result, codecs),
    encodeDepth(pictures.depth, codecs),
    pictures.objectIds && encodeDepth(pictures.objectIds, codecs),
  ]);
  return { pass: pictures.pass, color, depth, object_ids, result };
}

function bytesOf(fields: Partial<FrameRecord> = {}): number {
  const texts = Object.values(fields).filter((value) => typeof value === "string");
  return BYTES_PER_BASE64 * texts.reduce((sum, { length }) => sum + length, 0);
}

/** A recorder writes each record's type first. */
const isFrame = (line: string) => line.startsWith('{"type":"frame"');

function framesIn(lines: readonly string[]): number[] {
  return lines.flatMap((line, at) => isFrame(line) ? [at] : []);
}

function lastFrames(lines: readonly string[], frames: number): string[] {
  const ring = new FrameRing({ frames, maxBytes: Infinity });
  for (const line of lines) ring.write(line, isFrame(line) ? "frame" : undefined);
  return ring.save();
}

function gzip(lines: readonly string[]): Promise<Uint8Array<ArrayBuffer>> {
  return compress(new Blob([lines.join("")]), "gzip");
}
