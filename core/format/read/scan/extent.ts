/** Finds where one record ends, over any number of pieces of text, by its brackets and quotes alone. */
import { MAX_NESTING, past } from "../../json/text.ts";
import { CODES } from "../../json/codes.ts";
import type { Position } from "../../../base/finding.ts";
import { itemLimits, MAX_RECORD_BYTES } from "../../limits.ts";
import type { Cursor } from "./cursor.ts";
import type { Limit } from "./span.ts";

/** Why a scan stopped. `first-item` is reported only while {@linkcode Extent.mayBeList} is set. */
export type Stop = "needs-more" | "closed" | "unbalanced" | "first-item";

const { NEWLINE, SPACE, QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT } = CODES;
/** What is kept of a record past a limit, to show and to tell its type from. */
const HEAD_LENGTH = 200;
/** Past this length a string is most likely a picture, and a pattern passes over it faster than a loop does. */
const LONG_STRING = 64;
const BASE64 = /[\w+/]*/y;

export class Extent {
  /** The limit that the record has passed. Its text is then no longer kept, and the scan only looks for its end. */
  over?: Limit;
  bytes = 0;
  #text = "";
  /** Kept apart, since slicing the text would first join all its pieces. */
  #head = "";
  #depth = 0;
  readonly #closers: number[] = [];
  #lists = 0;
  #objects = 0;
  #commas = 0;
  #inString = false;
  #escaped = false;
  #previous = 0;
  /** A line within has looked like the start of a record, where a value could stand. */
  #mayHaveSwallowed = false;

  /** `mayBeList` is set for an array until its first item tells a batch from a list of records. */
  constructor(readonly position: Position, readonly indentation: number, public mayBeList: boolean) {}

  /** All that was scanned or, past a limit, the start of it. */
  get text(): string {
    return this.#text;
  }

  /** Moves the cursor on, to the record's end if it is in this piece. */
  scan(cursor: Cursor): Stop {
    const start = cursor.at;
    const stop = this.#advance(cursor);
    this.bytes += cursor.at - start;
    const scanned = cursor.text.slice(start, cursor.at);
    this.#head += scanned.slice(0, HEAD_LENGTH - this.#head.length);
    if (!this.over && this.bytes > MAX_RECORD_BYTES && !(this.#mayHaveSwallowed && stop !== "closed")) {
      this.over = "size";
    }
    this.#text = this.over ? this.#head : this.#text + scanned;
    return !this.over && this.bytes > MAX_RECORD_BYTES ? "unbalanced" : stop;
  }

  #advance(cursor: Cursor): Stop {
    const { text } = cursor;
    const { lists, objects, values } = itemLimits;
    const closers = this.#closers;
    let { at } = cursor;
    let depth = this.#depth;
    let previous = this.#previous;
    let stop: Stop = "needs-more";
    if (this.#inString) at = this.#passString(text, at);
    else if (depth > 0 && at === cursor.lineStart && this.#isInterrupted(cursor, at, depth, previous)) {
      return "unbalanced";
    }
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) {
        if (code === NEWLINE) {
          if (this.#inString) stop = "unbalanced";
          else {
            cursor.startLine(++at);
            if (at === text.length || !this.#isInterrupted(cursor, at, depth, previous)) continue;
            stop = "unbalanced";
          }
          break;
        }
        at++;
        continue;
      }
      if (code === QUOTE) at = this.#passString(text, at + 1);
      else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (depth < MAX_NESTING) {
          closers[depth] = code + 2;
          if (code === OPEN_LIST ? ++this.#lists > lists : ++this.#objects > objects) this.over ??= "items";
        } else if (this.mayBeList || (this.#mayHaveSwallowed && !this.over)) {
          stop = this.mayBeList ? "first-item" : "unbalanced";
          break;
        } else this.over ??= "depth";
        depth++;
        at++;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        at++;
        if (--depth < MAX_NESTING && closers[depth] !== code) stop = "unbalanced";
        else if (depth === 0) stop = "closed";
        if (stop !== "needs-more") break;
      } else if (code === COMMA && depth === 1 && this.mayBeList) {
        stop = "first-item";
        break;
      } else {
        if (code === COMMA && ++this.#commas > values) this.over ??= "items";
        at++;
      }
      previous = code;
    }
    cursor.at = at;
    this.#depth = depth;
    this.#previous = previous;
    return stop;
  }

  /** Goes past a string's closing quote. It stops short, still in the string, at the end of the line or the piece. */
  #passString(text: string, from: number): number {
    let at = from;
    let escaped = this.#escaped;
    for (; at < text.length; at++) {
      if (at - from === LONG_STRING && !escaped && (at = past(BASE64, text, at)) === text.length) break;
      const code = text.charCodeAt(at);
      if (code === NEWLINE) break;
      if (code > 0x7f) this.bytes += code > 0x7ff && (code & 0xf800) !== 0xd800 ? 2 : 1;
      if (escaped) escaped = false;
      else if (code === BACKSLASH) escaped = true;
      else if (code === QUOTE) {
        this.#inString = this.#escaped = false;
        return at + 1;
      }
    }
    this.#inString = true;
    this.#escaped = escaped;
    return at;
  }

  /** Whether the line at `at` starts a new record. Where JSON allows a value, only what follows can tell. */
  #isInterrupted(cursor: Cursor, at: number, depth: number, previous: number): boolean {
    if (!cursor.startsRecord(at, this.indentation)) return false;
    if (this.over) return true;
    const inList = this.#closers[depth - 1] === CLOSE_LIST;
    if (inList ? previous !== OPEN_LIST && previous !== COMMA : previous !== COLON) return true;
    this.#mayHaveSwallowed = true;
    return false;
  }
}
