/** Opening what a command reads: a file, gzip by its name, standard input, and a profile. */
import { errorAt, FindingError, isError } from "../../core/finding.ts";
import type { HeaderRecord } from "../../core/format/header.ts";
import { eachRecord } from "../../core/read/read_records.ts";
import { oneLine } from "../diagnostics/one_line.ts";
import { CommandError } from "../command.ts";
import { fileError } from "./file_error.ts";
import { flush, notice } from "./terminal.ts";

export const STANDARD_STREAM = "-";

const READ_BYTES = 1 << 18;
/** Deflate expands at most a thousandfold, so this bounds what one step of inflating holds. */
const INFLATE_STEP_BYTES = 1 << 14;
const FOLLOW_POLL_MS = 100;

export function isGzipName(path: string): boolean {
  return path.toLowerCase().endsWith(".gz");
}

/**
 * Opens a file for the reader. Each chunk holds only until the next is asked for. With `follow`, it waits at the
 * file's end for more, and ends only when that signal aborts or the file is started afresh.
 */
export async function openInput(path: string, follow?: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  if (path === STANDARD_STREAM) return streamed(Deno.stdin, path);
  const file = await Deno.open(path).catch((error) => {
    throw fileError("open", path, error);
  });
  const info = file.statSync();
  if (info.isDirectory) {
    file.close();
    throw new CommandError(`cannot open ${path}: it is a folder`);
  }
  const bytes = fileBytes(file, path, info, follow);
  return isGzipName(path) ? inflated(bytes) : bytes;
}

/** The header in the file that `--profile` names. */
export async function loadProfile(path: string | undefined): Promise<HeaderRecord | undefined> {
  if (path === undefined) return undefined;
  let header: HeaderRecord | undefined;
  for await (const entry of eachRecord(await openInput(path))) {
    const error = entry.findings.find(isError);
    if (error) throw new CommandError(`cannot use the profile: ${oneLine(path, entry, error)}`);
    if (header || entry.record?.type !== "header") {
      const where = `${path}:${entry.position.line}`;
      throw new CommandError(`a profile holds one header and nothing else, and ${where} has a ${entry.type} record`);
    }
    for (const warning of entry.findings) notice(oneLine(path, entry, warning));
    header = entry.record;
  }
  return header;
}

async function* streamed(stream: Pick<Deno.FsFile, "read">, path: string): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(READ_BYTES);
  while (true) {
    flush();
    const length = await stream.read(buffer).catch((error) => {
      throw fileError("read", path, error);
    });
    if (length === null) return;
    yield buffer.subarray(0, length);
  }
}

async function* fileBytes(
  file: Deno.FsFile,
  path: string,
  opened: Deno.FileInfo,
  follow?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  using _ = file;
  let length = 0;
  while (true) {
    for await (const chunk of streamed(file, path)) {
      length += chunk.length;
      yield chunk;
      if (follow?.aborted) return;
    }
    if (!follow || follow.aborted || !opened.isFile) return;
    await new Promise((resolve) => setTimeout(resolve, FOLLOW_POLL_MS));
    const now = await Deno.stat(path).catch(() => undefined);
    if (now && (now.size < length || now.ino !== opened.ino)) return;
  }
}

/** Reads appended members too, and gives all that came before any damage. */
async function* inflated(compressed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const gunzip = (await import("node:zlib")).createGunzip({ chunkSize: READ_BYTES });
  const ready: Uint8Array[] = [];
  let failure: Error | undefined;
  let wake = () => {};
  gunzip.on("data", (chunk) => ready.push(chunk)).on("close", () => wake()).on("error", (error) => failure = error);
  const step = (start: (done: () => void) => void) => new Promise<void>((resolve) => start(wake = resolve));
  try {
    reading: for await (const chunk of compressed) {
      for (let start = 0; start < chunk.length; start += INFLATE_STEP_BYTES) {
        await step((done) =>
          gunzip.write(chunk.subarray(start, start + INFLATE_STEP_BYTES), (error) => error ?? done())
        );
        yield* ready.splice(0);
        if (gunzip.destroyed) break reading;
      }
    }
    if (!gunzip.destroyed) await step(() => gunzip.end());
    yield* ready;
  } finally {
    gunzip.destroy();
  }
  if (!failure) return;
  const isPlain = failure.message.includes("header");
  const help = isPlain ? "a name that ends in .gz means gzip: rename the file if it is plain text" : undefined;
  throw new FindingError(errorAt([], "syntax", `the gzip data is cut off or damaged: ${failure.message}`, help));
}
