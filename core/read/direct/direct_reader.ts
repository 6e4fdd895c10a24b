/**
 * Reads a faultless batch straight from its text, parsing and checking in one pass.
 *
 * A log is nearly all ops, and `JSON.parse` followed by the check spends most of its time finding out what the schema
 * already says: which keys come, and that a list holds three numbers. So the ops' schema is compiled into a reader. It
 * only ever says that a batch is faultless. Anything else takes the usual way, which has the last word.
 */
import { batch } from "../../format/batch.ts";
import { compileReader } from "./compile.ts";
import { Memo, Tokens } from "./tokens.ts";

const [OPEN_LIST, OPEN_OBJECT, CLOSE_OBJECT, COLON, COMMA] = [..."[{}:,"].map((character) => character.charCodeAt(0));
/** A larger batch would be held twice over. */
const LONGEST_TEXT = 1 << 24;
/** Each miss in a row doubles the texts that are then left alone, up to this: a file may never suit this reader. */
const LONGEST_REST = 64;

const tokens = new Tokens();
const readOps = compileReader(batch.shape.ops, tokens);
const keys = new Memo((key) => typeof key === "string" && key !== "__proto__" ? key : undefined);
const values = new Memo((value) => typeof value === "object" && value !== null ? undefined : value);

export class DirectReader {
  #rest = 0;
  #nextRest = 0;

  /** The record as `JSON.parse` would give it, if it is a batch whose ops need no check. They are already folded. */
  read(text: string): Record<string, unknown> | undefined {
    if (text.length > LONGEST_TEXT || (text[0] === "{" && !text.includes('"ops"')) || this.#rest-- > 0) {
      return undefined;
    }
    const fields = tokens.load(text) ? readBatch() : undefined;
    const isRead = fields?.ops !== undefined && tokens.isAtEnd();
    this.#rest = isRead ? 0 : this.#nextRest;
    this.#nextRest = isRead ? 0 : Math.min(LONGEST_REST, 2 * this.#nextRest + 1);
    return isRead ? fields : undefined;
  }
}

function readBatch(): Record<string, unknown> | undefined {
  if (tokens.peek() === OPEN_LIST) {
    const ops = readOps() as unknown[] | undefined;
    return ops?.length ? { type: "batch", ops } : undefined;
  }
  if (!tokens.take(OPEN_OBJECT)) return undefined;
  const fields: Record<string, unknown> = {};
  do {
    const key = tokens.readShort(keys) as string | undefined;
    if (key === undefined || fields[key] !== undefined || !tokens.take(COLON)) return undefined;
    if ((fields[key] = key === "ops" ? readOps() : tokens.readShort(values)) === undefined) return undefined;
  } while (tokens.take(COMMA));
  return tokens.take(CLOSE_OBJECT) ? fields : undefined;
}
