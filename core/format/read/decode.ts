/** Bytes to pieces of text that end where a line does, so that the scanner can look ahead to the end of any line. */
import { joinBytes } from "../../base/join_bytes.ts";

/** Stands for bytes that are not UTF-8. JSON allows it nowhere, so a record that holds any cannot be read. */
export const NOT_UTF8 = "\x1a";

const NEWLINE = 0x0a;
/** A longer line is passed on in parts, so that a file on one line is streamed too. */
const LONGEST_WHOLE_LINE = 1 << 20;

const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
const strict = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

export class LineDecoder {
  #held: Uint8Array[] = [];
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
    const held = this.#release();
    let lastCharacter = held.length - 1;
    while (lastCharacter > held.length - 4 && held[lastCharacter] >> 6 === 0b10) lastCharacter--;
    this.#hold(held.subarray(lastCharacter));
    yield decode(held.subarray(0, lastCharacter));
  }

  /** The text of a last line that has no end. */
  flush(): string {
    return decode(this.#release());
  }

  #hold(bytes: Uint8Array): void {
    this.#held.push(new Uint8Array(bytes));
    this.#heldLength += bytes.length;
  }

  #release(): Uint8Array {
    this.#heldLength = 0;
    return joinBytes(this.#held.splice(0));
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
