/**
 * The blocks of a world, as a tree over all of i32 space. A cell is a cube: one value if it is uniform, else a brick of
 * 8³ blocks or a branch of 4³ smaller cells. Sides go 8, 32 (a chunk), 128 and so on.
 *
 * A finished tree never changes, and shares whatever an edit did not touch. So a refused record leaves no trace, meshes
 * are cached by identity, and a huge fill is a few cells used many times. A hash table of chunks was turned down: a
 * fill costs its volume there, and a ray can skip only one chunk at a time.
 */
import type { Vec3 } from "../../../format/types.ts";

export const AIR = 0;

// A cell's level is the base-2 logarithm of its side.
export const BRICK_LEVEL = 3;
export const CHUNK_LEVEL = 5;
export const ROOT_LEVEL = 33;
export const LEVEL_STEP = 2;

export const BRICK_SIDE = 1 << BRICK_LEVEL;
export const CHUNK_SIDE = 1 << CHUNK_LEVEL;
export const CELLS_PER_BRANCH = 64;

export type Brick = Uint16Array;
export type Cell = number | Brick | Branch;

export class Branch {
  /** How many chunks within it are not all air. */
  chunks = 0;
  /** At least the memory that it holds. */
  bytes = 0;
  /** A bit for each of its first 32 cells that is not air, and for each of its last 32. */
  lowerOccupied = 0;
  upperOccupied = 0;

  /** `isOpen`: a draft may still write into it. */
  constructor(readonly cells: Cell[], public isOpen: boolean) {}
}

/** Which of a branch's cells, each of `level`, holds a block. */
export function cellIndex(x: number, y: number, z: number, level: number): number {
  return ((x >> level) & 3) | (((z >> level) & 3) << 2) | (((y >> level) & 3) << 4);
}

/** For each axis, the distance between neighbouring cells in a branch. */
export const STRIDES = [cellIndex(1, 0, 0, 0), cellIndex(0, 1, 0, 0), cellIndex(0, 0, 1, 0)];

export function blockIndex(x: number, y: number, z: number): number {
  return (x & 7) | ((z & 7) << 3) | ((y & 7) << 6);
}

/** The lowest block of a branch's cell of `level`. The root's corner is 0, and its last cells wrap round below it. */
export function cellCorner([x, y, z]: Vec3, index: number, level: number): Vec3 {
  const side = 2 ** level;
  return [(x + (index & 3) * side) | 0, (y + (index >> 4) * side) | 0, (z + ((index >> 2) & 3) * side) | 0];
}

/** One of the 64 parts of a cell above the level of bricks. */
export function partOf(cell: Cell, index: number): Cell {
  return typeof cell === "number" ? cell : (cell as Branch).cells[index];
}

/** The value of a block within a cell of `level`. */
export function valueIn(cell: Cell, level: number, x: number, y: number, z: number): number {
  while (typeof cell !== "number") {
    if (level === BRICK_LEVEL) return (cell as Brick)[blockIndex(x, y, z)];
    level -= LEVEL_STEP;
    cell = (cell as Branch).cells[cellIndex(x, y, z, level)];
  }
  return cell;
}
