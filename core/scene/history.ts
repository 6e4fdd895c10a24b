import type { Place, Position } from "../finding.ts";

const CAPACITY = 8192;

/** Why an id is not live: an op removed it or cleared its owner, or its `create` was in a refused batch. */
export type Fate = "removed" | "cleared" | "refused";

/** The fates of the ids that were lost most recently. It is a ring: a log of any length costs the same memory. */
export class IdHistory {
  readonly #ids: number[] = [];
  readonly #owners: string[] = [];
  readonly #fates: Fate[] = [];
  readonly #records: Position[] = [];
  readonly #ops: number[] = [];
  #next = 0;

  add(owner: string, id: number, fate: Fate, record: Position, op: number): void {
    const slot = this.#next;
    this.#ids[slot] = id;
    this.#owners[slot] = owner;
    this.#fates[slot] = fate;
    this.#records[slot] = record;
    this.#ops[slot] = op;
    this.#next = (slot + 1) % CAPACITY;
  }

  find(owner: string, id: number): { fate: Fate; place: Place } | undefined {
    const ids = this.#ids;
    for (let age = 1; age <= ids.length; age++) {
      const slot = (this.#next - age) & (CAPACITY - 1);
      if (ids[slot] === id && this.#owners[slot] === owner) {
        return { fate: this.#fates[slot], place: { record: this.#records[slot], op: this.#ops[slot] } };
      }
    }
  }
}
