import { arrow, axes } from "./arrow.ts";
import { bezier } from "./bezier.ts";
import { grid, grid3d } from "./grid.ts";

export const WIRE_SHAPES = [arrow, axes, bezier, grid, grid3d] as const;
