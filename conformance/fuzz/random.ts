/** Seeded random values. A seed must give the same case in every release, so the generator (splitmix32) is fixed here. */
import type { Quat, Vec3 } from "../../core/format/types.ts";

export class Random {
  #state = 0;

  constructor(...seeds: number[]) {
    for (const seed of seeds) {
      for (const half of [seed >>> 0, Math.floor(seed / 2 ** 32)]) this.#state = this.#next() ^ half;
    }
  }

  /** From `low` up to `high`, and exact in f32, since a renderer may hold shapes in that. */
  between(low: number, high: number): number {
    return Math.fround(low + (high - low) * this.#next() / 2 ** 32);
  }

  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return low + this.#next() % (high - low + 1);
  }

  chance(probability: number): boolean {
    return this.#next() < probability * 2 ** 32;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.whole(0, choices.length - 1)];
  }

  list<Item>(fewest: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.whole(fewest, most) }, (_, index) => make(index));
  }

  /** A point within `reach` of `centre` on each axis. */
  near(centre: Vec3, reach: number): Vec3 {
    return centre.map((value) => value + this.between(-reach, reach)) as Vec3;
  }

  rotation(): Quat {
    return [this.between(-1, 1), this.between(-1, 1), this.between(-1, 1), this.between(0.1, 1)];
  }

  #next(): number {
    let mixed = this.#state = this.#state + 0x9e3779b9 | 0;
    mixed = Math.imul(mixed ^ mixed >>> 16, 0x21f0aaad);
    mixed = Math.imul(mixed ^ mixed >>> 15, 0x735a2d97);
    return (mixed ^ mixed >>> 15) >>> 0;
  }
}
