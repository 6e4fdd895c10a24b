/** Bytes to pieces of text that end where a line does, so that the scanner can look ahead to the end of any line. */

/** Stands for bytes that are not UTF-8. JSON allows it nowhere, so a record that holds any cannot be read. */
export const NOT_UTF8 = "\x1a";

const NEWLINE = 0x0a;
/** A longer line is passed on in parts, so that a file on one line is streamed too. */
const LONGEST_WHOLE_LINE = 1 << 20;

const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
const strict = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

export class LineDecoder {
  #held = new Uint8Array(1 << 12);
  #heldLength = 0;

  /** The text that is complete once these bytes have come. They are copied if they must be kept. */
  *push(bytes: Uint8Array): Generator<string> {
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const start = this.#heldLength > 0 ? bytes.indexOf(NEWLINE) + 1 : 0;
      if (start > 0) {
        this.#hold(bytes.subarray(0, start));
        yield this.flush();
      }
      if (end > start) yield decode(bytes.subarray(start, end));
    }
    this.#hold(bytes.subarray(end));
    if (this.#heldLength <= LONGEST_WHOLE_LINE) return;
    let lastCharacter = this.#heldLength - 1;
    while (lastCharacter > this.#heldLength - 4 && this.#held[lastCharacter] >> 6 === 0b10) lastCharacter--;
    yield this.#release(lastCharacter);
  }

  /** The text of a last line that has no end. */
  flush(): string {
    return this.#release(this.#heldLength);
  }

  #hold(bytes: Uint8Array): void {
    const length = this.#heldLength + bytes.length;
    if (length > this.#held.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#held);
      this.#held = larger;
    }
    this.#held.set(bytes, this.#heldLength);
    this.#heldLength = length;
  }

  #release(length: number): string {
    const text = decode(this.#held.subarray(0, length));
    this.#held.copyWithin(0, length, this.#heldLength);
    this.#heldLength -= length;
    return text;
  }
}

function decode(bytes: Uint8Array): string {
  const text = lenient.decode(bytes);
  try {
    return text.includes("\ufffd") ? strict.decode(bytes) : text;
  } catch {
    return text.replaceAll("\ufffd", NOT_UTF8);
  }
}
