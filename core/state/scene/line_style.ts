/** A style's settings for lines, with the header's and the format's defaults filled in. */
import type { Rgba } from "../../base/math/color.ts";
import { type Geometry, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import type { Cap, Join, LiteralColor } from "../../format/types.ts";
import { type Drawable, widthOf } from "./drawable.ts";
import type { Theme } from "./theme.ts";

const DEFAULT_MITER_LIMIT = 4;

/** How an engine draws all its lines and fills. */
export interface Look {
  /** Whether edges are anti-aliased. */
  readonly isSmooth: boolean;
  /** The cap of a style that gives none. */
  readonly cap: Cap;
}

/** What a header that sets nothing gives. */
export const DEFAULT_LOOK: Look = { isSmooth: false, cap: "square" };

export interface LineStyle {
  /** In blocks if `inBlocks`, or else in logical pixels. */
  readonly width: number;
  readonly inBlocks: boolean;
  readonly cap: Cap;
  readonly join: Join;
  readonly miterLimit: number;
  readonly dash: readonly [on: number, off: number] | undefined;
  /** Whether a curve is one line, and not separate segments. */
  readonly joinsCurves: boolean;
}

export function capOf({ style }: Drawable, look: Look): Cap {
  return style?.cap ?? look.cap;
}

export function lineStyleOf(item: Drawable, look: Look): LineStyle {
  const { width_blocks, join, miter_limit, dash } = item.style ?? {};
  return {
    width: width_blocks ?? widthOf(item),
    inBlocks: width_blocks !== undefined,
    cap: capOf(item, look),
    join: join ?? "miter",
    miterLimit: miter_limit ?? DEFAULT_MITER_LIMIT,
    dash: dash ?? undefined,
    joinsCurves: look.isSmooth || (join ?? miter_limit ?? dash) != null,
  };
}

/** What a geometry has besides plain segments: nothing, curves, or polylines or colours. */
export type LineTraits = "plain" | "curves" | "rich";

export function lineTraitsOf({ paths, segmentColors }: Geometry): LineTraits {
  if (segmentColors.length > 0 || paths.some((path) => !path.isCurve)) return "rich";
  return paths.length > 0 ? "curves" : "plain";
}

/** Whether each segment is by itself, solid, and of one colour and one width in pixels. */
export function hasSimpleLines(traits: LineTraits, { dash, inBlocks, joinsCurves }: LineStyle): boolean {
  return !dash && !inBlocks && (traits === "plain" || (traits === "curves" && !joinsCurves));
}

/** Visits each line, as a range of segments. A segment that is in no joined path is a line by itself. */
export function forEachLine(
  { segments, paths }: Geometry,
  { joinsCurves }: LineStyle,
  visit: (first: number, count: number, closed: boolean) => void,
): void {
  let next = 0;
  for (const { first, count, closed, isCurve } of paths) {
    if (isCurve && !joinsCurves) continue;
    while (next < first) visit(next++, 1, false);
    visit(first, count, closed);
    next += count;
  }
  while (next < segments.length / NUMBERS_PER_SEGMENT) visit(next++, 1, false);
}

/** The colour of a point that may have one of its own. */
export function pointColor(own: LiteralColor | undefined, ofStyle: Rgba, theme: Theme): Rgba {
  if (!own) return ofStyle;
  const [red, green, blue, alpha] = theme.resolve(own);
  return [red, green, blue, alpha * ofStyle[3]];
}
