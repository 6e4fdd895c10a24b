import { BRICK_LEVEL, type Cell, CELLS_PER_BRANCH, LEVEL_STEP, partOf, STRIDES } from "../blocks/cells.ts";

/** The six sides of a cell are numbered −x, +x, −y, +y, −z, +z. */
export const SIDES = [0, 1, 2, 3, 4, 5] as const;

/** A cell with its six neighbours, by side: all that decides which of its faces show. */
export interface Surroundings {
  readonly cell: Cell;
  readonly neighbours: readonly Cell[];
}

/** Whether a branch's part lies against one of the branch's sides. */
function liesAgainst(index: number, side: number): boolean {
  return ((index / STRIDES[side >> 1]) & 3) === (side & 1) * 3;
}

/** The surroundings of one of a cell's 64 parts. */
export function surroundingsOfPart({ cell, neighbours }: Surroundings, index: number): Surroundings {
  return {
    cell: partOf(cell, index),
    neighbours: SIDES.map((side) => {
      const step = STRIDES[side >> 1] * (side & 1 ? 1 : -1);
      return liesAgainst(index, side) ? partOf(neighbours[side], index - 3 * step) : partOf(cell, index + step);
    }),
  };
}

/** True only if the same faces show in both. A change in a neighbour that is far from the cell does not count. */
export function showSameFaces(a: Surroundings, b: Surroundings, level: number): boolean {
  const agree = (first: Cell, second: Cell, at: number, side: number): boolean => {
    if (first === second || at === BRICK_LEVEL) return first === second;
    for (let index = 0; index < CELLS_PER_BRANCH; index++) {
      if (!liesAgainst(index, side)) continue;
      if (!agree(partOf(first, index), partOf(second, index), at - LEVEL_STEP, side)) return false;
    }
    return true;
  };
  return a.cell === b.cell && SIDES.every((side) => agree(a.neighbours[side], b.neighbours[side], level, side ^ 1));
}
