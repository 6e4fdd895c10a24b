/**
 * Cuts text into records, in any of a file's forms, and finds its feet again after one that cannot be read.
 *
 * A batch is usually read where it stands. Of the rest it only finds where they end, for `JSON.parse`. A line that
 * looks whole is simply tried, which is all that JSON Lines needs. Any other record is delimited by an {@linkcode Extent} first.
 */
import { recordTypeOf } from "../../check/find_record.ts";
import { CODES } from "../../json/codes.ts";
import type { Position } from "../../../base/finding.ts";
import type { DirectReader } from "../direct/direct_reader.ts";
import { Cursor } from "./cursor.ts";
import { Extent, type Stop } from "./extent.ts";
import { Skip } from "./skip.ts";
import type { Damage, Span } from "./span.ts";

/**
 * What may come next between records. Once a list is damaged it is `loose`: its commas and its end are let pass, so
 * that one error is reported once.
 */
type Expecting = "record" | "first-item" | "item" | "comma" | "loose";

/** What the scanner must know of how records are written. */
export interface Grammar {
  /** An array that starts with an op is a batch, and any other is a list of records. */
  isOp(value: unknown): boolean;
  /** It is offered each record ahead of `JSON.parse`. */
  readonly direct?: DirectReader;
}

const { TAB, NEWLINE, RETURN, SPACE } = CODES;
const BYTE_ORDER_MARK = 0xfeff;
const RECORD_SEPARATOR = 0x1e;
// Not the bracket of a logger's "[INFO]" or "[12:00:00]".
const OPENER = /\{|\[[ \t\r]*(?:[{["\]\n]|$|null|-?\d+,)/y;
const SCALAR = /(?:"(?:[^"\\\n]|\\.){0,4096}"|-?\d[\d.eE+-]*|true|false|null)(?=[ \t\r]*(?:[,\]\n]|$))/y;
/** An array whose first item is longer than this is judged by its keys, so as not to parse the item twice. */
const LONGEST_PARSED_ITEM = 1 << 16;

export class Scanner {
  readonly #cursor = new Cursor();
  #ended = false;
  #expecting: Expecting = "record";
  /** The list's latest `[` or comma. */
  #listMark: Position = { line: 1, column: 1 };
  /** The last line on which anything started. */
  #usedLine = 0;
  #extent?: Extent;
  #skip?: Skip;

  /** A header may change the `grammar` between two records. */
  constructor(public grammar: Grammar) {}

  /** Takes the next piece of text, once {@linkcode next} has run out. */
  feed(text: string): void {
    this.#cursor.load(text);
  }

  /** Says that no more text will come. */
  end(): void {
    this.#ended = true;
  }

  /** The next record, or stretch that is none. Nothing when more text is needed, or all is read. */
  next(): Span | undefined {
    const cursor = this.#cursor;
    while (true) {
      if (this.#skip) {
        const span = this.#skip.advance(cursor, this.#ended);
        if (span) this.#skip = undefined;
        return span;
      }
      let span: Span | undefined;
      if (this.#extent) {
        const stop = this.#extent.scan(cursor);
        if (stop === "needs-more" && !this.#ended && !this.#extent.mayBeList) return undefined;
        if (stop === "needs-more" && !this.#ended && this.#extent.bytes <= LONGEST_PARSED_ITEM) return undefined;
        span = this.#settle(this.#extent, stop);
      } else if (this.#passSpace()) span = this.#start();
      else return this.#ended ? this.#unclosedList() : undefined;
      if (span) return span;
    }
  }

  #passSpace(): boolean {
    const cursor = this.#cursor;
    for (; cursor.at < cursor.text.length; cursor.at++) {
      const code = cursor.text.charCodeAt(cursor.at);
      if (code === NEWLINE) cursor.startLine(cursor.at + 1);
      else if (code === BYTE_ORDER_MARK) cursor.lineStart++;
      else if (code !== SPACE && code !== RETURN && code !== TAB && code !== RECORD_SEPARATOR) return true;
    }
    return false;
  }

  /** Reads, or starts to read, what stands at the cursor. */
  #start(): Span | undefined {
    const cursor = this.#cursor;
    const position = cursor.position();
    const first = cursor.text[cursor.at];
    const expecting = this.#expecting;
    if (first === "," || (first === "]" && expecting !== "record")) return this.#punctuation(first, position);
    const opens = first === "{" || cursor.match(OPENER) >= 0;
    if (expecting === "comma" && opens) {
      this.#expecting = "loose";
      return { position, text: first, damage: "missing-comma", lastLine: position.line };
    }
    const inList = expecting !== "record" && expecting !== "loose";
    if (inList) this.#expecting = "comma";
    const startsLine = this.#usedLine !== position.line;
    const indentation = startsLine ? position.column - 1 : 0;
    this.#usedLine = position.line;
    if (opens) {
      const span = this.#batchInPlace(position) ?? (startsLine ? this.#wholeLine(position, inList) : undefined);
      if (!span) this.#extent = new Extent(position, indentation, first === "[" && !inList);
      return span;
    }
    const length = cursor.match(SCALAR);
    if (length >= 0) return this.#parsed(position, cursor.text.slice(cursor.at, cursor.at += length), position.line);
    this.#startSkip(new Skip(position, indentation, "not-a-record"));
  }

  #punctuation(mark: "," | "]", position: Position): Span | undefined {
    const expecting = this.#expecting;
    const comma = mark === "," ? position : this.#listMark;
    this.#cursor.at++;
    if (mark === "]") this.#expecting = "record";
    else if (expecting === "comma") [this.#expecting, this.#listMark] = ["item", position];
    const isStray = mark === "]" ? expecting === "item" : expecting !== "comma" && expecting !== "loose";
    if (!isStray) return undefined;
    return {
      position: comma,
      text: ",",
      damage: mark === "]" ? "trailing-comma" : "stray-comma",
      lastLine: comma.line,
    };
  }

  #batchInPlace(position: Position): Span | undefined {
    const cursor = this.#cursor;
    const value = this.grammar.direct?.readAt(cursor.text, cursor.at);
    return value && this.#directSpan(position, cursor.takeUpTo(this.grammar.direct!.end), value, cursor.line);
  }

  #directSpan(position: Position, text: string, value: unknown, lastLine: number): Span {
    return { position, text, value, lastLine, isDirect: true, wrongOps: this.grammar.direct!.wrongOps };
  }

  #wholeLine(position: Position, inList: boolean): Span | undefined {
    const cursor = this.#cursor;
    let end = cursor.text.indexOf("\n", cursor.at);
    if (end < 0 && !this.#ended) return undefined;
    if (end < 0) end = cursor.text.length;
    while (cursor.text.charCodeAt(end - 1) <= SPACE) end--;
    if (cursor.text[end - 1] === ",") end--;
    if (cursor.text.charCodeAt(end - 1) !== cursor.text.charCodeAt(cursor.at) + 2) return undefined;
    const span = this.#parsed(position, cursor.text.slice(cursor.at, end), position.line);
    if (span.damage || (!inList && Array.isArray(span.value) && !this.grammar.isOp(span.value[0]))) return undefined;
    cursor.at = end;
    return span;
  }

  /** Acts on where the scan of a record stopped. */
  #settle(extent: Extent, stop: Stop): Span | undefined {
    const cursor = this.#cursor;
    const { position, text, over } = extent;
    if (extent.mayBeList) {
      extent.mayBeList = false;
      if (isList(text, stop, this.#ended, this.grammar)) {
        cursor.rewind(position, text);
        cursor.at++;
        [this.#extent, this.#expecting, this.#listMark] = [undefined, "first-item", position];
        return undefined;
      }
      if (stop === "first-item" || (stop === "needs-more" && !this.#ended)) return undefined;
    }
    this.#extent = undefined;
    const damage: Damage = over ?? "unbalanced";
    if (stop === "closed") {
      return over ? { position, text, damage, lastLine: cursor.line } : this.#parsed(position, text, cursor.line);
    }
    if (!over) cursor.rewind(position, text);
    this.#startSkip(new Skip(position, extent.indentation, damage, text));
  }

  #parsed(position: Position, text: string, lastLine: number): Span {
    const batch = this.grammar.direct?.readWhole(text, this.#cursor.text);
    if (batch) return this.#directSpan(position, text, batch, lastLine);
    try {
      return { position, text, value: JSON.parse(text), lastLine };
    } catch {
      return { position, text, damage: "not-json", lastLine };
    }
  }

  #startSkip(skip: Skip): void {
    this.#skip = skip;
    if (this.#expecting !== "record") this.#expecting = "loose";
  }

  #unclosedList(): Span | undefined {
    if (this.#expecting === "record" || this.#expecting === "loose") return undefined;
    this.#expecting = "record";
    const position = this.#cursor.position();
    return { position, text: "", damage: "unclosed-list", lastLine: position.line };
  }
}

/** Whether an array, of which `head` has been scanned, is a list of records rather than one batch. */
function isList(head: string, stop: Stop, isAtEnd: boolean, { isOp }: Grammar): boolean {
  if (head.length <= LONGEST_PARSED_ITEM) {
    try {
      return !isOp(JSON.parse(stop === "closed" ? head : `${head}]`)[0]);
    } catch {
      // The first item is damaged, so its keys must tell.
    }
  }
  const [, firstKey = ""] = /^\[\s*\{\s*"(\w+)"/.exec(head) ?? [];
  if (isOp(firstKey)) return false;
  const [, telling, tag] = /"(op|ops|type|owner|camera)"\s*:(?:\s*"(\w+)")?/.exec(head) ?? [];
  if (/^\[\s*[[/]/.test(head) || recordTypeOf(firstKey) !== undefined) return true;
  return telling
    ? telling !== "op" && !(telling === "type" && isOp(tag))
    : stop === "unbalanced" || (stop === "needs-more" && isAtEnd);
}
