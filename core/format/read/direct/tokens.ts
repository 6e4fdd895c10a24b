/**
 * JSON's tokens, read from the bytes of one text. What is not plainly right is refused, never explained.
 *
 * The bytes are in one buffer that never moves, and each function takes a place and gives the next. The optimiser can
 * then keep both in registers, which it cannot do with the fields of an object.
 */

const [QUOTE, BACKSLASH, COMMA, COLON, MINUS, POINT, ZERO] = [...'"\\,:-.0'].map((mark) => mark.charCodeAt(0));
const [OPEN_OBJECT, CLOSE_OBJECT, LETTER_E] = [..."{}e"].map((mark) => mark.charCodeAt(0));
/** Set in a letter it gives lower case, and in a square bracket the curly one. */
const CASE_BIT = 0x20;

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
const room = bytes.subarray(0, LONGEST_TEXT);
/** What {@linkcode pastNumber} read. Returning it would allocate. */
const number = new Float64Array(1);
/** Take them out once. The optimiser treats a module's own constant as one, but reloads an exported one on each use. */
export const BUFFERS = { bytes, words: new DataView(bytes.buffer), number };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let loaded = "";
let loadedBytes = 0;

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
  for (let byte; (byte = bytes[at]) <= 0x20 && (byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09);) {
    at++;
  }
  return at;
}

export function pastNumber(from: number): number {
  const start = (bytes[from] > 0x20 ? from : pastSpace(from)) | 0;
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
  number[0] = Number(loadedBytes === loaded.length ? loaded.slice(start, at) : textBetween(start, at));
  return (bytes[at - 1] - ZERO) >>> 0 < 10 && Number.isFinite(number[0]) ? at : REFUSED;
}

/** Where a value seems to end, if that is before `farthest`. Whoever reads it has the last word on what lies between. */
export function pastValue(start: number, farthest: number): number {
  const limit = Math.min(loadedBytes, farthest);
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

/** From a key of an object to the next one, if that is before `limit`. */
export function nextKey(key: number, limit: number): number {
  const colon = pastSpace(pastValue(key, limit));
  const comma = colon > key && bytes[colon] === COLON ? pastSpace(pastValue(pastSpace(colon + 1), limit)) : REFUSED;
  return comma > colon && bytes[comma] === COMMA ? pastSpace(comma + 1) : REFUSED;
}
