import type { Telegraph, Vec3 } from "../../../format/types.ts";
import type { Drawable } from "../../../state/scene/drawable.ts";
import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";
import { areaOf, circleOutline, laneOutline, sectorOutline } from "./ground.ts";

const DEFAULT_COLOR = "#ff5a36";
const AREA_OPACITY = 0.12;
const PROGRESS_OPACITY = 0.3;

/** The part of a telegraph that is within `fraction` of its reach. */
function outlineOf(telegraph: Telegraph, fraction: number): Vec3[] {
  switch (telegraph.kind) {
    case "circle":
      return circleOutline(telegraph.center, telegraph.radius * fraction);
    case "cone":
      return sectorOutline(telegraph.origin, telegraph.direction, telegraph.range * fraction, telegraph.angle);
    case "lane":
      return laneOutline(telegraph.from, telegraph.to, telegraph.half_width, fraction);
  }
}

function drawablesOf(telegraph: Telegraph): Drawable[] {
  const color = telegraph.color ?? DEFAULT_COLOR;
  const area = (fraction: number, edged: boolean, opacity: number): Drawable => ({
    shape: areaOf(outlineOf(telegraph, fraction), edged),
    style: { color, fill: faded(color, opacity) },
    onSurface: true,
  });
  const whole = area(1, true, AREA_OPACITY);
  return telegraph.progress ? [whole, area(telegraph.progress, false, PROGRESS_OPACITY)] : [whole];
}

export const telegraphs: BuiltInLayer = ({ frame }) => ({ items: frame.telegraphs?.flatMap(drawablesOf) });
