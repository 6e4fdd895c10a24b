/** Describes a cell as a few boxes, where it can be. That is how a snapshot finds the fills that made a large world. */
import type { Vec3 } from "../../format/values.ts";
import {
  AIR,
  BRICK_LEVEL,
  BRICK_SIDE,
  type Cell,
  cellCorner,
  CELLS_PER_BRANCH,
  LEVEL_STEP,
  partOf,
  valueIn,
} from "./cells.ts";

/** Blocks of one value, both corners included. */
export interface BlockBox {
  min: Vec3;
  max: Vec3;
  value: number;
}

const MOST_BOXES = 32;

/** Remembers its answers, since a large fill is the same few cells many times over. */
export class BoxFinder {
  readonly #known = new Map<Cell, BlockBox[] | undefined>();

  /** A cell's blocks but for air, from its lowest corner. Nothing if that takes more than a few boxes. */
  boxesOf(cell: Cell, level: number): readonly BlockBox[] | undefined {
    if (typeof cell === "number") {
      const last = 2 ** level - 1;
      return cell === AIR ? [] : [{ min: [0, 0, 0], max: [last, last, last], value: cell }];
    }
    if (!this.#known.has(cell)) {
      const pieces = level === BRICK_LEVEL ? rowsOf(cell) : this.#boxesOfParts(cell, level - LEVEL_STEP);
      const boxes = pieces && [0, 2, 1].reduce(joinAlong, pieces);
      this.#known.set(cell, boxes && boxes.length <= MOST_BOXES ? boxes : undefined);
    }
    return this.#known.get(cell);
  }

  #boxesOfParts(cell: Cell, level: number): BlockBox[] | undefined {
    const pieces: BlockBox[] = [];
    for (let index = 0; index < CELLS_PER_BRANCH; index++) {
      const boxes = this.boxesOf(partOf(cell, index), level);
      if (!boxes) return undefined;
      for (const box of boxes) pieces.push(movedBox(box, cellCorner([0, 0, 0], index, level)));
    }
    return pieces;
  }
}

export function movedBox({ min, max, value }: BlockBox, [x, y, z]: Vec3): BlockBox {
  return { min: [min[0] + x, min[1] + y, min[2] + z], max: [max[0] + x, max[1] + y, max[2] + z], value };
}

function rowsOf(brick: Cell): BlockBox[] {
  const rows: BlockBox[] = [];
  for (let y = 0; y < BRICK_SIDE; y++) {
    for (let z = 0; z < BRICK_SIDE; z++) {
      for (let x = 0, before = AIR; x < BRICK_SIDE; x++) {
        const value = valueIn(brick, BRICK_LEVEL, x, y, z);
        if (value !== AIR && value === before) rows.at(-1)!.max[0] = x;
        else if (value !== AIR) rows.push({ min: [x, y, z], max: [x, y, z], value });
        before = value;
      }
    }
  }
  return rows;
}

/** Joins, in place, each box to one that it continues along an axis. */
function joinAlong(boxes: BlockBox[], axis: number): BlockBox[] {
  const u = (axis + 1) % 3, v = (axis + 2) % 3;
  const across = (a: BlockBox, b: BlockBox) =>
    a.value - b.value || a.min[u] - b.min[u] || a.max[u] - b.max[u] || a.min[v] - b.min[v] || a.max[v] - b.max[v];
  const joined: BlockBox[] = [];
  for (const box of boxes.sort((a, b) => across(a, b) || a.min[axis] - b.min[axis])) {
    const last = joined.at(-1);
    if (last && last.max[axis] + 1 === box.min[axis] && across(last, box) === 0) last.max[axis] = box.max[axis];
    else joined.push(box);
  }
  return joined;
}
