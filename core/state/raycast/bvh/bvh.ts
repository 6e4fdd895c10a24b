/**
 * A bounding volume hierarchy that is edited in place. A leaf that moves a little refits its ancestors; a new one, or
 * one that jumps, goes beside the nearest. A subtree is built again when insertions have made it lopsided, and the
 * whole tree when moves have made it loose, so on average an edit costs about the logarithm of the size.
 */
import { grown } from "../../../base/grown.ts";
import type { Ray } from "../ray.ts";
import { type LeafVisitor, SearchTable } from "./search.ts";
import { LEAST_SHARE, NUMBERS_PER_NODE, splitLeaves } from "./split.ts";

const NONE = -1;

const LOPSIDED_SHARE = LEAST_SHARE / 2;
/** A leaf whose move would multiply its parent's area by more than this is put in afresh. */
const STRAYED = 4;
/** How many times the area that it was built with a tree may reach. */
const LOOSE = 1.5;
/** One far box can hide looseness from that measure, so a tree is also built again after this many edits a leaf. */
const MOST_EDITS = 8;

/** Leaves are known by slot, a small number that the caller picks. Slot s is node 2s; odd nodes are branches. */
export class Bvh {
  #bounds: Float64Array = new Float64Array(0);
  /** Two for each node. */
  #children: Int32Array = new Int32Array(0);
  #root = NONE;
  #areas: Float64Array = new Float64Array(0);
  #parents: Int32Array = new Int32Array(0);
  /** How many leaves each node has; 0 for one that is not in use. */
  #sizes: Int32Array = new Int32Array(0);
  readonly #freeBranches: number[] = [];
  readonly #table = new SearchTable();
  #branchCount = 0;
  /** Leaves that wait for {@linkcode settle}. */
  #added: number[] = [];
  /** The sum over all branches, which is what a ray's cost follows. */
  #area = 0;
  #builtArea = 0;
  #editsSinceBuilt = 0;

  /** Adds a leaf, or moves it. Call {@linkcode settle} before the next ray. */
  set(slot: number, bounds: Float64Array): void {
    const leaf = 2 * slot;
    if (leaf + 2 > this.#sizes.length) this.#grow(2 * (leaf + 2));
    for (let i = 0; i < NUMBERS_PER_NODE; i++) this.#bounds[leaf * NUMBERS_PER_NODE + i] = bounds[i];
    this.#editsSinceBuilt++;
    const parent = this.#sizes[leaf] === 0 ? NONE : this.#parents[leaf];
    if (parent !== NONE && this.#areaOf(parent, leaf) > STRAYED * this.#areas[parent]) this.remove(slot);
    if (this.#sizes[leaf] === 0) {
      this.#sizes[leaf] = 1;
      this.#parents[leaf] = NONE;
      this.#added.push(leaf);
    }
    for (let node = this.#parents[leaf]; node !== NONE && this.#refit(node);) node = this.#parents[node];
  }

  /** Removes a leaf that has been settled. */
  remove(slot: number): void {
    const leaf = 2 * slot, parent = this.#parents[leaf];
    this.#sizes[leaf] = 0;
    this.#editsSinceBuilt++;
    if (parent === NONE) return void (this.#root = NONE);
    const sibling = this.#children[2 * parent] + this.#children[2 * parent + 1] - leaf;
    this.#replace(parent, sibling, this.#parents[parent]);
    this.#free(parent);
  }

  /** Takes in the leaves that were added, and builds again whatever has gone bad. */
  settle(): void {
    const size = this.#root === NONE ? 0 : this.#sizes[this.#root];
    const added = this.#added;
    const isLoose = this.#editsSinceBuilt > size * (this.#area > LOOSE * this.#builtArea ? 1 / 8 : MOST_EDITS);
    if (isLoose || added.length > size / 4) {
      this.#rebuild(this.#root, added);
      this.#builtArea = this.#area;
      this.#editsSinceBuilt = 0;
    } else {
      for (const leaf of added) this.#insert(leaf);
    }
    this.#added = [];
  }

  /** Visits the leaves whose bounds a ray meets, the nearer ones mostly first. */
  search(ray: Ray, visitor: LeafVisitor): void {
    this.#table.search(this.#root, ray, visitor);
  }

  #insert(leaf: number): void {
    const children = this.#children;
    const sizes = this.#sizes;
    let sibling = this.#root, lopsided = NONE;
    while (sibling & 1) {
      const left = children[2 * sibling], right = children[2 * sibling + 1];
      const nearer = this.#growth(left, leaf) < this.#growth(right, leaf) ? left : right;
      if (lopsided === NONE && sizes[sibling] - sizes[nearer] < LOPSIDED_SHARE * sizes[sibling]) lopsided = sibling;
      sibling = nearer;
    }
    this.#rebuild(lopsided === NONE ? sibling : lopsided, [leaf]);
  }

  /** How much a node's area would grow if it took a leaf. */
  #growth(node: number, leaf: number): number {
    return this.#areaOf(node, leaf) - this.#areaOf(node, node);
  }

  /** Half the area of the box around two nodes. */
  #areaOf(first: number, second: number): number {
    const bounds = this.#bounds;
    const a = first * NUMBERS_PER_NODE, b = second * NUMBERS_PER_NODE;
    const x = Math.max(bounds[a + 3], bounds[b + 3]) - Math.min(bounds[a], bounds[b]);
    const y = Math.max(bounds[a + 4], bounds[b + 4]) - Math.min(bounds[a + 1], bounds[b + 1]);
    const z = Math.max(bounds[a + 5], bounds[b + 5]) - Math.min(bounds[a + 2], bounds[b + 2]);
    return x * y + y * z + z * x;
  }

  /** Replaces a subtree by one built from its leaves and those in `leaves`. */
  #rebuild(top: number, leaves: number[]): void {
    const parent = top === NONE ? NONE : this.#parents[top];
    if (top !== NONE) this.#dismantle(top, leaves);
    if (leaves.length === 0) return;
    if (parent === NONE) this.#table.anchor.set(this.#bounds.subarray(leaves[0] * NUMBERS_PER_NODE).subarray(0, 3));
    this.#replace(top, this.#build(leaves, 0, leaves.length), parent);
  }

  #dismantle(node: number, leaves: number[]): void {
    if ((node & 1) === 0) return void leaves.push(node);
    this.#free(node);
    this.#dismantle(this.#children[2 * node], leaves);
    this.#dismantle(this.#children[2 * node + 1], leaves);
  }

  #build(leaves: number[], start: number, end: number): number {
    if (end - start === 1) return leaves[start];
    const branch = this.#freeBranches.pop() ?? 2 * this.#branchCount++ + 1;
    const middle = splitLeaves(this.#bounds, leaves, start, end);
    const left = this.#children[2 * branch] = this.#build(leaves, start, middle);
    const right = this.#children[2 * branch + 1] = this.#build(leaves, middle, end);
    this.#parents[left] = this.#parents[right] = branch;
    this.#sizes[branch] = end - start;
    this.#areas[branch] = 0;
    this.#refit(branch);
    return branch;
  }

  #free(branch: number): void {
    this.#area -= this.#areas[branch];
    this.#freeBranches.push(branch);
  }

  /** Hangs `node` where `old` was, and brings all above it up to date. */
  #replace(old: number, node: number, parent: number): void {
    const children = this.#children;
    this.#parents[node] = parent;
    if (parent === NONE) this.#root = node;
    else children[2 * parent + (children[2 * parent] === old ? 0 : 1)] = node;
    for (let above = parent; above !== NONE; above = this.#parents[above]) {
      this.#sizes[above] = this.#sizes[children[2 * above]] + this.#sizes[children[2 * above + 1]];
      this.#refit(above);
    }
  }

  /** Fits a branch to its children, and says whether that changed it. */
  #refit(branch: number): boolean {
    const bounds = this.#bounds, children = this.#children;
    const at = branch * NUMBERS_PER_NODE;
    const left = children[2 * branch] * NUMBERS_PER_NODE, right = children[2 * branch + 1] * NUMBERS_PER_NODE;
    let hasChanged = false;
    for (let i = 0; i < 3; i++) {
      const low = Math.min(bounds[left + i], bounds[right + i]);
      const high = Math.max(bounds[left + i + 3], bounds[right + i + 3]);
      if (low !== bounds[at + i] || high !== bounds[at + i + 3]) hasChanged = true;
      bounds[at + i] = low;
      bounds[at + i + 3] = high;
    }
    this.#table.set(branch, 0, children[2 * branch], bounds, left);
    this.#table.set(branch, 1, children[2 * branch + 1], bounds, right);
    const area = this.#areaOf(branch, branch);
    this.#area += area - this.#areas[branch];
    this.#areas[branch] = area;
    return hasChanged;
  }

  #grow(nodes: number): void {
    this.#bounds = grown(this.#bounds, nodes * NUMBERS_PER_NODE);
    this.#children = grown(this.#children, 2 * nodes);
    this.#parents = grown(this.#parents, nodes);
    this.#sizes = grown(this.#sizes, nodes);
    this.#areas = grown(this.#areas, nodes);
    this.#table.grow(nodes);
  }
}
