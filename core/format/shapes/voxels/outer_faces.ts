/** The faces of a set of blocks that no other block of it covers. */
import type { Vec3 } from "../../types.ts";
import type { Geometry } from "../geometry.ts";
import type { BlockGrid } from "./block_grid.ts";
import { firstX } from "./cell_set.ts";

/** Counted block by block, so that a set costs the same however it is written. */
export function countOuterFaces(grid: BlockGrid): number {
  let count = 0;
  forEachOuterSide(grid, (axis, min, max) => {
    const u = (axis + 1) % 3, v = (axis + 2) % 3;
    count += (max[u] - min[u]) * (max[v] - min[v]);
  });
  return count;
}

/** One quad for a side of a grid cell, however many blocks it spans. They meet corner to corner, so none cracks. */
export function lowerOuterFaces(grid: BlockGrid, out: Geometry): void {
  const [a, b, c, d] = [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]];
  forEachOuterSide(grid, (axis, min, max, isHigh) => {
    const u = (axis + 1) % 3, v = (axis + 2) % 3, plane = (isHigh ? max : min)[axis];
    a[axis] =
      b[axis] =
      c[axis] =
      d[axis] =
        plane;
    a[u] = d[u] = min[u];
    b[u] = c[u] = max[u];
    a[v] = b[v] = min[v];
    c[v] = d[v] = max[v];
    out.quad(a, isHigh ? b : d, c, isHigh ? d : b);
  });
}

/** Visits each uncovered side of a grid cell, with the cell's corners. */
function forEachOuterSide(grid: BlockGrid, visit: (axis: number, min: Vec3, max: Vec3, isHigh: boolean) => void): void {
  const { cells } = grid;
  cells.forEachRow((column, y, z, bits) => {
    const covers = [
      cells.rowBefore(column, y, z),
      (bits >>> 1) | (cells.row(column + 1, y, z) << 31),
      cells.row(column, y - 1, z),
      cells.row(column, y + 1, z),
      cells.row(column, y, z - 1),
      cells.row(column, y, z + 1),
    ];
    covers.forEach((cover, side) => {
      for (let open = bits & ~cover; open !== 0; open &= open - 1) {
        const x = firstX(column, open);
        visit(side >> 1, grid.point(x, y, z), grid.point(x + 1, y + 1, z + 1), (side & 1) === 1);
      }
    });
  });
}
