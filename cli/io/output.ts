/** Writing what a command makes. A file appears whole or not at all, and never in place of an input. */
import { basename, dirname, join, resolve } from "node:path";
import { atExit } from "../../conformance/at_exit.ts";
import { CommandError } from "../command.ts";
import { fileError, onFile, outputError } from "./file_error.ts";
import { isGzipName, STANDARD_STREAM } from "./input.ts";
import { infoOf, isSameFile } from "./same_file.ts";
import { flush, printToStandardError } from "./terminal.ts";

type Chunk = string | Uint8Array;
/** A file's content, whole or as it is made. */
export type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

const TEXT_PER_WRITE = 1 << 16;
const MOST_LINKS = 40;
const WRITABLE = 0o222;

const encoder = new TextEncoder();

export function isStandardOutput(path: string | undefined): boolean {
  return path === STANDARD_STREAM || path === "/dev/stdout" || path === "/dev/fd/1";
}

/** Call it first with a command's output files. If one is standard output, all else goes to standard error. */
export function reserveStandardOutput(paths: readonly (string | undefined)[]): void {
  const { length } = paths.filter(isStandardOutput);
  if (length > 1) throw new CommandError("only one output can be standard output");
  if (length > 0) printToStandardError();
}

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
  if (isStandardOutput(path)) {
    flush();
    return await copy(chunks, Deno.stdout, outputError);
  }
  refuseToOverwrite(path, inputs);
  const fail = (error: unknown) => fileError("write", path, error);
  const attempt = <Result>(work: () => Result) => onFile("write", path, work);
  const existing = infoOf(path);
  if (existing && !existing.isFile) {
    // A device or a pipe cannot be replaced, only written to.
    using stream = await attempt(() => Deno.open(path, { write: true }));
    return await copy(chunks, stream, fail);
  }
  const target = await attempt(() => behindLinks(path));
  const temporary = join(dirname(target), `.${basename(target).slice(0, 64)}.${crypto.randomUUID().slice(0, 8)}.tmp`);
  if (!infoOf(dirname(target))) await attempt(() => Deno.mkdir(dirname(target), { recursive: true }));
  const removeTemporary = atExit({ path: temporary });
  try {
    {
      // Synchronous, so that a signal cannot fall between the file's making and its being known.
      const options = { write: true, createNew: true, mode: existing?.mode ?? undefined };
      using file = attempt(() => Deno.openSync(temporary, options));
      await copy(chunks, file, fail);
    }
    await attempt(() => Deno.rename(temporary, target));
  } finally {
    removeTemporary();
  }
}

/** Removes the files in a folder that an earlier run wrote, going by their names. Links and folders are never ours. */
export function removeEarlierOutput(folder: string, names: RegExp, inputs: readonly (string | undefined)[] = []): void {
  if (!infoOf(folder)?.isDirectory) return;
  onFile("write", folder, () => {
    const paths = [...Deno.readDirSync(folder)].filter(({ name, isFile }) => isFile && names.test(name))
      .map(({ name }) => join(folder, name));
    for (const path of paths) refuseToOverwrite(path, inputs);
    for (const path of paths) Deno.removeSync(path);
  });
}

/** Removes an output that this run may have nothing to put in, so that an earlier run's does not pass for it. */
export function removeEarlierFile(path: string): void {
  if (!isStandardOutput(path)) removeEarlierOutput(dirname(path), new RegExp(`^${RegExp.escape(basename(path))}$`));
}

/** Ends the command if `path` is read-only, or an input under any name. Call it before long work to fail early. */
export function refuseToOverwrite(path: string, inputs: readonly (string | undefined)[]): void {
  const output = isStandardOutput(path) ? undefined : infoOf(path);
  if (!output?.isFile) return;
  for (const input of inputs) {
    if (input === undefined) continue;
    const statInput = () =>
      input === STANDARD_STREAM ? process.getBuiltinModule("node:fs").fstatSync(0) : infoOf(input);
    const isSame = isSameFile(statInput, () => infoOf(path));
    if (isSame) throw new CommandError(`${path} is an input, and is never overwritten: give the output another name`);
  }
  // Renaming over a file asks only for its folder's permission.
  if (((output.mode ?? WRITABLE) & WRITABLE) === 0) throw new CommandError(`cannot write ${path}: it is read-only`);
  onFile("write", path, () => Deno.openSync(path, { write: true }).close());
}

/** The file that a path leads to, which may not exist yet. A link stays a link. */
async function behindLinks(path: string): Promise<string> {
  for (let links = 0; links < MOST_LINKS; links++) {
    if (!(await Deno.lstat(path).catch(() => undefined))?.isSymlink) return path;
    path = resolve(await Deno.realPath(dirname(path)), await Deno.readLink(path));
  }
  throw new Error("too many levels of symbolic links");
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
