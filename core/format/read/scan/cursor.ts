import type { Position } from "../../../base/finding.ts";

// A line that starts a record is no deeper than the record before it and starts no op, or else names its type first.
const OPENS_RECORD = /\{(?![ \t]*"op"[ \t]*:)(?:[ \t]*["}\r\n]|$)|\[[ \t]*(?:\{|"|\[[ \t]*[{"]|[\r\n]|$)/y;
const OPENS_NAMED_RECORD = /\{[ \t]*"(?:type|owner|ops)"/y;
const INDENTATION = /[ \t\ufeff]*/y;

/** A place in the piece of text that is being read, and its place in the file. */
export class Cursor {
  text = "";
  at = 0;
  line = 1;
  /** Where in `text` the line starts: below 0 if it started in an earlier piece. */
  lineStart = 0;

  /** Moves on to the next piece, once this one is read to its end. */
  load(text: string): void {
    this.lineStart -= this.text.length;
    this.text = text;
    this.at = 0;
  }

  position(): Position {
    return { line: this.line, column: this.at - this.lineStart + 1 };
  }

  /** Goes back to `position`, from where `read` is all the text up to here. */
  rewind(position: Position, read: string): void {
    if (read.length > this.at) {
      this.text = read + this.text.slice(this.at);
      this.at = 0;
    } else this.at -= read.length;
    this.line = position.line;
    this.lineStart = this.at - (position.column - 1);
  }

  /** Moves on to `end`, and gives the text that it passed. */
  takeUpTo(end: number): string {
    const passed = this.text.slice(this.at, end);
    for (let next = 0; (next = passed.indexOf("\n", next) + 1) > 0;) this.startLine(this.at + next);
    this.at = end;
    return passed;
  }

  /** Notes that a line starts at `at`. */
  startLine(at: number): void {
    this.line++;
    this.lineStart = at;
  }

  /** The length of what a sticky pattern matches at `at`, or −1. */
  match(pattern: RegExp, at: number = this.at): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex - at : -1;
  }

  /** Whether the line that begins at `at` starts a record, in a file whose records have this indentation. */
  startsRecord(at: number, indentation: number): boolean {
    const indent = this.match(INDENTATION, at);
    const depth = this.text[at] === "\ufeff" ? indent - 1 : indent;
    return this.match(depth <= indentation ? OPENS_RECORD : OPENS_NAMED_RECORD, at + indent) >= 0;
  }
}
