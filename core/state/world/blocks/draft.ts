import {
  AIR,
  blockIndex,
  Branch,
  type Brick,
  BRICK_LEVEL,
  BRICK_SIDE,
  type Cell,
  cellIndex,
  CELLS_PER_BRANCH,
  CHUNK_LEVEL,
  LEVEL_STEP,
  ROOT_LEVEL,
  STRIDES,
} from "./cells.ts";

// With what the JavaScript engine adds to each.
const BRICK_BYTES = 1250;
const BRANCH_BYTES = 650;
/** Above this many bricks in its largest face, a fill shares the cells that come out alike. */
const LARGE_FILL = 256;
const UNWRITTEN: Brick = new Uint16Array(0);

/**
 * The next state of a tree of blocks. It copies each cell the first time that it writes there, so the tree that it
 * started from stays as it was.
 */
export class Draft {
  /** The memory asked for so far, plus a charge for the time taken by writing over the same blocks again. */
  spent = 0;
  /** It has passed its allowance, and since then has only counted bricks. Its size is right, and its blocks are not. */
  isEstimate = false;
  #root: Cell;
  readonly #openBricks = new Set<Brick>();
  /** The chunk last written to, and a block in it: most writes are near the one before. */
  #near: { chunk: Branch; x: number; y: number; z: number } | undefined;
  /** During a large fill, what came of each cell, by level and by the part of it that was filled. */
  #alike: Map<Cell, Map<string, Cell>> | undefined;

  constructor(root: Cell, readonly allowance: number) {
    this.#root = root;
  }

  /** Writes a box of blocks, both corners included. */
  fill(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, value: number): void {
    const near = this.#near;
    if (near) {
      const apart = (x0 ^ near.x) | (x1 ^ near.x) | (y0 ^ near.y) | (y1 ^ near.y) | (z0 ^ near.z) | (z1 ^ near.z);
      if (apart >> CHUNK_LEVEL === 0) return this.#writeParts(near.chunk, CHUNK_LEVEL, x0, y0, z0, x1, y1, z1, value);
    }
    this.#near = undefined;
    const width = (x1 - x0) / BRICK_SIDE + 1, height = (y1 - y0) / BRICK_SIDE + 1, depth = (z1 - z0) / BRICK_SIDE + 1;
    this.#alike = Math.max(width * height, height * depth, depth * width) > LARGE_FILL ? new Map() : undefined;
    this.#root = this.#write(this.#root, ROOT_LEVEL, x0, y0, z0, x1, y1, z1, value);
    this.#alike = undefined;
  }

  /** The finished tree. */
  finish(): Cell {
    return this.#close(this.#root, ROOT_LEVEL);
  }

  /** Gives the cell with a box, which lies within it, written. */
  #write(
    cell: Cell,
    level: number,
    x0: number,
    y0: number,
    z0: number,
    x1: number,
    y1: number,
    z1: number,
    value: number,
  ): Cell {
    if (cell === value) return cell;
    const last = level < 31 ? (1 << level) - 1 : 2 ** level - 1;
    if (x1 - x0 === last && y1 - y0 === last && z1 - z0 === last) return value;
    const isOpen = this.#isOpen(cell, level);
    const alike = isOpen ? undefined : this.#alike;
    const key = alike ? `${level} ${x0 & last} ${y0 & last} ${z0 & last} ${x1 - x0} ${y1 - y0} ${z1 - z0}` : "";
    const known = alike?.get(cell)?.get(key);
    if (known !== undefined) return known;

    const written = isOpen ? cell as Brick | Branch : this.#open(cell, level);
    if (level === BRICK_LEVEL) this.#writeBlocks(written as Brick, x0, y0, z0, x1, y1, z1, value);
    else this.#writeParts(written as Branch, level, x0, y0, z0, x1, y1, z1, value);
    if (!alike) {
      if (level === CHUNK_LEVEL && !this.#alike) this.#near = { chunk: written as Branch, x: x0, y: y0, z: z0 };
      return written;
    }
    const closed = this.#close(written, level);
    alike.set(cell, (alike.get(cell) ?? new Map()).set(key, closed));
    return closed;
  }

  #writeParts(
    { cells }: Branch,
    branchLevel: number,
    x0: number,
    y0: number,
    z0: number,
    x1: number,
    y1: number,
    z1: number,
    value: number,
  ): void {
    const level = branchLevel - LEVEL_STEP;
    const last = ~(-1 << level);
    for (let y = y0; y <= y1; y = (y | last) + 1) {
      for (let z = z0; z <= z1; z = (z | last) + 1) {
        for (let x = x0; x <= x1; x = (x | last) + 1) {
          const index = cellIndex(x, y, z, level);
          const xEnd = Math.min(x1, x | last), yEnd = Math.min(y1, y | last), zEnd = Math.min(z1, z | last);
          cells[index] = this.#write(cells[index], level, x, y, z, xEnd, yEnd, zEnd, value);
        }
      }
    }
  }

  #writeBlocks(brick: Brick, x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, value: number) {
    this.spent += (y1 - y0) * (z1 - z0) + (x1 - x0) * (y1 - y0 + z1 - z0);
    if (brick === UNWRITTEN) return;
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) {
        for (let at = blockIndex(x0, y, z), end = at + x1 - x0; at <= end; at++) brick[at] = value;
      }
    }
  }

  #isOpen(cell: Cell, level: number): boolean {
    if (typeof cell === "number") return false;
    return level > BRICK_LEVEL ? (cell as Branch).isOpen : cell === UNWRITTEN || this.#openBricks.has(cell as Brick);
  }

  #open(cell: Cell, level: number): Brick | Branch {
    this.spent += bytesAt(level);
    if (level > BRICK_LEVEL) {
      const cells = typeof cell === "number" ? Array(CELLS_PER_BRANCH).fill(cell) : (cell as Branch).cells.slice();
      return new Branch(cells, true);
    }
    this.isEstimate = this.spent > this.allowance;
    if (this.isEstimate) return UNWRITTEN;
    const brick = typeof cell === "number" ? new Uint16Array(BRICK_SIDE ** 3).fill(cell) : (cell as Brick).slice();
    this.#openBricks.add(brick);
    return brick;
  }

  /** Ends the writing of a cell: measures it, or gives its one value if it has come out uniform. */
  #close(cell: Cell, level: number): Cell {
    if (typeof cell === "number") return cell;
    if (level === BRICK_LEVEL) {
      return this.#openBricks.delete(cell as Brick) && isUniform(cell as Brick) ? (cell as Brick)[0] : cell;
    }
    const branch = cell as Branch;
    if (!branch.isOpen) return branch;
    branch.isOpen = false;
    const { cells } = branch;
    const partLevel = level - LEVEL_STEP;
    branch.bytes = BRANCH_BYTES;
    for (let index = 0; index < CELLS_PER_BRANCH; index++) {
      if (cells[index] === AIR) continue;
      const part = cells[index] = this.#close(cells[index], partLevel);
      if (index < 32) branch.lowerOccupied |= +(part !== AIR) << index;
      else branch.upperOccupied |= +(part !== AIR) << index;
      if (level > CHUNK_LEVEL) branch.chunks += chunksIn(part, partLevel);
      if (typeof part !== "number" && !repeatsNeighbour(cells, index)) branch.bytes += bytesOf(part);
    }
    if (level === CHUNK_LEVEL) branch.chunks = 1;
    return typeof cells[0] === "number" && isUniform(cells) ? cells[0] : branch;
  }
}

/** How many chunks of a cell, at or above their level, are not all air. */
export function chunksIn(cell: Cell, level: number): number {
  return cell instanceof Branch ? cell.chunks : cell === AIR ? 0 : 8 ** (level - CHUNK_LEVEL);
}

/** The memory that it takes to open a cell. */
export function bytesAt(level: number): number {
  return level > BRICK_LEVEL ? BRANCH_BYTES : BRICK_BYTES;
}

export function bytesOf(cell: Cell): number {
  return cell instanceof Branch ? cell.bytes : typeof cell === "number" ? 0 : BRICK_BYTES;
}

/** A cell that a fill has shared is counted once in a branch. */
function repeatsNeighbour(cells: readonly Cell[], index: number): boolean {
  const cell = cells[index];
  return cell !== UNWRITTEN && STRIDES.some((stride) => index >= stride && cells[index - stride] === cell);
}

function isUniform(values: ArrayLike<Cell>): boolean {
  for (let index = 1; index < values.length; index++) if (values[index] !== values[0]) return false;
  return true;
}
