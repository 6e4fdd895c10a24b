import type { Vec3 } from "../../../core/format/types.ts";
import type { BlockList } from "../../../core/format/shapes/voxels/block_grid.ts";

/** A set of blocks within 3 of the origin, with its outline's segments and its outer faces counted from its drawing. */
export interface Figure {
  readonly list: BlockList;
  readonly segments: number;
  readonly faces: number;
}

function figure(segments: number, faces: number, blocks: Vec3[], ...fill: [Vec3, Vec3][]): Figure {
  return { list: { blocks, fill: fill.map(([min, max]) => ({ min, max })) }, segments, faces };
}

// A prism over a polygon of n corners has 3n edges.
export const FIGURES = {
  empty: figure(0, 0, []),
  one: figure(12, 6, [[0, 0, 0]]),
  repeated: figure(12, 6, [[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]),
  row: figure(12, 14, [[-1, 0, 0], [1, 0, 0], [0, 0, 0]]),
  cube: figure(12, 54, [], [[-1, -1, -1], [1, 1, 1]]),
  overlapping: figure(12, 28, [], [[-2, 0, 0], [0, 1, 0]], [[-1, 0, 0], [1, 1, 0]]),
  ell: figure(18, 14, [[0, 0, 0], [1, 0, 0], [0, 1, 0]]),
  ring: figure(24, 32, [[-1, 0, 0], [1, 0, 0]], [[-1, -1, 0], [1, -1, 0]], [[-1, 1, 0], [1, 1, 0]]),
  apart: figure(24, 12, [[-2, 0, 0], [1, 0, 0]]),
  // They share one edge, and at each of its ends two pairs of edges run on into each other.
  edge_to_edge: figure(19, 12, [[0, 0, 0], [-1, -1, 0]]),
  corner_to_corner: figure(21, 12, [[0, 0, 0], [-1, -1, -1]]),
  hollow: figure(
    24,
    60,
    [[0, 0, -1], [0, 0, 1]],
    [[-1, -1, -1], [1, -1, 1]],
    [[-1, 1, -1], [1, 1, 1]],
    [[-1, 0, -1], [-1, 0, 1]],
    [[1, 0, -1], [1, 0, 1]],
  ),
};
