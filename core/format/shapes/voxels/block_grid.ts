import type { Vec3 } from "../../types.ts";
import type { Bounds } from "../../../base/math/bounds.ts";
import { CellSet } from "./cell_set.ts";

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

  constructor({ blocks, fill }: BlockList) {
    this.planes = [0, 1, 2].map((axis) => {
      const starts = new Set<number>();
      for (const block of blocks ?? []) starts.add(block[axis]);
      const planes = new Set(starts);
      for (const start of starts) planes.add(start + 1);
      for (const { min, max } of fill ?? []) planes.add(min[axis]).add(max[axis] + 1);
      return [...planes].sort((a, b) => a - b);
    });
    const [xs, ys, zs] = this.planes.map((planes) => new Map(planes.map((at, index) => [at, index])));
    for (const block of blocks ?? []) {
      const x = xs.get(block[0])!;
      this.cells.addRow(x >> 5, ys.get(block[1])!, zs.get(block[2])!, 1 << (x & 31));
    }
    for (const { min, max } of fill ?? []) {
      const x0 = xs.get(min[0])!, x1 = xs.get(max[0] + 1)!, z0 = zs.get(min[2])!, z1 = zs.get(max[2] + 1)!;
      for (let y = ys.get(min[1])!, y1 = ys.get(max[1] + 1)!; y < y1; y++) {
        for (let z = z0; z < z1; z++) this.cells.addRun(x0, x1, y, z);
      }
    }
  }

  /** Where three planes meet. */
  point(x: number, y: number, z: number): Vec3 {
    return [this.planes[0][x], this.planes[1][y], this.planes[2][z]];
  }
}
