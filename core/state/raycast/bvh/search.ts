import { grown } from "../../../base/grown.ts";
import type { Ray } from "../ray.ts";

/** No node. */
const NONE = -1;
/** For each child: its centre from the anchor, half its size, its number, and a gap. */
const WORDS_PER_CHILD = 8;
const CHILD = 6;
/** Covers the rounding of a centre and a half size to f32. */
const F32_SLACK = 2 ** -22;
/** Stands in for 1/0, whose product with 0 is no number. */
const HUGE = 1e200;
/** More than the depth of the most lopsided tree that fits in memory. */
const MAX_DEPTH = 512;

const waitingNodes = new Int32Array(MAX_DEPTH);

/** Takes each leaf that a ray may meet. */
export interface LeafVisitor {
  /** The distance beyond which no more leaves are wanted. A visit may lower it. */
  readonly reach: number;
  visit(slot: number): void;
}

/** A copy of each branch of a BVH, with both its children in one cache line of 64 bytes, and the search that reads it. */
export class SearchTable {
  /** A point among the leaves. Centres are kept relative to it, so f32 is fine enough far from the origin too. */
  readonly anchor = new Float64Array(3);
  #floats: Float32Array = new Float32Array(0);
  #integers: Int32Array = new Int32Array(0);

  grow(nodes: number): void {
    this.#integers = grown(this.#integers, nodes * WORDS_PER_CHILD);
    this.#floats = new Float32Array(this.#integers.buffer);
  }

  /** Records one child of a branch. Its bounds start at `bounds[from]`. */
  set(branch: number, side: number, child: number, bounds: Float64Array, from: number): void {
    const floats = this.#floats, at = (branch - 1 + side) * WORDS_PER_CHILD;
    for (let axis = 0; axis < 3; axis++) {
      const half = (bounds[from + axis + 3] - bounds[from + axis]) / 2;
      const centre = floats[at + axis] = bounds[from + axis] + half - this.anchor[axis];
      floats[at + axis + 3] = half + (half + Math.abs(centre)) * F32_SLACK;
    }
    this.#integers[at + CHILD] = child;
  }

  /** Visits the leaves under `root` whose bounds a ray meets, the nearer ones mostly first. */
  search(root: number, ray: Ray, visitor: LeafVisitor): void {
    const floats = this.#floats, integers = this.#integers;
    const x = ray.x - this.anchor[0], y = ray.y - this.anchor[1], z = ray.z - this.anchor[2];
    const perX = distancePerUnit(ray.dx, ray), perY = distancePerUnit(ray.dy, ray), perZ = distancePerUnit(ray.dz, ray);
    const wideX = Math.abs(perX), wideY = Math.abs(perY), wideZ = Math.abs(perZ);
    const { dx, dy, dz } = ray;
    let halfReach = visitor.reach / 2;
    let waiting = 0;
    for (let node = root; node !== NONE;) {
      if ((node & 1) === 0) {
        visitor.visit(node >> 1);
        halfReach = visitor.reach / 2;
        node = NONE;
      } else {
        // Bits, not branches: the processor cannot guess which children a ray meets.
        const first = (node - 1) * WORDS_PER_CHILD;
        let missed = 0, secondIsFurtherBy = 0;
        for (let side = 0; side < 2; side++) {
          const at = first | (side * WORDS_PER_CHILD);
          const toX = floats[at] - x, toY = floats[at | 1] - y, toZ = floats[at | 2] - z;
          // On each axis, the middle and half the length of the stretch of the ray that is within the bounds.
          const midX = toX * perX, midY = toY * perY, midZ = toZ * perZ;
          const halfX = floats[at | 3] * wideX, halfY = floats[at | 4] * wideY, halfZ = floats[at | 5] * wideZ;
          missed |= (
            +(Math.abs(midX - midY) > halfX + halfY) | +(Math.abs(midX - halfReach) > halfX + halfReach) |
            +(Math.abs(midY - midZ) > halfY + halfZ) | +(Math.abs(midY - halfReach) > halfY + halfReach) |
            +(Math.abs(midZ - midX) > halfZ + halfX) | +(Math.abs(midZ - halfReach) > halfZ + halfReach)
          ) << side;
          secondIsFurtherBy = toX * dx + toY * dy + toZ * dz - secondIsFurtherBy;
        }
        const nearer = (missed & 1) | (+(secondIsFurtherBy < 0) & ~(missed >> 1));
        waitingNodes[waiting] = integers[first | ((nearer ^ 1) * WORDS_PER_CHILD) | CHILD];
        waiting += +(missed === 0);
        node = missed === 3 ? NONE : integers[first | (nearer * WORDS_PER_CHILD) | CHILD];
      }
      if (node === NONE && waiting > 0) node = waitingNodes[--waiting];
    }
  }
}

function distancePerUnit(direction: number, { length }: Ray): number {
  return Math.max(-HUGE, Math.min(HUGE, length / direction));
}
