/** Standard output and error. Results are buffered, and whatever came from a file is made safe to show. */
import { printable } from "../../core/base/words.ts";
import { outputError } from "./file_error.ts";

export { printable };

const FLUSH_AT = 1 << 16;
const RETRY_MS = 2;

const isTerminal = Deno.stdout.isTerminal();
const encoder = new TextEncoder();
let pending = "";
let results: Pick<typeof Deno.stdout, "writeSync"> = Deno.stdout;

/** Leaves standard output to a file's content from now on. */
export function printToStandardError(): void {
  flush();
  results = Deno.stderr;
}

/** Prints a line of results. The caller has passed any text from a file through {@linkcode printable}. */
export function print(line: string): void {
  pending += line + "\n";
  if (pending.length >= FLUSH_AT || isTerminal) flush();
}

export function printJson(value: unknown): void {
  print(printable(JSON.stringify(value)));
}

/** Prints one line of progress or a notice to standard error. */
export function notice(line: string): void {
  flush();
  writeAll(Deno.stderr, printable(line) + "\n");
}

/** Sends on the buffered results. Call it before waiting for input that may be slow to come. */
export function flush(): void {
  const text = pending;
  pending = "";
  writeAll(results, text);
}

export function writeAll(stream: Pick<typeof Deno.stdout, "writeSync">, text: string): void {
  const bytes = encoder.encode(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += stream.writeSync(bytes.subarray(written));
    } catch (error) {
      if (!(error instanceof Deno.errors.WouldBlock)) throw outputError(error);
      // A parent process may have left the pipe non-blocking, and its reader is behind.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
