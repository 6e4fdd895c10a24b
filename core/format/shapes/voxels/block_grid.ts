import type { Vec3 } from "../../types.ts";
import type { Bounds } from "../../../base/math/bounds.ts";
import { CellSet, type RowVisitor } from "./cell_set.ts";

/** Single blocks, and boxes of blocks with both corners included. They may overlap. */
export interface BlockList {
  readonly blocks?: readonly Vec3[] | null;
  readonly fill?: readonly Bounds[] | null;
}

/**
 * A set of blocks on a grid that has a plane only where a block or a box of them starts or ends. A box of any size
 * alone is one cell, so the work follows what the file lists rather than the volume.
 */
export class BlockGrid {
  readonly cells = new CellSet();
  /** For each axis, where each plane is. Cell i lies between planes i and i + 1. */
  readonly planes: number[][];
  /** For each axis, the index of the plane at each place. */
  readonly #indices: Map<number, number>[];

  constructor({ blocks, fill }: BlockList) {
    this.planes = [0, 1, 2].map((axis) => {
      const starts = new Set<number>();
      for (const block of blocks ?? []) starts.add(block[axis]);
      const planes = new Set(starts);
      for (const start of starts) planes.add(start + 1);
      for (const { min, max } of fill ?? []) planes.add(min[axis]).add(max[axis] + 1);
      return [...planes].sort((a, b) => a - b);
    });
    this.#indices = this.planes.map((planes) => new Map(planes.map((at, index) => [at, index])));
    const [xs, ys, zs] = this.#indices;
    for (const block of blocks ?? []) {
      const x = xs.get(block[0])!;
      this.cells.addRow(x >> 5, ys.get(block[1])!, zs.get(block[2])!, 1 << (x & 31));
    }
    for (const box of fill ?? []) this.forEachRowOf(box, (column, y, z, bits) => this.cells.addRow(column, y, z, bits));
  }

  /** Visits the cells of one of the boxes, or of a box of one of the single blocks. */
  forEachRowOf({ min, max }: Bounds, visit: RowVisitor): void {
    const [xs, ys, zs] = this.#indices;
    const x0 = xs.get(min[0])!, x1 = xs.get(max[0] + 1)!, z0 = zs.get(min[2])!, z1 = zs.get(max[2] + 1)!;
    for (let y = ys.get(min[1])!, y1 = ys.get(max[1] + 1)!; y < y1; y++) {
      for (let z = z0; z < z1; z++) {
        for (let x = x0; x < x1; x = (x | 31) + 1) {
          visit(x >> 5, y, z, (-1 >>> (32 - Math.min(32, x1 - x))) << (x & 31));
        }
      }
    }
  }

  /** Where three planes meet. */
  point(x: number, y: number, z: number): Vec3 {
    return [this.planes[0][x], this.planes[1][y], this.planes[2][z]];
  }
}
