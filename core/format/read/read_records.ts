/** The reader: bytes to checked records. It holds no scene state, and no more of a file than one record. */
import { util } from "zod";
import { checkRecord } from "../check/check_record.ts";
import { shortened } from "../check/wording.ts";
import { errorAt, type Finding, FindingError, isError, NO_FINDINGS, type Path, warningAt } from "../../base/finding.ts";
import type { BatchRecord } from "../records/batch.ts";
import { LineDecoder } from "./decode.ts";
import { DirectReader } from "./direct/direct_reader.ts";
import type { Entry } from "./entry.ts";
import { repeatedKey } from "./locate.ts";
import { Scanner } from "./scan/scanner.ts";
import type { Span } from "./scan/span.ts";

/** A file's bytes, in chunks of any size. It may throw a `FindingError` to say that the rest is damaged. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Records that are parsed together die together, young, which is when collecting them costs nothing. */
const CHUNK_BYTES = 1 << 17;
const MAX_WARNINGS_REMEMBERED = 10_000;

const NO_RECORDS = errorAt([], "no-records", "there are no records in this file");

/**
 * Reads a log or a capture in any of its forms, and gives its entries as soon as they are whole, a few at a time. What
 * cannot be read is an entry too, with no `record`; so is a file with nothing in it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const bytes = [new TextEncoder().encode('{"type":"header"}\n{"ops":["Clear"]}\n')];
 * for await (const entries of readRecords(bytes)) assert.deepEqual(entries.map(({ type }) => type), ["header", "batch"]);
 * ```
 */
export async function* readRecords(bytes: Bytes): AsyncGenerator<Entry[]> {
  const reader = new Reader();
  let damage: Finding | undefined;
  try {
    for await (const chunk of bytes) {
      for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
        const entries = await reader.push(chunk.subarray(start, start + CHUNK_BYTES));
        if (entries.length > 0) yield entries;
        if (reader.stopped) return;
      }
    }
  } catch (error) {
    if (!(error instanceof FindingError)) throw error;
    damage = error.finding;
  }
  const entries = await reader.end(damage);
  if (entries.length > 0) yield entries;
}

/**
 * Like {@linkcode readRecords}, one entry at a time, which is slower on small records.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * for await (const { findings } of eachRecord([new TextEncoder().encode('{"type":"fram"}')])) {
 *   assert.equal(findings[0].help, 'did you mean "frame"?');
 * }
 * ```
 */
export async function* eachRecord(bytes: Bytes): AsyncGenerator<Entry> {
  for await (const entries of readRecords(bytes)) yield* entries;
}

class Reader {
  /** A header has a version that we cannot read. */
  stopped = false;
  readonly #decoder = new LineDecoder();
  readonly #unknownKeys = new Set<string>();
  readonly #otherWarnings = new Set<string>();
  /** A page's security policy may forbid compiling. */
  readonly #scanner = new Scanner(util.allowsEval.value ? new DirectReader(this.#unknownKeys) : undefined);
  #lastLine = 0;
  /** Loaded when first needed, since its parser takes longer to load than a small file does to read. */
  #syntax?: typeof import("./syntax.ts");

  async push(bytes: Uint8Array): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const text of this.#decoder.push(bytes)) {
      if (!this.stopped) this.#scanner.feed(text);
      await this.#drain(entries);
    }
    return entries;
  }

  async end(damage: Finding | undefined): Promise<Entry[]> {
    const entries: Entry[] = [];
    this.#scanner.feed(this.#decoder.flush());
    this.#scanner.end();
    await this.#drain(entries);
    const finding = damage ?? (this.#lastLine === 0 ? NO_RECORDS : undefined);
    const position = { line: this.#lastLine + 1, column: 1 };
    if (finding) entries.push({ position, text: "", faultAt: 0, findings: [finding] });
    return entries;
  }

  async #drain(entries: Entry[]): Promise<void> {
    for (let span; !this.stopped && (span = this.#scanner.next());) {
      this.#lastLine = span.lastLine;
      if (!span.damage) entries.push(this.#entryOf(span));
      else entries.push((this.#syntax ??= await import("./syntax.ts")).unreadable(span, span.damage));
    }
  }

  #entryOf({ position, text, value, isChecked }: Span): Entry {
    if (isChecked) return { type: "batch", record: value as BatchRecord, findings: NO_FINDINGS, position, text };
    const repeated = repeatedKey(text, value);
    const { type, record, findings } = checkRecord(value);
    if (findings.length === 0 && !repeated) return { type, record, findings, position, text };
    this.stopped = findings[0]?.rule === "unknown-version";
    const all = repeated ? [...findings, duplicateKey(repeated)] : findings;
    const fresh = all.filter((finding) => isError(finding) || this.#isFirst(finding));
    return { type, record, findings: fresh.length > 0 ? fresh : NO_FINDINGS, position, text };
  }

  /** The check's warnings are about a writer's habits, so each is given once for a key. */
  #isFirst({ rule, path }: Finding): boolean {
    const warnedOf = rule === "unknown-key" ? this.#unknownKeys : this.#otherWarnings;
    const name = rule === "unknown-key" ? `${path.at(-1)}` : rule === "duplicate-key" ? `${rule} ${path.at(-1)}` : rule;
    if (warnedOf.has(name)) return false;
    if (warnedOf.size >= MAX_WARNINGS_REMEMBERED) warnedOf.clear();
    warnedOf.add(name);
    return true;
  }
}

function duplicateKey(path: Path): Finding {
  const message = `the key \`${shortened(String(path.at(-1)))}\` is given twice, and only this last value counts`;
  return warningAt(path, "duplicate-key", message, "remove one of them");
}
