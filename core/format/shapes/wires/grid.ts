/** Grids of two and of three dimensions. */
import * as z from "zod";
import type { Grid3dShape, GridShape } from "../../types.ts";
import { vec3 } from "../../values.ts";
import type { Geometry } from "../geometry.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import { basisOf, checkLengths, FLAT, placement, pointIn, vec2 } from "../pieces/placement.ts";

const cells = z.int().min(1).max(2048);
const cellsIn3d = z.int().min(1).max(32);
const outerEdges = z.boolean().nullish().describe("Whether the lines on its border are drawn too. Default: false.");

type Grid = GridShape | Grid3dShape;

/** How many lines lie side by side across an axis. A flat grid has one layer. */
function linesAcross({ cell_count, outer_edges }: Grid, axis: number): number {
  return axis < cell_count.length ? cell_count[axis]! + (outer_edges ? 1 : -1) : 1;
}

function cost(grid: Grid): Cost {
  const along = grid.cell_count.map((_, axis) => linesAcross(grid, (axis + 1) % 3) * linesAcross(grid, (axis + 2) % 3));
  return costOf(along.reduce((sum, lines) => sum + lines));
}

function lower(grid: Grid, out: Geometry): void {
  const basis = basisOf(grid), point: [number, number, number] = [0, 0, 0];
  const offsetsAcross = (axis: number) => {
    const length = linesAcross(grid, axis);
    return Array.from({ length }, (_, line) => (line - (length - 1) / 2) * (grid.spacing[axis] ?? 0));
  };
  grid.cell_count.forEach((count, axis) => {
    const u = (axis + 1) % 3, v = (axis + 2) % 3, half = count * grid.spacing[axis]! / 2;
    const acrossV = offsetsAcross(v);
    for (point[u] of offsetsAcross(u)) {
      for (point[v] of acrossV) {
        point[axis] = -half;
        const from = pointIn(basis, ...point);
        point[axis] = half;
        out.segment(from, pointIn(basis, ...point));
      }
    }
  });
}

export const grid = shapeKind({
  schema: z.strictObject({
    kind: z.literal("grid"),
    ...FLAT,
    cell_count: z.tuple([cells, cells]).describe("How many cells it has along its own x and y, from 1 to 2,048."),
    spacing: vec2.describe("The size of a cell along its own x and y, in blocks."),
    outer_edges: outerEdges,
  }).describe("A grid in its own xy plane."),
  check: checkLengths("spacing"),
  cost,
  lower,
});

export const grid3d = shapeKind({
  schema: z.strictObject({
    kind: z.literal("grid_3d"),
    ...placement.shape,
    cell_count: z.tuple([cellsIn3d, cellsIn3d, cellsIn3d]).describe(
      "How many cells it has along each of its own axes, from 1 to 32.",
    ),
    spacing: vec3.describe("The size of a cell along each of its own axes, in blocks."),
    outer_edges: outerEdges,
  }).describe("A grid that fills a box."),
  check: checkLengths("spacing"),
  cost,
  lower,
});
