/** The reader: bytes to checked records. It holds no scene state, and no more of a file than one record. */
import { util } from "zod";
import { checkValue, OTHER_LINE } from "../check/check_record.ts";
import { isOp } from "../check/find_record.ts";
import { Spelling } from "../check/spelling.ts";
import { shortened } from "../check/wording.ts";
import { errorAt, type Finding, findingOf, isError, NO_FINDINGS, type Path, warningAt } from "../../base/finding.ts";
import type { BatchRecord, Dialect, HeaderRecord } from "../types.ts";
import { repeatedKey } from "../json/text.ts";
import { LineDecoder } from "./decode.ts";
import { DirectReader } from "./direct/direct_reader.ts";
import type { Entry } from "./entry.ts";
import { inOwnNames } from "./locate.ts";
import { type Grammar, Scanner } from "./scan/scanner.ts";
import type { Span } from "./scan/span.ts";

/** A file's bytes, in chunks of any size. It may throw a `FindingError` to say that the rest is damaged. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** How a file is read. */
export interface ReadOptions {
  /** An engine's settings. Its `dialect` holds from the start, and under each header that gives none. */
  readonly profile?: HeaderRecord;
  /** Told of each of a logger's lines that is about something else. Those give no entry. */
  readonly onOtherLine?: () => void;
}

/** Records that are parsed together die together, young, which is when collecting them costs nothing. */
const CHUNK_BYTES = 1 << 16;
const MAX_WARNINGS_REMEMBERED = 10_000;

const NO_RECORDS = errorAt([], "no-records", "there are no records in this file");
const ONLY_OTHER_LINES = errorAt(
  [],
  "no-records",
  "no line has a record where the dialect's `record` says",
  "`overlay profile` finds where a log has its records",
);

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
export async function* readRecords(bytes: Bytes, options: ReadOptions = {}): AsyncGenerator<Entry[]> {
  const reader = new Reader(options);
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
    damage = findingOf(error);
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
export async function* eachRecord(bytes: Bytes, options?: ReadOptions): AsyncGenerator<Entry> {
  for await (const entries of readRecords(bytes, options)) yield* entries;
}

class Reader {
  /** A header has a version that we cannot read. */
  stopped = false;
  readonly #decoder = new LineDecoder();
  readonly #unknownKeys = new Set<string>();
  readonly #otherWarnings = new Set<string>();
  readonly #scanner: Scanner;
  #dialect: Dialect | undefined;
  #isEmpty = true;
  #hasOnlyHeaders = true;
  #hasOtherLines = false;
  #lastLine = 0;
  /** Loaded when first needed, since its parser takes longer to load than a small file does to read. */
  #syntax?: typeof import("./syntax.ts");

  constructor(readonly options: ReadOptions) {
    this.#scanner = new Scanner(this.#useDialect());
  }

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
    const finding = damage ??
      (this.#hasOtherLines && this.#hasOnlyHeaders ? ONLY_OTHER_LINES : this.#isEmpty ? NO_RECORDS : undefined);
    const position = { line: this.#lastLine + 1, column: 1 };
    if (finding) entries.push({ position, text: "", errorOffset: 0, findings: [finding] });
    return entries;
  }

  async #drain(entries: Entry[]): Promise<void> {
    for (let span; !this.stopped && (span = this.#scanner.next());) {
      this.#lastLine = span.lastLine;
      const entry = span.damage
        ? (this.#syntax ??= await import("./syntax.ts")).unreadable(span, span.damage)
        : this.#entryOf(span);
      if (entry) {
        entries.push(entry);
        this.#isEmpty = false;
        this.#hasOnlyHeaders &&= entry.type === "header";
      } else {
        this.#hasOtherLines = true;
        this.options.onOtherLine?.();
      }
    }
  }

  #entryOf({ position, text, value, isDirect, wrongOps }: Span): Entry | undefined {
    const dialect = this.#dialect;
    if (isDirect && !wrongOps) {
      return { type: "batch", record: value as BatchRecord, findings: NO_FINDINGS, position, text, dialect };
    }
    const repeated = isDirect ? undefined : repeatedKey(text, value);
    const checked = checkValue(value, dialect, wrongOps);
    if (checked === OTHER_LINE) return undefined;
    const { type, record, findings, respelled } = checked;
    if (record?.type === "header") this.#scanner.grammar = this.#useDialect(record);
    const entry = { type, record, findings: NO_FINDINGS, position, text, dialect };
    if (findings.length === 0 && !repeated) return entry;
    this.stopped = findings[0]?.rule === "unknown-version";
    const isFresh = (finding: Finding) => isError(finding) || this.#isFirst(finding);
    const fresh = findings.filter(isFresh).map((finding) => inOwnNames(entry, finding));
    if (repeated) fresh.push(...[duplicateKey(repeated)].filter(isFresh));
    return fresh.length > 0 ? Object.assign(entry, { findings: fresh, respelled }) : entry;
  }

  /** Reads on in the dialect of a header, or else of the profile. */
  #useDialect(header?: HeaderRecord): Grammar {
    const spelling = Spelling.of(this.#dialect = header?.dialect ?? this.options.profile?.dialect ?? undefined);
    return {
      isOp: (value) => isOp(value, spelling),
      // A page's security policy may forbid compiling.
      direct: util.allowsEval.value ? new DirectReader(this.#unknownKeys, spelling) : undefined,
    };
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
