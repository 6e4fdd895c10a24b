/**
 * Walks a ray through the blocks, leaving each empty cell, of whatever size, in one step.
 *
 * The ray crosses a plane at (plane − origin) / direction, and takes the crossings in order: X, Y, Z when they are
 * equal. Each is worked out afresh by that division. Adding up steps, or multiplying by a reciprocal, would be a little
 * faster, and would miss exact edges.
 */
import type { Hit } from "../format/raycast.ts";
import type { Vec3 } from "../format/values.ts";
import {
  blockIndex,
  type Branch,
  type Brick,
  BRICK_LEVEL,
  type Cell,
  cellIndex,
  LEVEL_STEP,
  ROOT_LEVEL,
} from "../world/blocks/cells.ts";
import type { World } from "../world/world.ts";
import type { Ray } from "./ray.ts";

export type BlockHit = Extract<Hit, { kind: "block" }>;

/** Nearer to a plane than this, a point may have been rounded to the wrong side of it. */
const DOUBT = 1e-5;
/** No ray crosses more of a larger cell than it does of this part of it. It keeps the masks within i32. */
const LARGEST_SKIP = 29;
/** A ray from beyond here may step off the end of i32, which puts its block about twice this far from its origin. */
const FAR_OUT = 2 ** 31 - 2 ** 14;
const NO_AXIS = -1;

/** Casts rays at a world's blocks. */
export class BlockCaster {
  /** By level, the cells around the block last looked at. The next is near it, and often so is the next ray. */
  readonly #path: Cell[] = Array(ROOT_LEVEL + 1).fill(0);
  #x = 0;
  #y = 0;
  #z = 0;
  /** The lowest level at which the path holds. */
  #level = ROOT_LEVEL;

  constructor(readonly world: World) {}

  /** The first solid block that a ray meets within `reach`. */
  cast(ray: Ray, reach: number): BlockHit | undefined {
    const { world } = this;
    if (this.#path[ROOT_LEVEL] !== world.root) {
      this.#path.fill(world.root);
      this.#level = ROOT_LEVEL;
    }
    const { x: ox, y: oy, z: oz, dx, dy, dz, length } = ray;
    // 1 where the ray leaves a block by its high side.
    const highX = dx > 0 ? 1 : 0, highY = dy > 0 ? 1 : 0, highZ = dz > 0 ? 1 : 0;
    const stepX = 2 * highX - 1, stepY = 2 * highY - 1, stepZ = 2 * highZ - 1;
    let x = Math.floor(ox) | 0, y = Math.floor(oy) | 0, z = Math.floor(oz) | 0;
    const mayWrap = Math.max(Math.abs(ox), Math.abs(oy), Math.abs(oz)) > FAR_OUT;
    let t = 0;
    let axis = NO_AXIS;

    for (;;) {
      if (mayWrap && Math.max(Math.abs(x - ox), Math.abs(y - oy), Math.abs(z - oz)) > FAR_OUT) return undefined;
      const cell = this.#cellAt(x, y, z);
      if (typeof cell === "number" && world.isSolid(cell)) return hitOn([x, y, z], cell, ray, axis, t);
      // The ray leaves from the block at (endX, endY, endZ) on one axis: this one, or the last of an empty cell.
      const mask = typeof cell === "number" ? (1 << Math.min(this.#level, LARGEST_SKIP)) - 1 : 0;
      const endX = highX ? x | mask : x & ~mask, endY = highY ? y | mask : y & ~mask;
      const endZ = highZ ? z | mask : z & ~mask;
      let tx = dx === 0 ? Infinity : (endX + highX - ox) / dx;
      let ty = dy === 0 ? Infinity : (endY + highY - oy) / dy;
      let tz = dz === 0 ? Infinity : (endZ + highZ - oz) / dz;

      if (typeof cell === "number") {
        axis = tx <= ty && tx <= tz ? 0 : ty <= tz ? 1 : 2;
        t = axis === 0 ? tx : axis === 1 ? ty : tz;
        if (t * length > reach) return undefined;
        x = axis === 0 ? (endX + stepX) | 0 : blockReached(ox, dx, t, true);
        y = axis === 1 ? (endY + stepY) | 0 : blockReached(oy, dy, t, axis === 2);
        z = axis === 2 ? (endZ + stepZ) | 0 : blockReached(oz, dz, t, false);
        continue;
      }
      for (;;) {
        const value = (cell as Brick)[blockIndex(x, y, z)];
        if (world.isSolid(value)) return t * length > reach ? undefined : hitOn([x, y, z], value, ray, axis, t);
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
      if (t * length > reach) return undefined;
    }
  }

  /** The uniform cell or the brick that holds a block. Leaves its level in `#level`. */
  #cellAt(x: number, y: number, z: number): Cell {
    const differing = 32 - Math.clz32((x ^ this.#x) | (y ^ this.#y) | (z ^ this.#z));
    let level = Math.max(this.#level, differing | 1);
    let cell = this.#path[level];
    while (typeof cell !== "number" && level > BRICK_LEVEL) {
      level -= LEVEL_STEP;
      this.#path[level] = cell = (cell as Branch).cells[cellIndex(x, y, z, level)];
    }
    this.#x = x;
    this.#y = y;
    this.#z = z;
    this.#level = level;
    return cell;
  }
}

function hitOn(position: Vec3, value: number, ray: Ray, axis: number, t: number): BlockHit {
  const normal: Vec3 = [0, 0, 0];
  if (axis !== NO_AXIS) normal[axis] = (axis === 0 ? ray.dx : axis === 1 ? ray.dy : ray.dz) > 0 ? -1 : 1;
  return { kind: "block", position, normal, value, distance: Math.abs(t * ray.length) };
}

/** On one axis, the block that a ray is in at `t`. `stepsFirst`: this axis goes before the one that crosses then. */
function blockReached(origin: number, direction: number, t: number, stepsFirst: boolean): number {
  const point = origin + t * direction;
  const block = Math.floor(point);
  if (direction === 0 || (point - block > DOUBT && point - block < 1 - DOUBT)) return block | 0;
  const plane = Math.round(point);
  const crossing = (plane - origin) / direction;
  const isCrossed = crossing < t || (stepsFirst && crossing === t);
  const isAbove = direction > 0 ? isCrossed || origin >= plane : !isCrossed && origin >= plane;
  return (isAbove ? plane : plane - 1) | 0;
}
