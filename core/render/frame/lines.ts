/** Which segments of a geometry make one line, and which lines a renderer may take its fast path for. */
import { type Geometry, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import type { Style } from "../../format/types.ts";
import { style as styleSchema, STYLE_NEEDS, type StyledPart } from "../../format/values.ts";
import { DEFAULT_STYLE, type Drawable, type Look } from "../../state/scene/drawable.ts";

function keysNeeding(part: StyledPart): (keyof Style)[] {
  return styleSchema.keyof().options.filter((key) => STYLE_NEEDS.get(styleSchema.shape[key])?.part === part);
}

/** The fast paths know only a width in pixels and a cap. So a line with any other key, even a new one, keeps off them. */
const UNUSUAL_KEYS = keysNeeding("lines").filter((key) => !["width", "width_px", "cap"].includes(key));
const JOINING_KEYS = [...keysNeeding("curves"), "dash" as const];

/** Whether a curve is one line, and not separate segments. */
export function joinsCurves({ style }: Drawable, look: Look): boolean {
  return look.isSmooth || JOINING_KEYS.some((key) => style?.[key] != null);
}

/** The longest miter that is drawn, in widths. It is 0 for the other joins. */
export function miterLimitOf({ join, miter_limit }: Style): number {
  return (join ?? DEFAULT_STYLE.join) === "miter" ? miter_limit ?? DEFAULT_STYLE.miter_limit : 0;
}

/** What a geometry has besides plain segments: nothing, curves, or polylines or colours. */
export type LineTraits = "plain" | "curves" | "rich";

export function lineTraitsOf({ paths, segmentColors }: Geometry): LineTraits {
  if (segmentColors.length > 0 || paths.some((path) => !path.isCurve)) return "rich";
  return paths.length > 0 ? "curves" : "plain";
}

/** Whether each segment is by itself, solid, and of one colour and one width in pixels. */
export function hasSimpleLines(traits: LineTraits, item: Drawable, look: Look): boolean {
  if (UNUSUAL_KEYS.some((key) => item.style?.[key] != null)) return false;
  return traits === "plain" || (traits === "curves" && !joinsCurves(item, look));
}

/** Visits each line, as a range of segments. A segment that is in no joined path is a line by itself. */
export function forEachLine(
  { segments, paths }: Geometry,
  curvesAreJoined: boolean,
  visit: (first: number, count: number, closed: boolean) => void,
): void {
  let next = 0;
  for (const { first, count, closed, isCurve } of paths) {
    if (isCurve && !curvesAreJoined) continue;
    while (next < first) visit(next++, 1, false);
    visit(first, count, closed);
    next += count;
  }
  while (next < segments.length / NUMBERS_PER_SEGMENT) visit(next++, 1, false);
}
