/** Finds the exposed faces of one group of blocks, and merges them into rectangles. */
import { getOrMake } from "../../../base/get_or_make.ts";
import type { Vec3 } from "../../../format/types.ts";
import {
  blockIndex,
  Branch,
  type Brick,
  BRICK_LEVEL,
  BRICK_SIDE,
  type Cell,
  cellCorner,
  CELLS_PER_BRANCH,
  LEVEL_STEP,
  partOf,
} from "../blocks/cells.ts";
import { SIDES, type Surroundings, surroundingsOfPart } from "./surroundings.ts";

/** Groups are the cells of 128³: small enough to mesh again for one edit, and few even in the largest world. */
export const GROUP_LEVEL = 7;
export const GROUP_SIDE = 1 << GROUP_LEVEL;

/**
 * The rectangles of a group, by the side that they face. Each is packed into one number, so that a plain sort brings
 * those that can merge together. From the top: the block value, the layer, then the first and last block along v and
 * along u, which are the two axes after the side's own.
 */
export type Surface = readonly Float64Array[];

/** A rectangle, in its group's space. It spans `u0` to `u1` and `v0` to `v1` on a plane across its side's axis. */
export interface Rectangle {
  readonly side: number;
  readonly value: number;
  readonly plane: number;
  readonly u0: number;
  readonly u1: number;
  readonly v0: number;
  readonly v1: number;
}

export type IsSolid = (value: number) => boolean;

const LAST = GROUP_SIDE - 1;
const SPAN_BITS = 2 * GROUP_LEVEL;
const SPAN_MASK = (1 << SPAN_BITS) - 1;
const LAYER_UNIT = 2 ** (2 * SPAN_BITS);
const BLOCK_STRIDES = [blockIndex(1, 0, 0), blockIndex(0, 1, 0), blockIndex(0, 0, 1)];

/** Works out surfaces. A large fill is the same few cells many times over, so those are looked into only once. */
export class SurfaceFinder {
  readonly #names = new Map<Cell | string, number>();
  readonly #contentNames = new Map<Cell, number>();
  /** The faces of cells that come up again, counted from the cell's own corner. */
  readonly #surfaces = new Map<string, Surface>();

  constructor(readonly isSolid: IsSolid) {}

  /** The same for surroundings that are the very same cells. */
  likenessOf({ cell, neighbours }: Surroundings): string {
    return [cell, ...neighbours].map((each) => this.#nameOf(each)).join();
  }

  /** A brick's faces are joined only into rows, so that its chunk comes out the same whether or not it was remembered. */
  surfaceOf(around: Surroundings, level = GROUP_LEVEL): Surface {
    const faces: number[][] = SIDES.map(() => []);
    this.#collect(around, level, [0, 0, 0], faces);
    const rows = faces.map((each) => merged(new Float64Array(each)));
    return level === BRICK_LEVEL ? rows : rows.map((each) => turned(merged(turned(each))));
  }

  #nameOf(cell: Cell | string): number {
    return getOrMake(this.#names, cell, () => this.#names.size);
  }

  /** Fills that cross leave many cells that are equal, and not the same. */
  #contentNameOf(cell: Cell): number {
    if (typeof cell === "number") return -1 - cell;
    return getOrMake(this.#contentNames, cell, () => {
      const content = cell instanceof Branch
        ? cell.cells.map((part) => this.#contentNameOf(part)).join()
        : Reflect.apply(String.fromCharCode, undefined, cell);
      return this.#nameOf(content);
    });
  }

  #collect(around: Surroundings, level: number, corner: Vec3, faces: number[][]): void {
    const { cell, neighbours } = around, { isSolid } = this;
    if (typeof cell === "number" && neighbours.every((neighbour) => typeof neighbour === "number")) {
      for (const side of SIDES) {
        if (isSolid(neighbours[side] as number)) continue;
        const axis = side >> 1, layer = corner[axis] + (side & 1) * ((1 << level) - 1);
        faces[side].push(packSquare(cell, layer, corner[(axis + 1) % 3], corner[(axis + 2) % 3], 1 << level));
      }
    } else if (level === BRICK_LEVEL) {
      for (const side of SIDES) collectBrickSide(cell, neighbours[side], side, corner, isSolid, faces[side]);
    } else {
      const { cells } = cell as Branch;
      for (let index = 0; index < CELLS_PER_BRANCH; index++) {
        const part = partOf(cell, index), partLevel = level - LEVEL_STEP;
        if (typeof part === "number" && !isSolid(part)) continue;
        const within = surroundingsOfPart(around, index), at = cellCorner(corner, index, partLevel);
        const repeats = typeof part !== "number" && cells.indexOf(part) !== cells.lastIndexOf(part);
        if (repeats) addMoved(this.#remembered(within, partLevel), at, faces);
        else if (partLevel > BRICK_LEVEL) addMoved(this.surfaceOf(within, partLevel), at, faces);
        else this.#collect(within, partLevel, at, faces);
      }
    }
  }

  #remembered(around: Surroundings, level: number): Surface {
    const likeness = `${level} ${[around.cell, ...around.neighbours].map((each) => this.#contentNameOf(each))}`;
    return getOrMake(this.#surfaces, likeness, () => this.surfaceOf(around, level));
  }
}

function addMoved(surface: Surface, corner: Vec3, faces: number[][]): void {
  for (const side of SIDES) {
    const axis = side >> 1, move = packSquare(0, corner[axis], corner[(axis + 1) % 3], corner[(axis + 2) % 3], 1);
    for (const rectangle of surface[side]) faces[side].push(rectangle + move);
  }
}

export function forEachRectangle(surface: Surface, visit: (rectangle: Rectangle) => void): void {
  for (const side of SIDES) {
    for (const packed of surface[side]) {
      const layer = Math.floor(packed / LAYER_UNIT), spans = packed - layer * LAYER_UNIT;
      const u = spans & SPAN_MASK, v = spans >> SPAN_BITS;
      visit({
        side,
        value: layer >> GROUP_LEVEL,
        plane: (layer & LAST) + (side & 1),
        u0: u >> GROUP_LEVEL,
        u1: (u & LAST) + 1,
        v0: v >> GROUP_LEVEL,
        v1: (v & LAST) + 1,
      });
    }
  }
}

/** Whether a cell has no faces at all: it is not solid, or it is solid throughout and so are its neighbours. */
export function isBare({ cell, neighbours }: Surroundings, isSolid: IsSolid): boolean {
  if (typeof cell !== "number") return false;
  return !isSolid(cell) || neighbours.every((neighbour) => typeof neighbour === "number" && isSolid(neighbour));
}

function packSquare(value: number, layer: number, u: number, v: number, side: number): number {
  const spans = (v << (SPAN_BITS + GROUP_LEVEL)) | ((v + side - 1) << SPAN_BITS) | (u << GROUP_LEVEL) | (u + side - 1);
  return ((value << GROUP_LEVEL) | layer) * LAYER_UNIT + spans;
}

function collectBrickSide(brick: Cell, neighbour: Cell, side: number, corner: Vec3, isSolid: IsSolid, out: number[]) {
  const axis = side >> 1, uAxis = (axis + 1) % 3, vAxis = (axis + 2) % 3;
  const stride = BLOCK_STRIDES[axis], uStride = BLOCK_STRIDES[uAxis], vStride = BLOCK_STRIDES[vAxis];
  const outermost = (side & 1) * (BRICK_SIDE - 1);
  for (let layer = 0; layer < BRICK_SIDE; layer++) {
    if (typeof brick === "number" && layer !== outermost) continue;
    const beyond = layer === outermost ? neighbour : brick;
    const offset = (((layer + (side & 1 ? 1 : -1)) & (BRICK_SIDE - 1)) - layer) * stride;
    for (let v = 0; v < BRICK_SIDE; v++) {
      for (let u = 0; u < BRICK_SIDE; u++) {
        const at = layer * stride + u * uStride + v * vStride;
        const value = typeof brick === "number" ? brick : (brick as Brick)[at];
        const cover = typeof beyond === "number" ? beyond : (beyond as Brick)[at + offset];
        if (value === cover || !isSolid(value) || isSolid(cover)) continue;
        out.push(packSquare(value, corner[axis] + layer, corner[uAxis] + u, corner[vAxis] + v, 1));
      }
    }
  }
}

/** Joins rectangles that differ only in their lower span, where those spans meet. */
function merged(rectangles: Float64Array): Float64Array {
  rectangles.sort();
  let count = 0;
  for (let at = 0; at < rectangles.length;) {
    const layer = Math.floor(rectangles[at] / LAYER_UNIT) * LAYER_UNIT;
    const spans = rectangles[at] - layer, upper = spans >> SPAN_BITS;
    let last = spans & LAST;
    for (at++; at < rectangles.length && last < LAST; at++) {
      const nextLast = rectangles[at] - (layer + (upper << SPAN_BITS) + ((last + 1) << GROUP_LEVEL));
      if (nextLast < 0 || nextLast > LAST) break;
      last = nextLast;
    }
    rectangles[count++] = layer + ((spans & ~LAST) | last);
  }
  return rectangles.slice(0, count);
}

/** Swaps the two spans of each rectangle. */
function turned(rectangles: Float64Array): Float64Array {
  return rectangles.map((packed) => {
    const layer = Math.floor(packed / LAYER_UNIT) * LAYER_UNIT, spans = packed - layer;
    return layer + (((spans & SPAN_MASK) << SPAN_BITS) | (spans >> SPAN_BITS));
  });
}
