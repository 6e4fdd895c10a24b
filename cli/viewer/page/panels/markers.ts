/// <reference lib="dom" />
/** What is drawn over the picture: the chosen node, the chosen pixel and wrong pixels. Each shows at any zoom. */
import { emptyBounds, enclose } from "../../../../core/base/math/bounds.ts";
import type { PixelArea } from "../../../../core/render/raster/fragments.ts";
import type { Outline } from "../../protocol.ts";
import { byId } from "../dom.ts";
import type { Session } from "../session.ts";
import type { Layout } from "../zoom.ts";

/** In CSS pixels: the gap between a box and what it marks, and the span below which a node gets a ring too. */
const SIZES = { pixelGap: 3, clusterGap: 8, ring: 14 };

export function drawMarkers(layout: Layout, { clusters, state: { pixel } }: Session, outline?: Outline): void {
  const draw = (id: string, path: string) => byId(id).setAttribute("d", path);
  const [x, y] = pixel ?? [0, 0];
  draw("pixel-marker", pixel ? boxAround(layout, { left: x, top: y, right: x, bottom: y }, SIZES.pixelGap) : "");
  draw("cluster-markers", clusters.map((cluster) => boxAround(layout, cluster, SIZES.clusterGap)).join(""));
  draw("node-marker", outline ? pathOf(layout, outline) : "");
  byId("node-marker").classList.toggle("absent", outline?.isLive === false);
}

function boxAround(layout: Layout, { left, top, right, bottom }: PixelArea, gap: number): string {
  const [[x0, y0], [x1, y1]] = [layout.toStage([left, top]), layout.toStage([right + 1, bottom + 1])];
  return `M${x0 - gap},${y0 - gap}H${x1 + gap}V${y1 + gap}H${x0 - gap}Z`;
}

function pathOf(layout: Layout, { segments }: Outline): string {
  if (segments.length === 0) return "";
  const ends = segments.map(([x0, y0, x1, y1]) => [layout.toStage([x0, y0]), layout.toStage([x1, y1])]);
  const { min, max } = enclose(emptyBounds(), ends.flat().flatMap((point) => [...point, 0]));
  const { ring } = SIZES;
  const lines = ends.map(([from, to]) => `M${from}L${to}`).join("");
  if (Math.max(max[0] - min[0], max[1] - min[1]) >= ring) return lines;
  const half = (way: number) => `a${ring},${ring} 0 0 0 ${2 * way * ring},0`;
  return `${lines}M${(min[0] + max[0]) / 2 - ring},${(min[1] + max[1]) / 2}${half(1)}${half(-1)}`;
}
