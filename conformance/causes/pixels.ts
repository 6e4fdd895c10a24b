/** What the rules put at and near a sample of a picture's wrong pixels. */
import type { Rgba } from "../../core/base/math/color.ts";
import { NUMBERS_PER_SEGMENT } from "../../core/format/shapes/geometry.ts";
import { lower } from "../../core/format/shapes/table.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { SQUARE_BELOW } from "../../core/render/frame/look.ts";
import { Projector } from "../../core/render/raster/projector.ts";
import { passesTest, type SceneDepth } from "../../core/render/raster/scene_depth.ts";
import { forEachStroke, sourcesOf } from "../../core/render/raster/strokes.ts";
import { capOf, type Drawable, widthOf } from "../../core/state/scene/drawable.ts";

/** Where a pixel's centre lies from a segment, in pixels. */
export interface Beside {
  /** Past the nearer end. It is negative between the ends. */
  readonly beyond: number;
  readonly aside: number;
  /** Half of the line's width. */
  readonly half: number;
  /** How far its cap reaches past the end. */
  readonly reach: number;
}

export interface Surroundings {
  readonly pixel: number;
  /** What is drawn there, in order. */
  readonly drawn: { readonly color: Rgba; readonly isHidden: boolean }[];
  /** How far it is from the nearest edge of a primitive. */
  toEdge: number;
  /** It is in or next to the rectangle of an icon, a text or an image. */
  isSprite: boolean;
  /** The segments that would reach it if they were a little over twice as wide. */
  readonly lines: Beside[];
}

export function surroundingsOf(frame: Frame, scene: SceneDepth, pixels: readonly number[]): Surroundings[] {
  const { width } = frame.camera;
  const all = pixels.map((pixel): Surroundings => ({ pixel, drawn: [], toEdge: Infinity, isSprite: false, lines: [] }));
  const sources = sourcesOf(frame);
  forEachStroke(frame, sources, (stroke) => {
    for (const each of all) {
      const [column, row] = [each.pixel % width, Math.floor(each.pixel / width)];
      const outside = stroke.footprint.distanceOutside(column + 0.5, row + 0.5);
      each.toEdge = Math.min(each.toEdge, Math.abs(outside));
      each.isSprite ||= stroke.part === "sprite" && outside < 2;
      if (outside > 0) continue;
      const depth = scene.testedDepth(stroke, scene.reachOf(stroke), column, row);
      if (!passesTest(stroke.test, depth, scene.at(column, row))) continue;
      const color = stroke.shading?.(column + 0.5, row + 0.5) ?? stroke.color;
      if (color[3] > 0) each.drawn.push({ color, isHidden: stroke.test === "hidden" });
    }
  });
  for (const line of sources.flatMap(({ item }) => linesOf(frame, item))) {
    for (const { pixel, lines } of all) {
      const beside = line(pixel);
      if (Math.max(beside.beyond, beside.aside) < 2 * beside.half + 1) lines.push(beside);
    }
  }
  return all;
}

/** For each segment that is left after clipping, where any pixel lies from it. */
function linesOf({ camera, look }: Frame, item: Drawable): ((pixel: number) => Beside)[] {
  const projector = new Projector(camera);
  const [{ segments }, half] = [lower(item.shape), camera.pixelRatio * widthOf(item) / 2];
  const reach = capOf(item, look) === "butt" ? 0 : half;
  const lines: ((pixel: number) => Beside)[] = [];
  projector.place(item.transform);
  for (let at = 0; at < segments.length; at += NUMBERS_PER_SEGMENT) {
    if (projector.project(segments, at, 2) === 0) continue;
    const [[fromX, toX], [fromY, toY]] = [projector.columns, projector.rows];
    const length = Math.hypot(toX - fromX, toY - fromY);
    // Seen end on, it has no ends and no sides.
    if (length < SQUARE_BELOW) continue;
    const [x, y] = [(toX - fromX) / length, (toY - fromY) / length];
    lines.push((pixel) => {
      const [right, down] = [pixel % camera.width + 0.5 - fromX, Math.floor(pixel / camera.width) + 0.5 - fromY];
      const along = right * x + down * y;
      return { beyond: Math.max(-along, along - length), aside: Math.abs(down * x - right * y), half, reach };
    });
  }
  return lines;
}
