/**
 * JSON's tokens, read from the bytes of one text. What is not plainly right is refused, never explained.
 *
 * The bytes are in one buffer that never moves, and each function takes a place and gives the next. The optimiser can
 * then keep both in registers, which it cannot do with the fields of an object.
 */
import { CODES } from "../../json/codes.ts";

const { TAB, NEWLINE, RETURN, SPACE, QUOTE, BACKSLASH, COMMA, COLON, MINUS, POINT, ZERO, LETTER_E } = CODES;
const { OPEN_OBJECT, CLOSE_OBJECT } = CODES;
/** Set in a letter it gives lower case, and in a square bracket the curly one. */
const CASE_BIT = 0x20;
const FOUR_SPACES = 0x20202020;

/** A larger batch would be held twice over. */
const LONGEST_TEXT = 1 << 24;
/** Room after the text, so that a key can be compared a word at a time. */
const PADDING = 64;
/** Up to this many digits, an integer and a power of ten are both exact in f64, and so their quotient is right. */
const EXACT_DIGITS = 15;
const I32_DIGITS = 9;
/** 1, −1, 10, −10 and so on. A branch on a coordinate's sign would be mispredicted half the time. */
const DIVISORS = Float64Array.from(
  { length: 2 * (EXACT_DIGITS + 1) },
  (_, at) => Number(`${1 - at % 2 * 2}e${at >> 1}`),
);

/** What a function gives in place of the next place. No token ends there, so a caller need only test for truth. */
const REFUSED = 0;

/** The text, then a zero that ends every loop. Pages of it that are never written cost no memory. */
const bytes = new Uint8Array(LONGEST_TEXT + PADDING);
const words = new DataView(bytes.buffer);
const room = bytes.subarray(0, LONGEST_TEXT);
/** What {@linkcode pastNumber} read. Returning it would allocate. */
const number = new Float64Array(1);
/** Take them out once. The optimiser treats a module's own constant as one, but reloads an exported one on each use. */
export const BUFFERS = { bytes, words, number };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let loaded = "";
let loadedBytes = 0;
/** Where the text that {@linkcode unquote} last wrote ends. It starts after the loaded text and its zero. */
let unquotedEnd = 0;

/** Gives the text's length in bytes, or 0 if it is too long. */
export function load(text: string): number {
  if (text === loaded) {
    // It may be an equal string, and only the very same one compares at once.
    loaded = text;
    return loadedBytes;
  }
  const { read, written } = text.length > LONGEST_TEXT ? { read: 0, written: 0 } : encoder.encodeInto(text, room);
  [loaded, loadedBytes] = read === text.length ? [text, written] : ["", 0];
  bytes[loadedBytes] = 0;
  return loadedBytes;
}

/** A copy, since a slice would keep the whole text alive. */
export function textBetween(start: number, end: number): string {
  return decoder.decode(bytes.subarray(start, end));
}

export function pastSpace(from: number): number {
  let at = from;
  // Most of an indented file is indentation.
  if (bytes[at] === NEWLINE) at++;
  while (words.getInt32(at) === FOUR_SPACES) at += 4;
  for (
    let byte;
    (byte = bytes[at]) <= SPACE && (byte === SPACE || byte === NEWLINE || byte === RETURN || byte === TAB);
  ) {
    at++;
  }
  return at;
}

export function pastNumber(from: number): number {
  const start = (bytes[from] > SPACE ? from : pastSpace(from)) | 0;
  const minusSigns = (bytes[start] ^ MINUS) - 1 >>> 31;
  const first = start + minusSigns | 0;
  let at = first;
  let whole = 0;
  let digit = 0;
  while ((digit = bytes[at] - ZERO) >>> 0 < 10) whole = Math.imul(whole, 10) + digit | 0, at = at + 1 | 0;
  const point = at;
  if (at === first || (bytes[first] === ZERO && at > (first + 1 | 0))) return REFUSED;
  let decimals = 0;
  if (digit === POINT - ZERO) {
    while ((digit = bytes[at = at + 1 | 0] - ZERO) >>> 0 < 10) whole = Math.imul(whole, 10) + digit | 0;
    if ((decimals = at - point - 1 | 0) === 0) return REFUSED;
  }
  const digits = point - first + decimals | 0;
  if ((digit + ZERO | CASE_BIT) === LETTER_E || digits > EXACT_DIGITS) return pastLong(start, at);
  number[0] = (digits > I32_DIGITS ? digitsBetween(first, at) : whole) / DIVISORS[decimals << 1 | minusSigns];
  return at;
}

/** An id in quotes. */
export function pastQuotedDigits(from: number): number {
  const start = pastSpace(from) + 1;
  let at = start;
  while ((bytes[at] - ZERO) >>> 0 < 10) at++;
  return bytes[start - 1] === QUOTE && bytes[at] === QUOTE && pastNumber(start) === at ? at + 1 : REFUSED;
}

function digitsBetween(start: number, end: number): number {
  let whole = 0;
  for (let at = start; at < end; at++) if (bytes[at] !== POINT) whole = whole * 10 + (bytes[at] - ZERO);
  return whole;
}

/** Only here can a number be too large for f64. */
function pastLong(start: number, digitsEnd: number): number {
  let at = digitsEnd;
  if ((bytes[at] | CASE_BIT) === LETTER_E) {
    at += (bytes[at + 1] - ZERO) >>> 0 < 10 || bytes[at + 1] === 0 ? 1 : 2;
    while ((bytes[at] - ZERO) >>> 0 < 10) at++;
  }
  const isInPlace = loadedBytes === loaded.length && start < loadedBytes;
  number[0] = Number(isInPlace ? loaded.slice(start, at) : textBetween(start, at));
  return (bytes[at - 1] - ZERO) >>> 0 < 10 && Number.isFinite(number[0]) ? at : REFUSED;
}

/** Where a value seems to end, if that is before `farthest`. Whoever reads it has the last word on what lies between. */
export function pastValue(start: number, farthest: number): number {
  const limit = Math.min(start > loadedBytes ? unquotedEnd : loadedBytes, farthest);
  let depth = 0;
  for (let at = start; at < limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < limit && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
      if (depth === 0) return at < limit ? at + 1 : REFUSED;
    } else if ((byte | CASE_BIT) === OPEN_OBJECT) depth++;
    else if (((byte | CASE_BIT) === CLOSE_OBJECT && depth-- === 0) || (byte === COMMA && depth === 0)) {
      return at > start ? at : REFUSED;
    }
  }
  return REFUSED;
}

/** Goes past a string, and refuses one that JSON does not allow. */
function pastString(start: number): number {
  for (let at = start + 1 | 0, byte; (byte = bytes[at]) >= SPACE; at = at + 1 | 0) {
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH && escapedAt(at = at + 1 | 0) < 0) return REFUSED;
  }
  return REFUSED;
}

/** The character that the escape after a backslash stands for, or −1. */
function escapedAt(at: number): number {
  if (bytes[at] === QUOTE) return QUOTE;
  const letter = String.fromCharCode(bytes[at]);
  if (letter !== "u") return "\\/\b\f\n\r\t"["\\/bfnrt".indexOf(letter)]?.charCodeAt(0) ?? -1;
  let code = 0;
  for (let digit = 1; digit <= 4; digit++) code = 16 * code + parseInt(String.fromCharCode(bytes[at + digit]), 16);
  return Number.isNaN(code) ? -1 : code;
}

/** Goes past any value that is JSON, with objects and lists in it at most `depth` deep. */
export function pastJson(from: number, depth: number): number {
  let at = pastSpace(from);
  const first = bytes[at];
  if (first === QUOTE) return pastString(at);
  if ((first | CASE_BIT) !== OPEN_OBJECT) return pastNumber(at) || pastWord(at);
  if (depth === 0) return REFUSED;
  // Each closing bracket's code is two after its opening one's.
  if (bytes[pastSpace(at + 1)] === first + 2) return pastSpace(at + 1) + 1;
  do {
    at = first === OPEN_OBJECT ? pastKey(at + 1) : at + 1;
    if (!at || !(at = pastJson(at, depth - 1))) return REFUSED;
  } while (bytes[at = pastSpace(at)] === COMMA);
  return bytes[at] === first + 2 ? at + 1 : REFUSED;
}

function pastWord(at: number): number {
  const word = ["null", "true", "false"].find((word) => word.charCodeAt(0) === bytes[at]) ?? "";
  for (let index = 1; index < word.length; index++) if (bytes[at + index] !== word.charCodeAt(index)) return REFUSED;
  return word ? at + word.length : REFUSED;
}

/** Goes past a key and its colon. */
export function pastKey(from: number): number {
  const start = pastSpace(from);
  const end = bytes[start] === QUOTE ? pastString(start) : REFUSED;
  return end && bytes[pastSpace(end)] === COLON ? pastSpace(end) + 1 : REFUSED;
}

/**
 * Reads the JSON that the string at `start` holds with `read`, which leaves in `end` how far it came. Then `end` is the
 * string's own end. The text is unescaped into the free part of the buffer, so that the same readers serve.
 */
export function unquote(start: number, read: (at: number) => unknown, end: Int32Array): unknown {
  if (start > loadedBytes || 2 * loadedBytes >= LONGEST_TEXT) return undefined;
  let at = start + 1 | 0;
  let to = loadedBytes + 1 | 0;
  for (let byte; (byte = bytes[at]) !== QUOTE; at = at + 1 | 0, to = to + 1 | 0) {
    if (byte === BACKSLASH) {
      if ((byte = bytes[at = at + 1 | 0]) !== QUOTE) {
        if ((byte = escapedAt(at)) <= 0 || byte > 0x7f) return undefined;
        if (String.fromCharCode(bytes[at]) === "u") at = at + 4 | 0;
      }
    } else if (byte < SPACE) return undefined;
    bytes[to] = byte;
  }
  bytes[unquotedEnd = to] = 0;
  const first = pastSpace(loadedBytes + 1);
  const value = (bytes[first] | CASE_BIT) === OPEN_OBJECT ? read(first) : undefined;
  if (value === undefined || pastSpace(end[0]) !== to) return undefined;
  end[0] = at + 1;
  return value;
}

/** From a key of an object to the next one, if that is before `limit`. */
export function nextKey(key: number, limit: number): number {
  const colon = pastSpace(pastValue(key, limit));
  const comma = colon > key && bytes[colon] === COLON ? pastSpace(pastValue(pastSpace(colon + 1), limit)) : REFUSED;
  return comma > colon && bytes[comma] === COMMA ? pastSpace(comma + 1) : REFUSED;
}
