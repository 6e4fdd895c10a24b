const NUMBERS_PER_ENTRY = 4;
const ROW = 3;

/** A sparse set of grid cells, kept as a hash table of rows: 32 cells along x, one to a bit. */
export class CellSet {
  /** Each entry is a row's column (x / 32), y, z and bits. One with no bits is free. */
  #entries = new Int32Array(16 * NUMBERS_PER_ENTRY);
  #count = 0;

  row(column: number, y: number, z: number): number {
    return this.#entries[this.#find(column, y, z) + ROW];
  }

  /** The row as it is one cell further down x: each bit tells of the cell before its own. */
  rowBefore(column: number, y: number, z: number): number {
    return (this.row(column, y, z) << 1) | (this.row(column - 1, y, z) >>> 31);
  }

  /** 1 if it holds the cell, else 0. */
  bit(x: number, y: number, z: number): number {
    return (this.row(x >> 5, y, z) >>> (x & 31)) & 1;
  }

  addRow(column: number, y: number, z: number, bits: number): void {
    if (bits === 0) return;
    const entries = this.#entries, at = this.#find(column, y, z);
    if (entries[at + ROW] === 0) this.#count++;
    entries[at] = column;
    entries[at + 1] = y;
    entries[at + 2] = z;
    entries[at + ROW] |= bits;
    if (2 * this.#count * NUMBERS_PER_ENTRY <= entries.length) return;
    this.#entries = new Int32Array(4 * entries.length);
    this.#count = 0;
    visitRows(entries, (column, y, z, bits) => this.addRow(column, y, z, bits));
  }

  forEachRow(visit: RowVisitor): void {
    visitRows(this.#entries, visit);
  }

  #find(column: number, y: number, z: number): number {
    const entries = this.#entries, last = entries.length - NUMBERS_PER_ENTRY;
    // Rows that are next to each other along z get neighbouring entries, so most look-ups hit the cache.
    const hash = Math.imul(column, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z >> 2, 0xc2b2ae35);
    let at = ((Math.imul(hash ^ (hash >>> 15), 0x27d4eb2f) >>> 8) + z) * NUMBERS_PER_ENTRY & last;
    while (entries[at + ROW] !== 0 && (entries[at + 2] !== z || entries[at + 1] !== y || entries[at] !== column)) {
      at = (at + NUMBERS_PER_ENTRY) & last;
    }
    return at;
  }
}

export type RowVisitor = (column: number, y: number, z: number, bits: number) => void;

function visitRows(entries: Int32Array, visit: RowVisitor): void {
  for (let at = 0; at < entries.length; at += NUMBERS_PER_ENTRY) {
    if (entries[at + ROW] !== 0) visit(entries[at], entries[at + 1], entries[at + 2], entries[at + ROW]);
  }
}

/** The x of the lowest cell among a row's bits. `bits &= bits - 1` then drops it. */
export function firstX(column: number, bits: number): number {
  return (column << 5) + 31 - Math.clz32(bits & -bits);
}
