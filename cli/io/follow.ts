/** Reads a log as it is written, and notices when the game starts it afresh. */
import { onFile } from "./file_error.ts";
import { infoOf, isSameFile } from "./same_file.ts";
import { flush } from "./terminal.ts";

export const READ_BYTES = 1 << 16;
const POLL_MS = 100;
/** How much of the start, and of the end, of what was read is kept to tell a rewritten file by. */
const MARK_BYTES = 1 << 12;

interface Mark {
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** Gives a file's bytes until `stop` aborts, or the file is rewritten, or it is read out and another has its name. */
export async function* followed(file: Deno.FsFile, path: string, stop: AbortSignal): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(READ_BYTES);
  let [head, tail]: Mark[] = [{ offset: 0, bytes: new Uint8Array() }, { offset: 0, bytes: new Uint8Array() }];
  let isReplaced = false;
  while (true) {
    flush();
    const offset = tail.offset + tail.bytes.length;
    const chunk = await readAt(offset, buffer);
    // Checked after the read, so that a new run's bytes are never taken for the old one's.
    if (!await isIntact(head) || !await isIntact(tail)) return;
    if (chunk.length > 0) {
      const bytes = new Uint8Array([...tail.bytes, ...chunk.subarray(-MARK_BYTES)]).slice(-MARK_BYTES);
      tail = { offset: offset + chunk.length - bytes.length, bytes };
      if (offset === 0) head = { offset, bytes: chunk.slice(0, MARK_BYTES) };
      yield chunk;
    } else if (isReplaced) return;
    if (stop.aborted) return;
    if (chunk.length > 0) continue;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    // A game goes on writing to a renamed file until it opens the new one, so an empty new file does not count.
    isReplaced = Boolean(infoOf(path)?.size) && !isSameFile(() => file.statSync(), () => infoOf(path));
  }

  async function readAt(offset: number, into: Uint8Array): Promise<Uint8Array> {
    onFile("read", path, () => file.seekSync(offset, Deno.SeekMode.Start));
    return into.subarray(0, await onFile("read", path, () => file.read(into)) ?? 0);
  }

  async function isIntact({ offset, bytes }: Mark): Promise<boolean> {
    const now = await readAt(offset, new Uint8Array(bytes.length));
    return bytes.every((byte, at) => now[at] === byte);
  }
}
