/**
 * A probe states the colour of some pixels, worked out from the manual. The oracle shares its shapes, layers and glyphs
 * with this project's renderers, so only a probe can show a bug in those.
 */

/** A column and a row, from the top left. */
export type ProbedPixel = readonly [column: number, row: number];

/** What some pixels of a frame must show. */
export interface Probe {
  /** What lies there, for the report. */
  readonly what: string;
  /** `#rrggbb`. */
  readonly color: string;
  /** The pixels must have any colour but this one. */
  readonly not?: boolean;
  /** Keep them a pixel clear of edges, so that they hold with any caps and smoothing. */
  readonly pixels: readonly ProbedPixel[];
}

/** These pixels have this colour, to within 2 levels. */
export function has(what: string, color: string, ...pixels: ProbedPixel[]): Probe {
  return { what, color, pixels };
}

/** These pixels do not have this colour. It serves where the manual says that something is drawn, but not its shade. */
export function lacks(what: string, color: string, ...pixels: ProbedPixel[]): Probe {
  return { what, color, not: true, pixels };
}
