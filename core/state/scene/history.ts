import type { Place, Position } from "../../base/finding.ts";

const CAPACITY = 8192;
const CHAINS = 256;

/** Why an id is not live: an op removed it or cleared its owner, or its `create` was in a refused batch. */
export type Fate = "removed" | "cleared" | "refused";

/** The fates of the ids that were lost most recently. It is a ring: a log of any length costs the same memory. */
export class IdHistory {
  readonly #ids: number[] = [];
  readonly #owners: string[] = [];
  readonly #fates: Fate[] = [];
  readonly #records: Position[] = [];
  readonly #ops: number[] = [];
  /** Entries are numbered as they come. These chain those whose ids end in the same bits, newest first. */
  readonly #newestAlike: number[] = [];
  readonly #earlierAlike: number[] = [];
  #count = 0;

  add(owner: string, id: number, fate: Fate, record: Position, op: number): void {
    const slot = this.#count % CAPACITY;
    this.#ids[slot] = id;
    this.#owners[slot] = owner;
    this.#fates[slot] = fate;
    this.#records[slot] = record;
    this.#ops[slot] = op;
    this.#earlierAlike[slot] = this.#newestAlike[id & CHAINS - 1] ?? -1;
    this.#newestAlike[id & CHAINS - 1] = this.#count++;
  }

  find(owner: string, id: number): { fate: Fate; place: Place } | undefined {
    const oldest = Math.max(0, this.#count - CAPACITY);
    for (let entry = this.#newestAlike[id & CHAINS - 1] ?? -1; entry >= oldest;) {
      const slot = entry % CAPACITY;
      if (this.#ids[slot] === id && this.#owners[slot] === owner) {
        return { fate: this.#fates[slot], place: { record: this.#records[slot], op: this.#ops[slot] } };
      }
      entry = this.#earlierAlike[slot];
    }
  }
}
