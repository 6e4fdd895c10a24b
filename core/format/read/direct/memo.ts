import { copyOf } from "../../../base/copy_of.ts";
import { repeatedKey } from "../../json/text.ts";
import { BUFFERS, pastSpace, pastValue, textBetween } from "./tokens.ts";

const { bytes } = BUFFERS;
const LONGEST_REMEMBERED = 128;
const SLOTS = 512;
/** `JSON.parse` enters each short string in a table, which is slow for a log of many colours. */
const PLAIN_STRING = /^"[#\w]*"$/;

/** What short values came to, by their text. Names and colours repeat, so each is parsed and checked about once. */
export class Memo {
  /** The place after the value that was last read. */
  end = 0;
  /** The bytes of each slot's text. */
  readonly #texts: (number[] | undefined)[] = Array(SLOTS).fill(undefined);
  readonly #results: unknown[] = Array(SLOTS).fill(undefined);

  /** `resolve` gives nothing for a value that it refuses. A value of up to `longest` bytes is read. */
  constructor(readonly resolve: (value: unknown) => unknown, readonly longest: number = LONGEST_REMEMBERED) {}

  /** What the value at `from` comes to, or nothing if it is long, not JSON, or refused. */
  read(from: number): unknown {
    const result = this.#recall(from);
    return typeof result === "object" ? copyOf(result) : result;
  }

  #recall(from: number): unknown {
    const start = pastSpace(from);
    const end = this.end = pastValue(start, start + this.longest);
    if (!end) return undefined;
    if (end - start > LONGEST_REMEMBERED) return this.#resolved(textBetween(start, end));
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash, 31) + bytes[at] | 0;
    const slot = hash & SLOTS - 1;
    const known = this.#texts[slot];
    if (known?.length !== end - start) return this.#learn(slot, start, end);
    for (let at = start; at < end; at++) if (known[at - start] !== bytes[at]) return this.#learn(slot, start, end);
    return this.#results[slot];
  }

  #learn(slot: number, start: number, end: number): unknown {
    const known: number[] = this.#texts[slot] = [];
    for (let at = start; at < end; at++) known.push(bytes[at]);
    const text = known.every((byte) => byte < 0x80) ? String.fromCharCode(...known) : textBetween(start, end);
    return this.#results[slot] = this.#resolved(text);
  }

  #resolved(text: string): unknown {
    try {
      if (PLAIN_STRING.test(text)) return this.resolve(text.slice(1, -1));
      const value = JSON.parse(text);
      return typeof value === "object" && repeatedKey(text, value) ? undefined : this.resolve(value);
    } catch {
      return undefined;
    }
  }
}
