import { repeatedKey } from "../locate.ts";
import { BUFFERS, pastSpace, pastValue } from "./tokens.ts";

const { bytes } = BUFFERS;
const LONGEST_REMEMBERED = 128;
const SLOTS = 512;

/** What short values came to, by their text. Names and colours repeat, so each is parsed and checked about once. */
export class Memo {
  /** The place after the value that was last read. */
  end = 0;
  readonly #texts: string[] = Array(SLOTS).fill("");
  readonly #results: unknown[] = Array(SLOTS).fill(undefined);

  /** `resolve` gives nothing for a value that it refuses. What it gives is shared, and must never change. */
  constructor(readonly resolve: (value: unknown) => unknown) {}

  /** What the value at `from` comes to, or nothing if it is long, not JSON, or refused. */
  read(from: number): unknown {
    const start = pastSpace(from);
    const end = this.end = pastValue(start, LONGEST_REMEMBERED);
    if (!end) return undefined;
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash, 31) + bytes[at] | 0;
    const slot = hash & SLOTS - 1;
    const known = this.#texts[slot];
    let isKnown = known.length === end - start;
    for (let at = start; isKnown && at < end; at++) isKnown = known.charCodeAt(at - start) === bytes[at];
    return isKnown ? this.#results[slot] : this.#learn(slot, start, end);
  }

  #learn(slot: number, start: number, end: number): unknown {
    // A copy, since a slice would keep the whole text alive.
    const text = this.#texts[slot] = String.fromCharCode.apply(null, bytes.subarray(start, end) as unknown as number[]);
    try {
      const value = JSON.parse(text);
      return this.#results[slot] = repeatedKey(text, value) ? undefined : this.resolve(value);
    } catch {
      return this.#results[slot] = undefined;
    }
  }
}
