/** Writing what a command makes. A file appears whole or not at all, and never in place of an input. */
import { basename, dirname, join } from "node:path";
import { CommandError } from "../command.ts";
import { fileError, outputError } from "./file_error.ts";
import { isGzipName, STANDARD_STREAM } from "./input.ts";
import { flush } from "./terminal.ts";

type Chunk = string | Uint8Array;
/** A file's content, whole or as it is made. */
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const TEXT_PER_WRITE = 1 << 16;
const STATUS_BY_SIGNAL = { SIGINT: 130, SIGTERM: 143 } as const;

const encoder = new TextEncoder();
let temporaries: Set<string> | undefined;

/**
 * Writes a file through a temporary one beside it, making its folder if need be. A name that ends in `.gz` is
 * compressed, and `-` is standard output. If `content` throws, nothing is left. `inputs` are the paths being read.
 */
export async function writeOutput(
  path: string,
  content: Content,
  inputs: readonly (string | undefined)[] = [],
): Promise<void> {
  const chunks = isGzipName(path) ? compressed(encoded(content)) : encoded(content);
  if (path === STANDARD_STREAM) {
    flush();
    return await copy(chunks, Deno.stdout, outputError);
  }
  refuseToOverwrite(path, inputs);
  const fail = (error: unknown) => fileError("write", path, error);
  const attempt = <Result>(work: Promise<Result>) => work.catch((error) => Promise.reject(fail(error)));
  const existing = infoOf(path);
  if (existing && !existing.isFile) {
    // A device or a pipe cannot be replaced, only written to.
    using stream = await attempt(Deno.open(path, { write: true }));
    return await copy(chunks, stream, fail);
  }
  const target = existing ? await attempt(Deno.realPath(path)) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 64)}.${crypto.randomUUID().slice(0, 8)}.tmp`);
  if (!infoOf(dirname(target))) await attempt(Deno.mkdir(dirname(target), { recursive: true }));
  const pending = pendingTemporaries().add(temporary);
  try {
    {
      using file = create(temporary, existing, fail);
      await copy(chunks, file, fail);
    }
    await attempt(Deno.rename(temporary, target));
  } catch (error) {
    discard(temporary);
    throw error;
  } finally {
    pending.delete(temporary);
  }
}

/** Ends the command if `path` is one of its inputs, under any name. Call it before long work to fail early. */
export function refuseToOverwrite(path: string, inputs: readonly (string | undefined)[]): void {
  const output = path === STANDARD_STREAM ? undefined : infoOf(path);
  if (!output?.isFile) return;
  for (const input of inputs) {
    if (input === undefined || (input === STANDARD_STREAM && !output.ino)) continue;
    const info = input === STANDARD_STREAM ? process.getBuiltinModule("node:fs").fstatSync(0) : infoOf(input);
    const isSame = output.ino
      ? info?.ino === output.ino && info.dev === output.dev
      : info && Deno.realPathSync(input) === Deno.realPathSync(path);
    if (isSame) throw new CommandError(`${path} is an input, and is never overwritten: give the output another name`);
  }
}

function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Synchronous, so that a signal cannot fall between the file's making and its being known. */
function create(path: string, replaced: Deno.FileInfo | undefined, fail: (error: unknown) => unknown): Deno.FsFile {
  try {
    return Deno.openSync(path, { write: true, createNew: true, mode: replaced?.mode ?? undefined });
  } catch (error) {
    throw fail(error);
  }
}

function discard(temporary: string): void {
  if (infoOf(temporary)) Deno.removeSync(temporary);
}

/** The files to remove if the process ends now. */
function pendingTemporaries(): Set<string> {
  if (temporaries) return temporaries;
  globalThis.addEventListener("unload", () => temporaries?.forEach(discard));
  for (const [signal, status] of Object.entries(STATUS_BY_SIGNAL)) {
    if (signal === "SIGINT" || Deno.build.os !== "windows") {
      Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(status));
    }
  }
  return temporaries = new Set();
}

async function copy(
  chunks: AsyncIterable<Uint8Array>,
  file: Pick<Deno.FsFile, "write">,
  fail: (error: unknown) => unknown,
): Promise<void> {
  for await (const chunk of chunks) {
    for (let written = 0; written < chunk.length;) {
      written += await file.write(chunk.subarray(written)).catch((error) => Promise.reject(fail(error)));
    }
  }
}

async function* encoded(content: Content): AsyncGenerator<Uint8Array> {
  let text = "";
  for await (const chunk of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
    if (typeof chunk === "string") text += chunk;
    if (typeof chunk === "string" && text.length < TEXT_PER_WRITE) continue;
    if (text) yield encoder.encode(text);
    text = "";
    if (typeof chunk !== "string") yield chunk;
  }
  if (text) yield encoder.encode(text);
}

function compressed(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  return ReadableStream.from(chunks as AsyncIterable<Uint8Array<ArrayBuffer>>).pipeThrough(
    new CompressionStream("gzip"),
  );
}
