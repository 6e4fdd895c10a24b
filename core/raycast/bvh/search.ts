import type { Ray } from "../ray.ts";
import * as tree from "./bvh.ts";
import * as layout from "./split.ts";

// Copied so that V8 folds them into the hot loop.
const { NONE } = tree, { NUMBERS_PER_NODE } = layout;

/** Stands in for 1/0, whose product with 0 is no number. */
const HUGE = 1e300;
/** More than the depth of the most lopsided tree that fits in memory. */
const MAX_DEPTH = 512;

const waitingNodes = new Int32Array(MAX_DEPTH);
const waitingDistances = new Float64Array(MAX_DEPTH);

/** Takes each leaf that a ray may meet. */
export interface LeafVisitor {
  /** The distance beyond which no more leaves are wanted. A visit may lower it. */
  readonly reach: number;
  visit(slot: number): void;
}

/** Visits the leaves whose bounds a ray meets, the nearer ones mostly first. */
export function searchBvh({ bounds, children, root }: tree.Bvh, ray: Ray, visitor: LeafVisitor): void {
  const { x, y, z } = ray;
  const perX = distancePerUnit(ray.dx, ray), perY = distancePerUnit(ray.dy, ray), perZ = distancePerUnit(ray.dz, ray);
  const nearX = perX < 0 ? 3 : 0, nearY = perY < 0 ? 4 : 1, nearZ = perZ < 0 ? 5 : 2;
  const farX = 3 - nearX, farY = 5 - nearY, farZ = 7 - nearZ;
  let { reach } = visitor;
  let waiting = 0;
  for (let node = root; node !== NONE;) {
    let next = NONE, nextDistance = 0;
    if ((node & 1) === 0) {
      visitor.visit(node >> 1);
      reach = visitor.reach;
    } else {
      for (let side = 0; side < 2; side++) {
        const child = children[2 * node + side], at = child * NUMBERS_PER_NODE;
        let enter = (bounds[at + nearX] - x) * perX;
        const exitX = (bounds[at + farX] - x) * perX;
        const enterY = (bounds[at + nearY] - y) * perY, exitY = (bounds[at + farY] - y) * perY;
        const enterZ = (bounds[at + nearZ] - z) * perZ, exitZ = (bounds[at + farZ] - z) * perZ;
        // One branch for all the tests: each by itself is a coin toss to the processor.
        const misses = +(enter > exitY) | +(enter > exitZ) | +(enterY > exitX) | +(enterY > exitZ) | +(enterZ > exitX) |
          +(enterZ > exitY) | +(exitX < 0) | +(exitY < 0) | +(exitZ < 0);
        if (misses) continue;
        if (enterY > enter) enter = enterY;
        if (enterZ > enter) enter = enterZ;
        if (enter > reach) continue;
        if (next === NONE) {
          next = child;
          nextDistance = enter;
        } else if (enter < nextDistance) {
          waitingNodes[waiting] = next;
          waitingDistances[waiting++] = nextDistance;
          next = child;
        } else {
          waitingNodes[waiting] = child;
          waitingDistances[waiting++] = enter;
        }
      }
    }
    while (next === NONE && waiting > 0) if (waitingDistances[--waiting] <= reach) next = waitingNodes[waiting];
    node = next;
  }
}

function distancePerUnit(direction: number, { length }: Ray): number {
  return Math.max(-HUGE, Math.min(HUGE, length / direction));
}
