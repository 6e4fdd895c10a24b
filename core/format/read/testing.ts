import type { Entry } from "./entry.ts";
import { locate } from "./locate.ts";
import { eachRecord, type ReadOptions } from "./read_records.ts";

/** Reads a whole file, in chunks whose sizes cycle through `sizes`. */
export function readAll(
  file: string | Uint8Array,
  sizes: readonly number[] = [Infinity],
  options?: ReadOptions,
): Promise<Entry[]> {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const chunks: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1)!.length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return Array.fromAsync(eachRecord(chunks, options));
}

/** Each finding as `line:column rule`, and each record with none as its type. */
export function outline(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) => {
    if (entry.findings.length === 0) return entry.type!;
    return entry.findings.map(({ rule, path }) => {
      const { line, column } = locate(entry, path);
      return `${line}:${column} ${rule}`;
    });
  });
}
