import assert from "node:assert/strict";
import { distanceGrid } from "./outline.ts";

const box = (left, top, right, bottom) => [[left, top], [right, top], [right, bottom], [left, bottom]];

function distanceAt({ left, top, width, distances }, x, y) {
  return Number(distances[(Math.floor(40 * y) - top) * width + Math.floor(40 * x) - left].toFixed(4));
}

// Both renderers skip the border, so the oracle cannot see ink that strays into it.
Deno.test("a grid is the ink's bounds and a border of eight texels", () => {
  const grid = distanceGrid([box(0.11, -0.7, 0.49, 0.2)]);
  assert.deepEqual([grid.left, grid.top, grid.width, grid.height], [-4, -36, 32, 52]);
  assert.deepEqual([distanceAt(grid, -0.09, 0), distanceAt(grid, 0.21, -0.2)], [0.1975, -0.1025]);
});

Deno.test("strokes that overlap or touch have no seam, and a hole is outside", () => {
  const plus = distanceGrid([box(0, 0.4, 1, 0.6), box(0.4, 0, 0.6, 1)]);
  assert.equal(distanceAt(plus, 0.39, 0.49), -0.0875);
  assert.equal(distanceAt(distanceGrid([box(0, 0, 0.5, 0.2), box(0.5, 0, 1, 0.2)]), 0.49, 0.09), -0.0875);
  assert.equal(distanceAt(distanceGrid([box(0, 0, 1, 1), box(0.4, 0.4, 0.6, 0.6).reverse()]), 0.49, 0.49), 0.0875);
});
