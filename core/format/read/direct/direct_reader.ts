/**
 * Reads a batch straight from its text, parsing and checking in one pass.
 *
 * A log is nearly all ops, and `JSON.parse` followed by the check spends most of its time finding out what the schema
 * already says: which keys come, and that a list holds three numbers. So the batch's schema is compiled into a reader. It
 * only ever says that an op has nothing to report. It leaves any other op, and any other record, to the check.
 */
import { perSpelling, Spelling } from "../../check/spelling.ts";
import { CODES } from "../../json/codes.ts";
import { batch } from "../../records/batch.ts";
import type { BatchRecord } from "../../types.ts";
import { Compiler } from "./compile.ts";
import { lineReader } from "./logger_line.ts";
import { Memo } from "./memo.ts";
import { end, type Read } from "./source.ts";
import { BUFFERS, load, pastJson, pastSpace, textBetween, unquote } from "./tokens.ts";
import { isObject } from "../../check/declaration.ts";
import { repeatedKey } from "../../json/text.ts";

const { bytes } = BUFFERS;
const { OPEN_LIST, COLON, QUOTE } = CODES;

/** A deeper or longer op sends its whole batch the usual way, where the limits are. */
const DEEPEST_WRONG_OP = 8;
const LONGEST_WRONG_OP = 1 << 16;

const keys = new Memo((key) => typeof key === "string" ? key : undefined);
/** The keys that may be passed over in the batch at hand, and those that have been. */
let ignorable: ReadonlySet<string>;
let ignored: string[] | undefined;
/** The ops of the batch at hand that have something to report. */
let wrongOps: Set<unknown> | undefined;
/** Where a bare list's first item is. If that is no good op, this may be a list of records. */
let firstItemAt = -1;

const batchReaderOf = perSpelling((_, spelling): Read => {
  const compiler = new Compiler(spelling, spelling === Spelling.PLAIN ? readWrongOp : undefined);
  const readFields = compiler.recordReader(batch, "type", pastIgnorableField);
  const read: Read = (start) => {
    if (bytes[start] !== OPEN_LIST) return readFields(start);
    firstItemAt = pastSpace(start + 1);
    const ops = compiler.readerOf(batch.shape.ops)(start) as BatchRecord["ops"] | undefined;
    return ops?.length ? { type: "batch", ops } : undefined;
  };
  const path = spelling.dialect.record;
  if (!path?.length) return read;
  return lineReader(path, (start) => bytes[start] === QUOTE ? unquote(start, read, end) : read(start));
});

/** Each method gives the record if it is a batch: as the check would, but for its {@linkcode DirectReader.wrongOps}. */
export class DirectReader {
  /** Where in its piece the batch that {@linkcode readAt} gave ends. */
  end = 0;
  /** The ops of the last batch that have something to report, if any. They are as they were written. */
  wrongOps: ReadonlySet<unknown> | undefined;
  /** The piece of the last {@linkcode readAt}. */
  #piece = "";
  #isAscii = false;
  /** It is compiled on its first call. */
  #readBatch: Read | undefined;

  /** `ignorableKeys` are unknown ones, such as a logger's, that have had their warning. The set may grow. */
  constructor(readonly ignorableKeys: ReadonlySet<string> = new Set(), readonly spelling: Spelling = Spelling.PLAIN) {}

  /** Reads a batch where it stands in a piece of text, if that is ASCII, where bytes and characters count alike. */
  readAt(piece: string, start: number): BatchRecord | undefined {
    // Another reader may have used the buffer since, so an ASCII piece is loaded each time.
    if (this.#isAscii || piece !== this.#piece) this.#isAscii = load(piece) === piece.length;
    this.#piece = piece;
    return this.#isAscii ? this.#read(start) : undefined;
  }

  /** Reads a record that has been cut out, and that ended in `piece`, unless {@linkcode readAt} saw all of it. */
  readWhole(text: string, piece = text): BatchRecord | undefined {
    const length = this.#isAscii && piece === this.#piece ? 0 : load(text);
    const record = length > 0 ? this.#read(0) : undefined;
    return this.end === length ? record : undefined;
  }

  #read(start: number): BatchRecord | undefined {
    ignorable = this.ignorableKeys;
    ignored = wrongOps = undefined;
    firstItemAt = -1;
    const record = (this.#readBatch ??= batchReaderOf(batch, this.spelling))(start);
    this.end = end[0];
    this.wrongOps = wrongOps;
    return record as BatchRecord | undefined;
  }
}

function pastIgnorableField(start: number): number {
  const key = keys.read(start) as string;
  const colon = pastSpace(keys.end);
  if (!ignorable.has(key) || ignored?.includes(key) || bytes[colon] !== COLON) return 0;
  (ignored ??= []).push(key);
  return pastJson(colon + 1, 0);
}

function readWrongOp(start: number): unknown {
  if (pastSpace(start) === firstItemAt) return undefined;
  const stop = pastJson(start, DEEPEST_WRONG_OP);
  if (!stop || stop - start > LONGEST_WRONG_OP) return undefined;
  const text = textBetween(start, stop);
  const value = JSON.parse(text);
  if (!isObject(value) || repeatedKey(text, value)) return undefined;
  (wrongOps ??= new Set()).add(value);
  end[0] = stop;
  return value;
}
