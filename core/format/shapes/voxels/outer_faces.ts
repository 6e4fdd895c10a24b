/** The faces of a set of blocks that no other block of it covers. */
import type { GhostBlocksShape, LiteralColor, Vec3 } from "../../types.ts";
import type { Geometry } from "../geometry.ts";
import type { BlockGrid } from "./block_grid.ts";
import { CellSet, firstX, type RowVisitor } from "./cell_set.ts";

/** `faces` are counted block by block, so that a set costs the same however it is written. They lower to `quads`. */
export function countOuterFaces(grid: BlockGrid): { faces: number; quads: number } {
  const count = { faces: 0, quads: 0 };
  grid.cells.forEachRow(outerSides(grid, (axis, min, max) => {
    const u = (axis + 1) % 3, v = (axis + 2) % 3;
    count.faces += (max[u] - min[u]) * (max[v] - min[v]);
    count.quads++;
  }));
  return count;
}

/** With colours, box by box and then block by block. A block that is given more than once belongs to the last that gives it. */
export function lowerOuterFaces(grid: BlockGrid, { fill, blocks, colors }: GhostBlocksShape, out: Geometry): void {
  if (!colors && !fill?.some(({ color }) => color)) return grid.cells.forEachRow(quadsOfRow(grid, out));
  const parts = [...fill ?? [], ...blocks?.map((block, at) => ({ min: block, max: block, color: colors?.[at] })) ?? []];
  const taken = new CellSet();
  const rows: [column: number, y: number, z: number, bits: number, color?: LiteralColor][] = [];
  for (const part of parts.reverse()) {
    grid.forEachRowOf(part, (column, y, z, bits) => {
      const own = bits & ~taken.row(column, y, z);
      taken.addRow(column, y, z, own);
      if (own !== 0) rows.push([column, y, z, own, part.color ?? undefined]);
    });
  }
  for (const [column, y, z, bits, color] of rows.reverse()) quadsOfRow(grid, out, color)(column, y, z, bits);
}

/** One quad for a side of a grid cell, however many blocks it spans. They meet corner to corner, so none cracks. */
function quadsOfRow(grid: BlockGrid, out: Geometry, color?: LiteralColor): RowVisitor {
  const [a, b, c, d] = [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]];
  return outerSides(grid, (axis, min, max, isHigh) => {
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
    out.quad(a, isHigh ? b : d, c, isHigh ? d : b, color);
  });
}

/** Visits each uncovered side of the cells in a row, with the cell's corners. */
function outerSides(grid: BlockGrid, visit: (axis: number, min: Vec3, max: Vec3, isHigh: boolean) => void): RowVisitor {
  const { cells } = grid;
  return (column, y, z, bits) => {
    const covers = [
      cells.rowBefore(column, y, z),
      (cells.row(column, y, z) >>> 1) | (cells.row(column + 1, y, z) << 31),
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
  };
}
