/** Opening what a command reads: a file, gzip by its name, standard input, and a profile. */
import { isError } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { eachRecord } from "../../core/format/read/read_records.ts";
import { oneLine } from "./one_line.ts";
import { CommandError } from "../command.ts";
import { onFile } from "./file_error.ts";
import { followed, READ_BYTES } from "./follow.ts";
import { inflated } from "./gzip.ts";
import { flush, notice } from "./terminal.ts";

export const STANDARD_STREAM = "-";

export function isGzipName(path: string): boolean {
  return path.toLowerCase().endsWith(".gz");
}

/**
 * Opens a file for the reader. Each chunk holds only until the next is asked for. With `follow`, it waits at the
 * file's end for more, and ends only when that signal aborts or the file is started afresh.
 */
export async function openInput(path: string, follow?: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  if (path === STANDARD_STREAM) return streamed(Deno.stdin, path);
  const info = onFile("open", path, () => Deno.statSync(path));
  if (info.isDirectory) throw new CommandError(`cannot open ${path}: it is a folder`);
  const open = async (follow?: AbortSignal) => {
    // A pipe does not open until it has a writer.
    const file = await onFile("open", path, () => info.isFile ? Deno.openSync(path) : Deno.open(path));
    return fileBytes(file, path, file.statSync(), follow);
  };
  const bytes = await open(follow);
  return isGzipName(path) ? inflated(bytes, info.isFile ? open : undefined) : bytes;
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

/** A file is read without waiting for the event loop, which costs more than it overlaps. Signals have their own thread. */
async function* streamed(
  stream: Pick<Deno.FsFile, "read" | "readSync">,
  path: string,
  isFile = false,
): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(READ_BYTES);
  while (true) {
    flush();
    const length = await onFile("read", path, () => isFile ? stream.readSync(buffer) : stream.read(buffer));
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
  if (follow && opened.isFile) return yield* followed(file, path, follow);
  for await (const chunk of streamed(file, path, opened.isFile)) {
    yield chunk;
    if (follow?.aborted) return;
  }
}
