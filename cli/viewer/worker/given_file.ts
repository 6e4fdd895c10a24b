/** Reads a file that was dropped on the page. */
import { errorAt, FindingError } from "../../../core/base/finding.ts";

const GZIP_START = [0x1f, 0x8b, 8];
const SCAN_BYTES = 1 << 20;

/** Safari cannot iterate over a stream. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  for (let next; !(next = await reader.read()).done;) yield next.value;
}

/** Gzip is inflated. All that comes before any damage is given, and then a `FindingError` is thrown. */
export async function* bytesOf(file: Blob): AsyncGenerator<Uint8Array> {
  if (!startsMember(await file.slice(0, GZIP_START.length).bytes(), 0)) return yield* chunksOf(file.stream());
  // A browser inflates only one member, and a log that was appended to has several. A member's start can also occur by
  // chance, so one that seems cut off is tried again up to the next, for as long as that gives more.
  let start = 0;
  let given = -1;
  for await (const end of possibleEnds(file)) {
    let length = 0;
    try {
      for await (const chunk of inflated(file.slice(start, end))) {
        yield chunk.subarray(Math.max(0, given - length));
        length += chunk.length;
      }
      [start, given] = [end, -1];
    } catch (error) {
      const message = `the gzip data is cut off or damaged: ${(error as Error).message}`;
      if (end === file.size || length <= given) throw new FindingError(errorAt([], "syntax", message));
      given = length;
    }
  }
}

function startsMember(bytes: Uint8Array, at: number): boolean {
  return GZIP_START.every((byte, index) => bytes[at + index] === byte);
}

async function* possibleEnds(file: Blob): AsyncGenerator<number> {
  for (let offset = 1; offset < file.size; offset += SCAN_BYTES) {
    const bytes = await file.slice(offset, offset + SCAN_BYTES + GZIP_START.length - 1).bytes();
    for (let at = -1; (at = bytes.indexOf(GZIP_START[0], at + 1)) >= 0;) if (startsMember(bytes, at)) yield offset + at;
  }
  yield file.size;
}

function inflated(member: Blob): AsyncGenerator<Uint8Array> {
  // An error drops the output that has not been read. One more write waits until it has.
  const drained = new TransformStream({ flush: (out) => out.enqueue(new Uint8Array()) });
  return chunksOf(member.stream().pipeThrough(drained).pipeThrough(new DecompressionStream("gzip")));
}
