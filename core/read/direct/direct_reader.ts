/**
 * Reads a faultless batch straight from its text, parsing and checking in one pass.
 *
 * A log is nearly all ops, and `JSON.parse` followed by the check spends most of its time finding out what the schema
 * already says: which keys come, and that a list holds three numbers. So the batch's schema is compiled into a reader. It
 * only ever says that a batch is faultless. Anything else takes the usual way, which has the last word.
 */
import { batch, type BatchRecord } from "../../format/batch.ts";
import { readerOf, recordReader } from "./compile.ts";
import { Memo } from "./memo.ts";
import { end, type Read } from "./source.ts";
import { BUFFERS, load, LONGEST_TEXT, pastNumber, pastSpace } from "./tokens.ts";

const { bytes } = BUFFERS;
const [OPEN_LIST, COLON] = [..."[:"].map((mark) => mark.charCodeAt(0));
/** Each miss in a row doubles the texts that are then left alone, up to this: a file may never suit this reader. */
const LONGEST_REST = 64;

const otherKeys = new Memo((key) => typeof key === "string" && !(key in batch.shape) ? key : undefined);
const scalars = new Memo((value) => typeof value === "object" && value !== null ? undefined : value);
/** The keys that may be passed over in the batch at hand, and those that have been. */
let ignorable: ReadonlySet<string>;
let ignored: string[] | undefined;

let readRecord: Read | undefined;

export class DirectReader {
  #rest = 0;
  #nextRest = 0;
  /** The last piece whose records had to be loaded one by one. */
  #notAscii = "";

  /** `ignorableKeys` are unknown ones, such as a logger's, that have had their warning. The set may grow. */
  constructor(readonly ignorableKeys: ReadonlySet<string> = new Set()) {}

  /**
   * The record as the check would give it, if it is a batch with nothing to report. Where `text` was cut from a `piece`
   * at `start`, that is loaded once for all its records.
   */
  read(text: string, piece = text, start = 0): BatchRecord | undefined {
    if (piece.length > LONGEST_TEXT || (text[0] === "{" && !text.includes('"ops"')) || this.#rest-- > 0) {
      return undefined;
    }
    ignorable = this.ignorableKeys;
    ignored = undefined;
    const isInPiece = piece !== this.#notAscii && load(piece);
    if (!isInPiece) this.#notAscii = piece;
    const record = isInPiece || load(text) ? readBatch(isInPiece ? start : 0, text.length) : undefined;
    this.#rest = record ? 0 : this.#nextRest;
    this.#nextRest = record ? 0 : Math.min(LONGEST_REST, 2 * this.#nextRest + 1);
    return record;
  }
}

function readBatch(start: number, length: number): BatchRecord | undefined {
  if (bytes[start] === OPEN_LIST) {
    const ops = readerOf(batch.shape.ops)(start) as BatchRecord["ops"] | undefined;
    return ops?.length && end[0] === start + length ? { type: "batch", ops } : undefined;
  }
  const record = (readRecord ??= recordReader(batch, "type", pastIgnorableField))(start);
  return end[0] === start + length ? record as BatchRecord | undefined : undefined;
}

function pastIgnorableField(start: number): number {
  const key = otherKeys.read(start) as string;
  const colon = pastSpace(otherKeys.end);
  if (!ignorable.has(key) || ignored?.includes(key) || bytes[colon] !== COLON) return 0;
  (ignored ??= []).push(key);
  return pastNumber(colon + 1) || (scalars.read(colon + 1) === undefined ? 0 : scalars.end);
}
