/** Blocks as few boxes: the fills that made a cell, for a snapshot, and those that show of a record's. */
import { getOrMake } from "../../../base/get_or_make.ts";
import { type Bounds, emptyBounds, enclose } from "../../../base/math/bounds.ts";
import type { Vec3 } from "../../../format/types.ts";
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
import type { MutableVec3 } from "../../../base/math/vectors.ts";

/** Blocks of one value, both corners included. */
export interface BlockBox extends Bounds {
  readonly value: number;
}

/** The plane just below the blocks at `at`. */
interface Cut {
  readonly axis: number;
  readonly at: number;
}

const MOST_BOXES = 32;
/** Fills that write each block of their bounds no more often than this, on average, are left as they are. */
const MOST_OVERDRAW = 4;
/** How many boxes {@linkcode withoutOverdraw} may look at before it leaves the rest as they are. */
const MOST_CLIPPED = 4_000_000;

/** Remembers its answers, since a large fill is the same few cells many times over. */
export class BoxFinder {
  readonly #known = new Map<Cell, BlockBox[] | undefined>();

  /** A cell's blocks but for air, from its lowest corner. Nothing if that takes more than a few boxes. */
  boxesOf(cell: Cell, level: number): readonly BlockBox[] | undefined {
    if (typeof cell === "number") {
      const last = 2 ** level - 1;
      return cell === AIR ? [] : [{ min: [0, 0, 0], max: [last, last, last], value: cell }];
    }
    return getOrMake(this.#known, cell, () => {
      const pieces = level === BRICK_LEVEL ? rowsOf(cell) : this.#boxesOfParts(cell, level - LEVEL_STEP);
      const boxes = pieces && [0, 2, 1].reduce(joinAlong, pieces);
      return boxes && boxes.length <= MOST_BOXES ? boxes : undefined;
    });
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

/** How many cells of `level` a box reaches into. At level 0, its blocks. */
export function volumeOf({ min, max }: Bounds, level = 0): number {
  const along = (axis: number) => (max[axis] >> level) - (min[axis] >> level) + 1;
  return along(0) * along(1) * along(2);
}

/**
 * Fills that leave the same blocks, less most of what later ones hide. A fill costs its surface, so many large ones on
 * top of each other would cost far more than the world that they leave. Space is cut until one covers the rest.
 */
export function withoutOverdraw(fills: readonly BlockBox[]): readonly BlockBox[] {
  const kept: BlockBox[] = [];
  const regions = [fills];
  for (let region, looked = 0; (region = regions.pop()); looked += region.length) {
    const bounds = boundsOf(region), volume = volumeOf(bounds);
    const cover = region.findLastIndex(({ min, max }) =>
      min.every((at, axis) => at === bounds.min[axis] && max[axis] === bounds.max[axis])
    );
    const boxes = cover > 0 ? region.slice(cover) : region;
    const isOverdrawn = boxes.reduce((sum, box) => sum + volumeOf(box), 0) > MOST_OVERDRAW * volume;
    if (isOverdrawn && volume > BRICK_SIDE ** 3 && looked < MOST_CLIPPED) {
      regions.push(...halves(boxes, cutOf(boxes, bounds)));
    } else for (const box of boxes) kept.push(box);
  }
  return kept;
}

function boundsOf(boxes: readonly BlockBox[]): Bounds {
  return boxes.reduce((bounds, { min, max }) => enclose(enclose(bounds, min), max), emptyBounds());
}

/** A plane amid the faces of the last boxes, which hide the most, and between the largest cells that it can be. */
function cutOf(boxes: readonly BlockBox[], bounds: Bounds): Cut {
  const last = boxes.slice(-MOST_BOXES);
  const faces = [0, 1, 2].map((axis) =>
    last.flatMap(({ min, max }) => [min[axis], max[axis] + 1])
      .filter((at) => at > bounds.min[axis] && at <= bounds.max[axis])
  );
  const axis = [0, 1, 2].reduce((most, each) => faces[each].length > faces[most].length ? each : most);
  const sorted = faces[axis].sort((a, b) => a - b);
  const low = sorted[sorted.length >> 2], high = sorted[3 * sorted.length >> 2];
  let side = 2 ** 31;
  while (Math.ceil(low / side) * side > high) side /= 2;
  return { axis, at: Math.ceil(low / side) * side };
}

function halves(boxes: readonly BlockBox[], { axis, at }: Cut): BlockBox[][] {
  const below: BlockBox[] = [], above: BlockBox[] = [];
  for (const box of boxes) {
    const { min, max, value } = box;
    if (min[axis] < at) below.push(max[axis] < at ? box : { min, max: max.with(axis, at - 1) as Vec3, value });
    if (max[axis] >= at) above.push(min[axis] >= at ? box : { min: min.with(axis, at) as Vec3, max, value });
  }
  return [below, above];
}

function rowsOf(brick: Cell): BlockBox[] {
  const rows: BlockBox[] = [];
  for (let y = 0; y < BRICK_SIDE; y++) {
    for (let z = 0; z < BRICK_SIDE; z++) {
      for (let x = 0, before = AIR; x < BRICK_SIDE; x++) {
        const value = valueIn(brick, BRICK_LEVEL, x, y, z);
        if (value !== AIR && value === before) (rows.at(-1)!.max as MutableVec3)[0] = x;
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
    if (last && last.max[axis] + 1 === box.min[axis] && across(last, box) === 0) {
      (last.max as MutableVec3)[axis] = box.max[axis];
    } else joined.push(box);
  }
  return joined;
}
