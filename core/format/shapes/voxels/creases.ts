/** The outline of a set of blocks: the edges at which its surface bends, each straight run of them as one segment. */
import type { Geometry } from "../geometry.ts";
import type { BlockGrid } from "./block_grid.ts";
import { CellSet, firstX } from "./cell_set.ts";

export function countCreases({ cells }: BlockGrid): number {
  let count = 0;
  forEachStart(cells, () => count++);
  return count;
}

export function lowerCreases(grid: BlockGrid, out: Geometry): void {
  const { cells } = grid;
  forEachStart(cells, (axis, x, y, z) => {
    const start = grid.point(x, y, z);
    if (axis === 0) {
      do x++; while (
        crease(cells.bit(x, y, z), cells.bit(x, y - 1, z), cells.bit(x, y, z - 1), cells.bit(x, y - 1, z - 1))
      );
    } else if (axis === 1) {
      do y++; while (
        crease(cells.bit(x, y, z), cells.bit(x - 1, y, z), cells.bit(x, y, z - 1), cells.bit(x - 1, y, z - 1))
      );
    } else {
      do z++; while (
        crease(cells.bit(x, y, z), cells.bit(x - 1, y, z), cells.bit(x, y - 1, z), cells.bit(x - 1, y - 1, z))
      );
    }
    out.segment(start, grid.point(x, y, z));
  });
}

/**
 * Bit by bit, whether the surface bends at the edge between four cells, of which `a` and `d` are diagonal. It does not
 * when the four are two like pairs side by side: then the edge is inside, outside or within a flat face.
 */
function crease(a: number, b: number, c: number, d: number): number {
  return ((a ^ b) | (c ^ d)) & ((a ^ c) | (b ^ d));
}

/** Visits each corner from which a crease leaves up an axis, and none arrives from below. */
function forEachStart(cells: CellSet, visit: (axis: number, x: number, y: number, z: number) => void): void {
  const corners = new CellSet();
  cells.forEachRow((column, y, z, bits) => {
    for (let corner = 0; corner < 4; corner++) {
      corners.addRow(column, y + (corner >> 1), z + (corner & 1), bits | (bits << 1));
      corners.addRow(column + 1, y + (corner >> 1), z + (corner & 1), bits >>> 31);
    }
  });
  corners.forEachRow((column, y, z, touched) => {
    // The eight cells at each corner, named by the axes on which they lie below it.
    const here = cells.row(column, y, z), atY = cells.row(column, y - 1, z);
    const atZ = cells.row(column, y, z - 1), atYZ = cells.row(column, y - 1, z - 1);
    const reachesBack = touched & 1;
    const atX = reachesBack ? cells.rowBefore(column, y, z) : here << 1;
    const atXY = reachesBack ? cells.rowBefore(column, y - 1, z) : atY << 1;
    const atXZ = reachesBack ? cells.rowBefore(column, y, z - 1) : atZ << 1;
    const atXYZ = reachesBack ? cells.rowBefore(column, y - 1, z - 1) : atYZ << 1;
    for (let axis = 0; axis < 3; axis++) {
      let starts = axis === 0
        ? crease(here, atY, atZ, atYZ) & ~crease(atX, atXY, atXZ, atXYZ)
        : axis === 1
        ? crease(here, atX, atZ, atXZ) & ~crease(atY, atXY, atYZ, atXYZ)
        : crease(here, atX, atY, atXY) & ~crease(atZ, atXZ, atYZ, atXYZ);
      for (; starts !== 0; starts &= starts - 1) visit(axis, firstX(column, starts), y, z);
    }
  });
}
