import type { Vec3 } from "../../format/types.ts";
import { grown } from "../../base/grown.ts";
import { Bvh } from "./bvh/bvh.ts";
import type { LeafVisitor } from "./bvh/search.ts";
import { Contact, enclosePlacedBox, NUMBERS_PER_BOX, placeBox } from "./placed_box.ts";
import type { Ray } from "./ray.ts";
import type { Targets } from "./targets.ts";

/** Hits within this distance of the nearest are a tie. */
export const TIE_MARGIN = 1e-6;

/** A hit on one of a set of boxes. */
export interface BoxHit<Key> {
  readonly key: Key;
  readonly normal: Vec3;
  readonly distance: number;
}

const worldBounds = new Float64Array(6);

/** Finds which of a changing set of boxes a ray hits. It catches up with the set's journal before each search. */
export class BoxIndex<Key> implements LeafVisitor {
  /** The search under way wants no hit beyond this: it falls to the tie margin past the nearest. */
  reach = 0;
  #bvh = new Bvh();
  #boxes: Float64Array = new Float64Array(0);
  readonly #slots = new Map<Key, number>();
  #keys: (Key | undefined)[] = [];
  #freeSlots: number[] = [];
  #mark: number | undefined;
  #ray: Ray | undefined;
  readonly #contact = new Contact();
  /** The slots that the last search hit, each within the reach of that moment. */
  readonly #found: number[] = [];
  #foundCount = 0;

  constructor(readonly targets: Targets<Key>) {}

  /** Looks for hits within `reach`, and gives it back, lowered to the tie margin past the nearest. */
  search(ray: Ray, reach: number): number {
    this.#catchUp();
    this.#ray = ray;
    this.#foundCount = 0;
    this.reach = reach;
    this.#bvh.search(ray, this);
    return this.reach;
  }

  /** Calls back with each thing whose box the ray may pass through. */
  forEachNear(ray: Ray, visit: (key: Key) => void): void {
    this.#catchUp();
    // Gathered first, since one search cannot run inside another.
    const slots: number[] = [];
    this.#bvh.search(ray, { reach: ray.reach, visit: (slot) => slots.push(slot) });
    for (const slot of slots) visit(this.#keys[slot]!);
  }

  visit(slot: number): void {
    if (!this.#hits(slot, this.reach)) return;
    this.#found[this.#foundCount++] = slot;
    this.reach = Math.min(this.reach, this.#contact.distance + TIE_MARGIN);
  }

  /** Of the last search's hits within `reach`, the one that wins a tie. */
  winner(reach: number): BoxHit<Key> | undefined {
    let best: BoxHit<Key> | undefined;
    for (let index = 0; index < this.#foundCount; index++) {
      const slot = this.#found[index], key = this.#keys[slot]!;
      if ((!best || this.targets.compare(key, best.key) > 0) && this.#hits(slot, reach)) {
        best = { key, normal: this.#contact.normal(), distance: this.#contact.distance };
      }
    }
    return best;
  }

  #hits(slot: number, reach: number): boolean {
    const contact = this.#contact;
    return contact.find(this.#ray!, this.#boxes, slot * NUMBERS_PER_BOX) && contact.distance <= reach &&
      (this.targets.isHitFromInside || !contact.isExit);
  }

  #catchUp(): void {
    const mark = this.targets.journal.mark();
    if (mark === this.#mark) return;
    const changed = this.#mark === undefined ? undefined : this.targets.journal.since(this.#mark);
    this.#mark = mark;
    if (!changed) {
      this.#bvh = new Bvh();
      this.#slots.clear();
      this.#keys = [];
      this.#freeSlots = [];
    }
    for (const key of changed ?? this.targets.keys()) this.#update(key);
    this.#bvh.settle();
  }

  #update(key: Key): void {
    const bounds = this.targets.boundsOf(key);
    let slot = this.#slots.get(key);
    if (!bounds) {
      if (slot === undefined) return;
      this.#bvh.remove(slot);
      this.#slots.delete(key);
      this.#keys[slot] = undefined;
      this.#freeSlots.push(slot);
      return;
    }
    if (slot === undefined) {
      this.#slots.set(key, slot = this.#freeSlots.pop() ?? this.#keys.length);
      this.#keys[slot] = key;
    }
    const at = slot * NUMBERS_PER_BOX;
    if (at >= this.#boxes.length) this.#boxes = grown(this.#boxes, 2 * (at + NUMBERS_PER_BOX));
    placeBox(bounds, this.targets.transformOf(key), this.#boxes, at);
    enclosePlacedBox(this.#boxes, at, worldBounds);
    this.#bvh.set(slot, worldBounds);
  }
}
