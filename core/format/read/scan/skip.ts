import type { Position } from "../../../base/finding.ts";
import type { Cursor } from "./cursor.ts";
import { type Damage, isLimit, type Span } from "./span.ts";

/** How much is kept, to show, beyond the point at which reading failed. */
const CONTEXT_LENGTH = 200;
const BLANK_LINE = /[ \t\r]*(?:\n|$)/y;

/** Passes over what cannot be read, up to the next line that starts a record. */
export class Skip {
  #text: string;
  readonly #longestText: number;
  #lastLine: number;

  /** `scanned` is what was read before it failed. The cursor is back at its start, unless it passed a limit. */
  constructor(readonly position: Position, readonly indentation: number, readonly damage: Damage, scanned = "") {
    const isOverLimit = isLimit(damage);
    this.#text = isOverLimit ? scanned : "";
    this.#longestText = isOverLimit ? 0 : scanned.length + CONTEXT_LENGTH;
    this.#lastLine = position.line;
  }

  /** Moves the cursor on. Gives the stretch once its end is known. */
  advance(cursor: Cursor, isLastPiece: boolean): Span | undefined {
    const { text, at: start } = cursor;
    const { position, indentation } = this;
    while (cursor.at < text.length) {
      const isLater = cursor.at === cursor.lineStart && cursor.line > position.line;
      if (isLater && cursor.startsRecord(cursor.at, indentation)) break;
      if (cursor.match(BLANK_LINE) < 0) this.#lastLine = cursor.line;
      const next = text.indexOf("\n", cursor.at) + 1;
      cursor.at = next || text.length;
      if (next) cursor.startLine(next);
    }
    const room = Math.max(0, this.#longestText - this.#text.length);
    this.#text += text.slice(start, Math.min(cursor.at, start + room));
    const atEnd = cursor.at === text.length;
    if (atEnd && !isLastPiece) return undefined;
    const damage = atEnd && this.damage === "unbalanced" ? "cut-off" : this.damage;
    return { position, text: this.#text.trimEnd(), damage, lastLine: Math.max(this.#lastLine, position.line) };
  }
}
