/**
 * Walks a ray through the blocks, leaving each empty cell, of whatever size, in one step.
 *
 * The ray crosses a plane at (plane − origin) / direction, and takes the crossings in order: X, Y, Z when they are
 * equal. Each is worked out afresh by that division. Adding up steps, or multiplying by a reciprocal, would be a little
 * faster, and would miss exact edges.
 */
import type { BlockHit, Vec3 } from "../../format/types.ts";
import * as tree from "../world/blocks/cells.ts";
import type { World } from "../world/world.ts";
import { CellFinder } from "./cell_finder.ts";
import type { Ray } from "./ray.ts";
import type { MutableVec3 } from "../../base/math/vectors.ts";

// V8 folds a module's own constants into hot loops, and loads imported ones each time.
const { AIR, blockIndex } = tree;

/** Nearer to a plane than this, a point may have been rounded to the wrong side of it. */
const DOUBT = 1e-5;
/** No ray crosses more of a larger cell than it does of this part of it. It keeps the masks within i32. */
const LARGEST_SKIP = 29;
/** A ray from beyond here may step off the end of i32, which puts its block about twice this far from its origin. */
const FAR_OUT = 2 ** 31 - 2 ** 14;
const NO_AXIS = -1;

/** Casts rays at a world's blocks. */
export class BlockCaster {
  readonly #finder = new CellFinder();

  constructor(readonly world: World) {}

  /** The first solid block that a ray meets within `reach`. */
  cast(ray: Ray, reach: number): BlockHit | undefined {
    const { world } = this;
    const finder = this.#finder;
    finder.follow(world.root);
    const { x: ox, y: oy, z: oz, dx, dy, dz, length } = ray;
    // 1 where the ray leaves a block by its high side. With a direction of 0 that takes for ever.
    const highX = +(dx >= 0), highY = +(dy >= 0), highZ = +(dz >= 0);
    const octant = highX | (highY << 1) | (highZ << 2);
    const stepX = 2 * highX - 1, stepY = 2 * highY - 1, stepZ = 2 * highZ - 1;
    const mayWrap = Math.abs(ox) + Math.abs(oy) + Math.abs(oz) > FAR_OUT;
    let x = Math.floor(ox) | 0, y = Math.floor(oy) | 0, z = Math.floor(oz) | 0;
    let t = 0;
    let axis = NO_AXIS;

    for (;;) {
      if (mayWrap && Math.abs(x - ox) + Math.abs(y - oy) + Math.abs(z - oz) > FAR_OUT) return undefined;
      const cell = finder.find(x, y, z, octant);
      if (typeof cell === "number") {
        if (cell !== AIR && world.isSolid(cell)) return hitOn([x, y, z], cell, ray, axis, t);
        const mask = (1 << Math.min(finder.level, LARGEST_SKIP)) - 1;
        // The cell's last block on each axis.
        x = (x & ~mask) | (mask & -highX), y = (y & ~mask) | (mask & -highY), z = (z & ~mask) | (mask & -highZ);
        const tx = (x + highX - ox) / dx, ty = (y + highY - oy) / dy, tz = (z + highZ - oz) / dz;
        if (tx <= ty && tx <= tz) {
          t = tx, axis = 0, x = (x + stepX) | 0;
          y = blockReached(oy, dy, t, false), z = blockReached(oz, dz, t, false);
        } else if (ty <= tz) {
          t = ty, axis = 1, y = (y + stepY) | 0;
          x = blockReached(ox, dx, t, true), z = blockReached(oz, dz, t, false);
        } else {
          t = tz, axis = 2, z = (z + stepZ) | 0;
          x = blockReached(ox, dx, t, true), y = blockReached(oy, dy, t, true);
        }
      } else {
        let tx = (x + highX - ox) / dx, ty = (y + highY - oy) / dy, tz = (z + highZ - oz) / dz;
        for (;;) {
          const value = (cell as tree.Brick)[blockIndex(x, y, z)];
          if (value !== AIR && world.isSolid(value)) {
            return t * length > reach ? undefined : hitOn([x, y, z], value, ray, axis, t);
          }
          if (tx <= ty && tx <= tz) {
            t = tx, axis = 0, x = (x + stepX) | 0;
            if (((x + 1 - highX) & 7) === 0) break;
            tx = (x + highX - ox) / dx;
          } else if (ty <= tz) {
            t = ty, axis = 1, y = (y + stepY) | 0;
            if (((y + 1 - highY) & 7) === 0) break;
            ty = (y + highY - oy) / dy;
          } else {
            t = tz, axis = 2, z = (z + stepZ) | 0;
            if (((z + 1 - highZ) & 7) === 0) break;
            tz = (z + highZ - oz) / dz;
          }
        }
      }
      if (t * length > reach) return undefined;
    }
  }
}

function hitOn(position: Vec3, value: number, ray: Ray, axis: number, t: number): BlockHit {
  const normal: MutableVec3 = [0, 0, 0];
  if (axis !== NO_AXIS) normal[axis] = (axis === 0 ? ray.dx : axis === 1 ? ray.dy : ray.dz) > 0 ? -1 : 1;
  return { kind: "block", position, normal, value, distance: Math.abs(t * ray.length) };
}

/** On one axis, the block that a ray is in at `t`. `stepsFirst`: this axis goes before the one that crosses then. */
function blockReached(origin: number, direction: number, t: number, stepsFirst: boolean): number {
  const point = origin + t * direction;
  const block = Math.floor(point);
  const isClear = direction === 0 || Math.abs(point - block - 0.5) < 0.5 - DOUBT;
  return (isClear ? block : blockBeside(Math.round(point), origin, direction, t, stepsFirst)) | 0;
}

function blockBeside(plane: number, origin: number, direction: number, t: number, stepsFirst: boolean): number {
  const crossing = (plane - origin) / direction;
  const isCrossed = crossing < t || (stepsFirst && crossing === t);
  const isAbove = direction > 0 ? isCrossed || origin >= plane : !isCrossed && origin >= plane;
  return isAbove ? plane : plane - 1;
}
