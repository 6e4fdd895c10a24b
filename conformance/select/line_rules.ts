/** The rules on smooth edges, styled lines and polylines that a picture rests on. */
import type { RuleId } from "../../core/base/rules/mod.ts";
import { NUMBERS_PER_SEGMENT } from "../../core/format/shapes/geometry.ts";
import { lower } from "../../core/format/shapes/table.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { Projector } from "../../core/render/raster/projector.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { type Drawable, isFilled } from "../../core/state/scene/drawable.ts";
import { joinsCurves } from "../../core/render/frame/lines.ts";
import { rulesThatApply } from "./record_rules.ts";

/** `blends` says whether anything in the picture is translucent. */
export function rulesOfLines(frame: Frame, blends: boolean): RuleId[] {
  return sourcesOf(frame).flatMap(({ item }) => {
    const { shape, style } = item;
    const { paths, segmentColors, faces } = lower(shape, isFilled(shape, style));
    const [hasPolylines, hasCurves] = [false, true].map((wanted) => paths.some(({ isCurve }) => isCurve === wanted));
    const isJoined = hasPolylines || (hasCurves && joinsCurves(item, frame.look));
    return rulesThatApply({
      "smooth-seams": frame.look.isSmooth && faces.length > 0,
      "style-cap": style?.cap != null,
      "style-join": isJoined,
      "style-dash": style?.dash != null,
      "style-width-blocks": style?.width_blocks != null,
      "style-on-surface": style?.on_surface != null,
      "shape-polyline": hasPolylines,
      "polyline-once": isJoined && (blends || frame.look.isSmooth),
      "polyline-colors": hasPolylines && segmentColors.length > 0,
      "blend-space": hasPolylines && segmentColors.length > 0,
      "polyline-clip": isJoined && isClipped(frame, item),
      "curve-joins": hasCurves,
    });
  });
}

/** Whether any segment has an end outside the near and far planes. */
function isClipped({ camera }: Frame, { shape, transform }: Drawable): boolean {
  const projector = new Projector(camera);
  const { segments } = lower(shape);
  projector.place(transform);
  for (let at = 0; at < segments.length; at += NUMBERS_PER_SEGMENT / 2) {
    if (projector.project(segments, at, 1) === 0) return true;
  }
  return false;
}
