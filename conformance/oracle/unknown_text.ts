/** An engine may have a font that we lack. Its text then has other glyphs and another width, so ours proves nothing. */
import { FONT_METRICS } from "../../core/format/shapes/font_metrics.ts";
import { Geometry } from "../../core/format/shapes/geometry.ts";
import type { Label, Sprite } from "../../core/format/shapes/sprite.ts";
import { isText, wordingsOf } from "../../core/format/shapes/sprites/text.ts";
import { lower } from "../../core/format/shapes/table.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { lacksFont } from "../../core/render/pictures/text/missing.ts";
import { forEachStroke, type Source } from "../../core/render/raster/strokes.ts";
import { UNKNOWN } from "./guesses.ts";

/** In ems. An emoji is about this wide, and few characters are wider. */
const WIDE_ADVANCE = 1.3;
const MARGIN = 0.5;

/** Marks all that such text may cover, and says whether there is any. */
export function markUnknownText(frame: Frame, sources: readonly Source[], unknown: Uint8Array): boolean {
  const { width, height } = frame.camera;
  const areas = sources.flatMap(({ item: { shape, transform } }) => {
    if (!isText(shape) || !wordingsOf(shape).some(lacksFont)) return [];
    return { item: { shape: new Geometry([], [], lower(shape).labels.filter(lacksFont).map(areaOf)), transform } };
  });
  forEachStroke(frame, areas, ({ footprint }) => {
    footprint.forEachSpan(width, height, 0, (row, from, to) => {
      for (let pixel = row * width + from; pixel < row * width + to; pixel++) unknown[pixel] |= UNKNOWN.font;
    });
  });
  return areas.length > 0;
}

function areaOf({ text, anchor, look: { em, offset: [x, y], shareLeftOfAnchor, inBlocks, plane } }: Label): Sprite {
  const lines = text.replaceAll("\t", "  ").split("\n");
  const width = WIDE_ADVANCE * Math.max(...lines.map((line) => [...line].length));
  const left = -width * shareLeftOfAnchor - MARGIN, right = left + width + 2 * MARGIN;
  const half = lines.length * FONT_METRICS.lineHeight / 2 + MARGIN;
  const rect = [x + left * em, y - half * em, x + right * em, y + half * em] as const;
  return { anchor, rect, inBlocks, plane, picture: { kind: "figure", name: "square" } };
}
