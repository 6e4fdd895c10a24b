import type { Part } from "../frame/look.ts";

/** What a page's slots write into: one block of memory that only grows, and what the shaders must know of it. */
export class PageMemory {
  floats: Float32Array<ArrayBuffer> = new Float32Array(0);
  ints: Int32Array<ArrayBuffer> = new Int32Array(0);
  spheres: Float64Array = new Float64Array(0);
  /** Those of every bucket, which lie together. */
  segments = { first: 0, count: 0 };
  /** Whether any primitive of each part may need blending. */
  readonly blends: Record<Part, boolean> = { fill: false, edge: false, sprite: true };
  /** Whether any segment is smooth or has round caps, so that it needs more than its quad. */
  shapesSegments = false;
  hasRoundCaps = false;
  /** Its points are in normalised device coordinates already, not in their items' spaces. */
  isProjected = false;
  #changedFrom = Infinity;
  #changedTo = 0;

  markChanged(fromWord: number, toWord: number): void {
    this.#changedFrom = Math.min(this.#changedFrom, fromWord);
    this.#changedTo = Math.max(this.#changedTo, toWord);
  }

  /** The words changed since the last call, as one range: a write costs far more than the rows between two changes. */
  takeChanges(): [from: number, to: number] | undefined {
    if (this.#changedFrom >= this.#changedTo) return undefined;
    const range: [number, number] = [this.#changedFrom, this.#changedTo];
    this.#changedFrom = Infinity;
    this.#changedTo = 0;
    return range;
  }
}
