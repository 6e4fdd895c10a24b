/**
 * An owner's nodes by id. Every op looks one up, and a `Map` makes validating a large log a twentieth slower: each of its
 * chains and deleted entries is a cache miss. This is one array, probed in a line.
 */
import type { OverlayNode } from "./node.ts";

const FEWEST_SLOTS = 8;
/** 2³² over the golden ratio. It spreads consecutive ids, the usual kind, with hardly a collision. */
const SPREAD = 0x9e3779b1 | 0;
const homes = new Int32Array(64);

export class NodeTable {
  size = 0;
  #slots: (OverlayNode | undefined)[];

  /** It starts with room for so many nodes. */
  constructor(room = 0) {
    this.#slots = new Array(Math.max(FEWEST_SLOTS, 2 ** Math.ceil(Math.log2(3 * room)))).fill(undefined);
  }

  get(id: number): OverlayNode | undefined {
    return this.#slots[this.#slotOf(id)];
  }

  /** Touches the nodes that the first ops name. These loads do not wait for one another, so their cache misses overlap. */
  prefetch(ops: readonly object[]): void {
    const count = Math.min(ops.length, homes.length);
    for (let at = 0; at < count; at++) homes[at] = this.#homeOf((ops[at] as { id?: number }).id ?? 0);
    // The result is stored, or the optimiser would drop the loads.
    for (let at = 0; at < count; at++) homes[at] = this.#slots[homes[at]]?.segments ?? 0;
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

  byId(): OverlayNode[] {
    return this.unordered().sort((a, b) => a.id - b.id);
  }

  /** This order depends on past refusals, so no result may follow it. Adding nodes in it would crowd a table. */
  unordered(): OverlayNode[] {
    const slots = this.#slots, nodes: OverlayNode[] = [];
    for (let at = 0; at < slots.length; at++) if (slots[at] !== undefined) nodes.push(slots[at]!);
    return nodes;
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
    this.#slots = new Array(slots).fill(undefined);
    for (const node of nodes) this.#slots[this.#slotOf(node.id)] = node;
  }
}
