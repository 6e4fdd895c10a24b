/**
 * An owner's nodes by id. Every op looks one up, and in a `Map` that took a tenth of a validation: its chains and
 * deleted entries are each a cache miss. This is one array, probed in a line.
 */
import type { OverlayNode } from "./node.ts";

const FEWEST_SLOTS = 8;
/** 2³² over the golden ratio. It spreads consecutive ids, the usual kind, with hardly a collision. */
const SPREAD = 0x9e3779b1 | 0;

const LOOK_AHEAD = 32;
const homes = new Int32Array(LOOK_AHEAD);

export class NodeTable {
  size = 0;
  #slots = emptySlots(FEWEST_SLOTS);

  get(id: number): OverlayNode | undefined {
    return this.#slots[this.#slotOf(id)];
  }

  /**
   * Every few ops, touches the nodes that the next few name. These loads do not wait for one another, so their cache misses
   * overlap, as they cannot between the branches of taking one op after another.
   */
  prefetch(ops: readonly object[], first: number): void {
    if (first % LOOK_AHEAD !== 0) return;
    const count = Math.min(ops.length - first, LOOK_AHEAD);
    for (let at = 0; at < count; at++) homes[at] = this.#homeOf((ops[first + at] as { id?: number }).id ?? 0);
    let sum = 0;
    for (let at = 0; at < count; at++) sum += this.#slots[homes[at]]?.segments ?? 0;
    // Stored, or the optimiser would drop the loads.
    homes[0] = sum;
  }

  /** The node's id must not be in the table. */
  add(node: OverlayNode): void {
    if (3 * ++this.size > this.#slots.length) this.#resize(2 * this.#slots.length);
    this.#slots[this.#slotOf(node.id)] = node;
  }

  /** The id must be in the table. */
  delete(id: number): void {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let gap = this.#slotOf(id);
    // A probe stops at an empty slot, so each later node that had to pass this one moves back.
    for (let at = gap + 1 & mask, node; (node = slots[at]) !== undefined; at = at + 1 & mask) {
      if ((at - this.#homeOf(node.id) & mask) < (at - gap & mask)) continue;
      slots[gap] = node;
      gap = at;
    }
    slots[gap] = undefined;
    if (16 * --this.size < slots.length && slots.length > FEWEST_SLOTS) this.#resize(slots.length / 2);
  }

  /** In ascending order. */
  keys(): Float64Array {
    return Float64Array.from(this.unordered().map(({ id }) => id)).sort();
  }

  /** By id. */
  values(): OverlayNode[] {
    return Array.from(this.keys(), (id) => this.get(id)!);
  }

  /** In the order of their slots. Adding or deleting nodes in this order would crowd a table. */
  unordered(): OverlayNode[] {
    return this.#slots.filter((node) => node !== undefined);
  }

  #homeOf(id: number): number {
    const bits = Math.imul(id | 0, SPREAD) ^ Math.imul(id * 2 ** -32 | 0, 0x85ebca6b);
    return bits >>> Math.clz32(this.#slots.length - 1);
  }

  /** Where the id is, or would go. */
  #slotOf(id: number): number {
    let at = this.#homeOf(id);
    for (let node; (node = this.#slots[at]) !== undefined && node.id !== id;) at = at + 1 & this.#slots.length - 1;
    return at;
  }

  #resize(slots: number): void {
    const nodes = this.unordered();
    this.#slots = emptySlots(slots);
    for (const node of nodes) this.#slots[this.#slotOf(node.id)] = node;
  }
}

function emptySlots(length: number): (OverlayNode | undefined)[] {
  return new Array(length).fill(undefined);
}
