/**
 * How a page of the draw list is laid out, in units of four 32-bit words. The shaders get these very numbers as
 * constants, so host and shader cannot drift apart.
 */
import type { Part } from "../frame/look.ts";

export const WORDS_PER_UNIT = 4;

/** A page starts with the index of its first segment, and how many it has. Rows follow, then the primitives. */
export const PAGE = { segments: 0, rows: 1 } as const;

/** A row holds all that an item's primitives share. Moving or restyling an item rewrites only this. */
export const ROW = {
  /** Three units, one a world axis: that axis's row of rotation × scale, then the origin less its cell. */
  matrix: 0,
  /** The origin in whole blocks from the list's anchor, as i32; then the line width. */
  cell: 3,
  edgeColor: 4,
  fillColor: 5,
  /** The object id, then the `END` of its segments. */
  objectId: 6,
  units: 7,
} as const;

/** How a line ends: with a cap, or in a join. */
export const END = { butt: 0, square: 1, round: 2, join: 3 } as const;

/** Every primitive's first unit is a point, relative to its item's origin, and then where the item's row is. */
export const SEGMENT = { start: 0, toEnd: 1, units: 2 } as const;
/** One such unit a corner. */
export const FACE = { units: 4 } as const;
export const SPRITE = {
  anchor: 0,
  rect: 1,
  /** The picture's offset, width and height in its sheet, then a value of `PICTURE`. */
  region: 2,
  /** For one that faces the camera, 1 when the rectangle is in blocks. */
  inBlocks: 3,
  /** For one in a plane, the plane's two directions. */
  right: 3,
  down: 4,
  units: 5,
} as const;

export const PICTURE = { figure: 0, glyph: 1, halo: 2, image: 3 } as const;

export function rowUnit(index: number): number {
  return PAGE.rows + index * ROW.units;
}

export const UNITS_OF_PART: Record<Part, number> = { fill: FACE.units, edge: SEGMENT.units, sprite: SPRITE.units };
