import * as tree from "../world/blocks/cells.ts";
import type { Branch, Cell } from "../world/blocks/cells.ts";

// Copied so that V8 folds them into the hot loop.
const { AIR, BRICK_LEVEL, cellCorner, cellIndex, CELLS_PER_BRANCH, LEVEL_STEP, ROOT_LEVEL } = tree;

/** Cells of 128³ are remembered: 16 along x and z, and 4 along y, before two share a slot. */
const KEPT_LEVEL = 7;
const SLOTS = 1024;
/** A slot's x, y and z, and the level of its cell; level 0 marks a free slot. */
const NUMBERS_PER_SLOT = 4;

let sharedAhead: Int32Array | undefined;

/** Finds the cell that holds a block, without going down the whole tree each time. */
export class CellFinder {
  /** The level of the cell last found. */
  level = 0;
  #root: Cell = AIR;
  readonly #places = new Int32Array(SLOTS * NUMBERS_PER_SLOT);
  readonly #cells: Cell[] = Array(SLOTS).fill(AIR);
  readonly #ahead = sharedAhead ??= cellsAhead();

  /** Sets the tree to look in. */
  follow(root: Cell): void {
    if (root === this.#root) return;
    this.#root = root;
    this.#places.fill(0);
  }

  /**
   * The uniform cell or the brick that holds a block. A branch counts as air if it has nothing ahead of a ray in
   * `octant`, whose bits 1, 2 and 4 say that the ray goes up x, y and z.
   */
  find(x: number, y: number, z: number, octant: number): Cell {
    const i = x >> KEPT_LEVEL, j = y >> KEPT_LEVEL, k = z >> KEPT_LEVEL;
    const slot = (i & 15) | ((k & 15) << 4) | ((j & 3) << 8);
    const places = this.#places, at = slot * NUMBERS_PER_SLOT;
    if (((places[at] ^ i) | (places[at + 1] ^ j) | (places[at + 2] ^ k)) !== 0 || places[at + 3] === 0) {
      this.#remember(slot, x, y, z);
    }
    let cell = this.#cells[slot], level = places[at + 3];
    while (typeof cell !== "number" && level > BRICK_LEVEL) {
      const { cells, lowerOccupied, upperOccupied } = cell as Branch;
      const index = cellIndex(x, y, z, level - LEVEL_STEP), ahead = 2 * (octant * CELLS_PER_BRANCH + index);
      if (((lowerOccupied & this.#ahead[ahead]) | (upperOccupied & this.#ahead[ahead + 1])) === 0) cell = AIR;
      else cell = cells[index], level -= LEVEL_STEP;
    }
    this.level = level;
    return cell;
  }

  #remember(slot: number, x: number, y: number, z: number): void {
    let cell = this.#root, level = ROOT_LEVEL;
    while (typeof cell !== "number" && level > KEPT_LEVEL) {
      level -= LEVEL_STEP;
      cell = (cell as Branch).cells[cellIndex(x, y, z, level)];
    }
    const at = slot * NUMBERS_PER_SLOT;
    this.#cells[slot] = cell;
    this.#places[at] = x >> KEPT_LEVEL;
    this.#places[at + 1] = y >> KEPT_LEVEL;
    this.#places[at + 2] = z >> KEPT_LEVEL;
    this.#places[at + 3] = level;
  }
}

/** For each octant and each of a branch's cells, two words with a bit for each cell that a ray may go on to. */
function cellsAhead(): Int32Array {
  const words = new Int32Array(8 * CELLS_PER_BRANCH * 2);
  const corners = Array.from({ length: CELLS_PER_BRANCH }, (_, index) => cellCorner([0, 0, 0], index, 0));
  for (let entry = 0; entry < 8 * CELLS_PER_BRANCH; entry++) {
    const octant = Math.floor(entry / CELLS_PER_BRANCH), [x, y, z] = corners[entry % CELLS_PER_BRANCH];
    for (let j = y; j >= 0 && j < 4; j += octant & 2 ? 1 : -1) {
      for (let k = z; k >= 0 && k < 4; k += octant & 4 ? 1 : -1) {
        const index = cellIndex(0, j, k, 0);
        words[2 * entry + (index >> 5)] |= (octant & 1 ? (15 << x) & 15 : 15 >> (3 - x)) << index;
      }
    }
  }
  return words;
}
