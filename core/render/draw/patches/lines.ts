/** Writes an item's lines as legs, and the patches that draw them. */
import { focalLength } from "../../../base/math/camera.ts";
import type { Rgba } from "../../../base/math/color.ts";
import type { Geometry } from "../../../format/shapes/geometry.ts";
import type { Style } from "../../../format/types.ts";
import { capOf, type Drawable, type Look, widthOf } from "../../../state/scene/drawable.ts";
import type { DashCount } from "../../frame/dash_count.ts";
import { forEachLine, joinsCurves, miterLimitOf } from "../../frame/lines.ts";
import { DASH } from "../../frame/look.ts";
import { END } from "../layout.ts";
import { Lens } from "../lens.ts";
import type { PatchTarget } from "./patch_list.ts";
import { dashesOf, type Ending, Pen, type PenStroke } from "./pen.ts";
import type { Tiles } from "./tiles.ts";

/** How far a smooth edge reaches, in pixels. */
const FRINGE = 0.75;
/** So far out that it never cuts a join. */
const NO_BEVEL = -1e9;

export interface LineTarget extends PatchTarget {
  readonly tiles: Tiles;
  readonly dashCount: DashCount;
}

export function writeLines(
  target: LineTarget,
  geometry: Geometry,
  item: Drawable,
  look: Look,
  colorOf: (end: number) => Rgba,
): void {
  const { camera, tiles } = target;
  const { pixelRatio } = camera;
  const { transform } = item, style = item.style ?? {}, cap = capOf(item, look);
  const { dash, width_blocks } = style;
  // Half the width is `half + halfOverW / w` pixels.
  const [half, halfOverW] = width_blocks
    ? [0, width_blocks / 2 * focalLength(camera)]
    : [widthOf(item) / 2 * pixelRatio, 0];
  const halves = Math.max(Math.SQRT2, miterLimitOf(style));
  const lens = dash
    ? new Lens(camera, transform, DASH.margin * pixelRatio)
    : new Lens(camera, transform, halves * half + 2 * FRINGE, halves * halfOverW);
  const pen = new Pen(lens, geometry.segments, colorOf);
  const ends = { cap: END[cap], gap: cap === "round" ? END.round : END.butt, join: END.join };
  forEachLine(geometry, joinsCurves(item, look), (first, count, closed) => {
    const solid = pen.strokesOf(first, count, closed);
    if (dash) { for (const { length } of solid) target.dashCount.add(length, (dash[0] + dash[1]) * pixelRatio); }
    const strokes = dash ? dashesOf(solid, dash[0] * pixelRatio, dash[1] * pixelRatio) : solid;
    let before = strokes[strokes.length - 1];
    for (const stroke of strokes) {
      if (target.list.isFull) target.makeRoom();
      const halfAtA = half + halfOverW * stroke.a.overW, halfAtB = half + halfOverW * stroke.b.overW;
      writeLeg(target, stroke, before, halfAtA, halfAtB, ends, style);
      before = stroke;
    }
    tiles.flush(target.list);
  });
}

function writeLeg(
  { list, tiles }: LineTarget,
  { a, b, length, dx, dy, start, end }: PenStroke,
  before: PenStroke,
  halfAtA: number,
  halfAtB: number,
  ends: Record<Ending, number>,
  style: Style,
): void {
  let tip = 0, bevel = NO_BEVEL;
  if (start === "join" && style.join !== "round") {
    // Of half the turn.
    const cosine = Math.sqrt((dx + before.dx) ** 2 + (dy + before.dy) ** 2) / 2;
    if (cosine * miterLimitOf(style) >= 1) tip = halfAtA / cosine - halfAtA;
    else bevel = halfAtA * (1 - cosine);
  }
  const unit = list.add(a.x, a.y, dx, dy);
  list.add(length, halfAtA, halfAtB, ends[start] + 4 * ends[end]);
  list.add(a.depth, b.depth, a.overW, b.overW);
  list.add(before.dx, before.dy, tip, bevel);
  list.addColor(a.color);
  list.addColor(b.color);
  const corner = ends[start] === END.square || ends[end] === END.square ? Math.abs(dx) + Math.abs(dy) : 1;
  const reach = Math.max(corner * Math.max(halfAtA, halfAtB), halfAtA + tip) + FRINGE;
  tiles.add(list, unit, a.x, a.y, b.x - a.x, b.y - a.y, reach);
}
