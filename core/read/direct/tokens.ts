/** JSON's tokens, read from the bytes of one ASCII text. What is not plainly right is refused, never explained. */
import { repeatedKey } from "../locate.ts";

const [QUOTE, BACKSLASH, COMMA, MINUS, POINT, ZERO] = [...'"\\,-.0'].map((character) => character.charCodeAt(0));
const [OPEN_OBJECT, CLOSE_OBJECT, LETTER_E] = [..."{}e"].map((character) => character.charCodeAt(0));
/** Set in a letter it gives lower case, and in a square bracket the curly one. */
const CASE_BIT = 0x20;

/** Zeros after the text, so that a key can be compared a word at a time and every loop ends by itself. */
const PADDING = 64;
/** Up to this many digits, an integer and a power of ten are both exact in f64, and so their quotient is right. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const LONGEST_REMEMBERED = 128;
const MEMO_SLOTS = 512;

const encoder = new TextEncoder();

/** What short values came to, by their text. Names and colours repeat, so each is parsed and checked about once. */
export class Memo {
  readonly texts: string[] = Array(MEMO_SLOTS).fill("");
  readonly results: unknown[] = Array(MEMO_SLOTS).fill(undefined);

  /** `resolve` gives nothing for a value that it refuses. What it gives is shared, and must never change. */
  constructor(readonly resolve: (value: unknown) => unknown) {}
}

export class Tokens {
  bytes = new Uint8Array(1 << 16);
  words = new DataView(this.bytes.buffer);
  at = 0;
  /** What {@linkcode readNumber} read. Returning it would allocate. */
  number = NaN;
  #text = "";

  /** False unless the text is ASCII, where bytes and characters count alike. */
  load(text: string): boolean {
    if (text.length + PADDING > this.bytes.length) {
      this.bytes = new Uint8Array(2 * text.length + PADDING);
      this.words = new DataView(this.bytes.buffer);
    }
    const { read, written } = encoder.encodeInto(text, this.bytes);
    this.bytes[text.length] = 0;
    this.#text = text;
    this.at = 0;
    return read === text.length && written === read;
  }

  /** The next byte that is not white space. */
  peek(): number {
    const { bytes } = this;
    let byte = bytes[this.at];
    while (byte <= 0x20 && (byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09)) byte = bytes[++this.at];
    return byte;
  }

  take(byte: number): boolean {
    if (this.bytes[this.at] !== byte && (this.bytes[this.at] > 0x20 || this.peek() !== byte)) return false;
    this.at++;
    return true;
  }

  isAtEnd(): boolean {
    return this.peek() === 0 && this.at === this.#text.length;
  }

  readNumber(): boolean {
    const { bytes } = this;
    const isNegative = this.peek() === MINUS;
    const start = this.at;
    const first = isNegative ? start + 1 : start;
    let at = first;
    let whole = 0;
    let digit = 0;
    while ((digit = bytes[at] - ZERO) >>> 0 < 10) whole = whole * 10 + digit, at++;
    const point = at;
    if (at === first || (bytes[first] === ZERO && at > first + 1)) return false;
    if (digit + ZERO === POINT) {
      while ((digit = bytes[++at] - ZERO) >>> 0 < 10) whole = whole * 10 + digit;
      if (at === point + 1) return false;
    }
    const decimals = at > point ? at - point - 1 : 0;
    this.at = at;
    if ((digit + ZERO | CASE_BIT) === LETTER_E || point - first + decimals > EXACT_DIGITS) return this.#readLong(start);
    this.number = (isNegative ? -whole : whole) / POWERS_OF_TEN[decimals];
    return true;
  }

  /** What the memo makes of the next value, or nothing if that is long, not JSON, or refused. */
  readShort({ texts, results, resolve }: Memo): unknown {
    this.peek();
    const { bytes, at: start } = this;
    const end = this.#endOfShort(start);
    if (end <= start) return undefined;
    this.at = end;
    let hash = 0;
    for (let at = start; at < end; at++) hash = hash * 31 + bytes[at] | 0;
    const slot = hash & MEMO_SLOTS - 1;
    const known = texts[slot];
    let isKnown = known.length === end - start;
    for (let at = start; isKnown && at < end; at++) isKnown = known.charCodeAt(at - start) === bytes[at];
    if (isKnown) return results[slot];
    // A copy, since a slice would keep the whole text alive.
    texts[slot] = String.fromCharCode.apply(null, bytes.subarray(start, end) as unknown as number[]);
    try {
      const value = JSON.parse(texts[slot]);
      return results[slot] = repeatedKey(texts[slot], value) ? undefined : resolve(value);
    } catch {
      return results[slot] = undefined;
    }
  }

  #readLong(start: number): boolean {
    const { bytes } = this;
    if ((bytes[this.at] | CASE_BIT) === LETTER_E) {
      this.at += (bytes[this.at + 1] - ZERO) >>> 0 < 10 || bytes[this.at + 1] === 0 ? 1 : 2;
      while ((bytes[this.at] - ZERO) >>> 0 < 10) this.at++;
    }
    this.number = Number(this.#text.slice(start, this.at));
    return (bytes[this.at - 1] - ZERO) >>> 0 < 10 && !Number.isNaN(this.number);
  }

  /** Where a value seems to end, or −1. `JSON.parse` has the last word on what lies between. */
  #endOfShort(start: number): number {
    const { bytes } = this;
    const limit = Math.min(this.#text.length, start + LONGEST_REMEMBERED);
    let depth = 0;
    for (let at = start; at < limit; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        while (++at < limit && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
        if (depth === 0) return at < limit ? at + 1 : -1;
      } else if ((byte | CASE_BIT) === OPEN_OBJECT) depth++;
      else if (((byte | CASE_BIT) === CLOSE_OBJECT && depth-- === 0) || (byte === COMMA && depth === 0)) return at;
    }
    return -1;
  }
}
