/** What the grids of perspective and orthographic views share. */

export const CELLS_PER_MAJOR = 10;
/** Cells grow tenfold before they are smaller than this where the camera looks. */
export const MIN_CELL_PIXELS = 16;
export const LINE_COLOR = "#a0a8b4";
/** A major line is drawn over a cell's line, so the two add up. */
export const OPACITY = { cell: 0.16, major: 0.14 };

/** The spacing, grown tenfold until it is at least `least`. */
export function cellSize(spacing: number, least: number): number {
  return spacing * CELLS_PER_MAJOR ** Math.max(0, Math.ceil(Math.log10(least / spacing)));
}
