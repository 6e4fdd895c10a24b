import { vec3d } from "wgpu-matrix";
import type { AiCue, Vec3 } from "../../../format/types.ts";
import type { Drawable } from "../../../state/scene/drawable.ts";
import { cross } from "../../../format/shapes/solids/markers.ts";
import { CLOSED } from "../../../format/shapes/pieces/ring.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";
import { areaOf, circleOutline, sectorOutline } from "./ground.ts";

const COLORS = { path: "#3ddbd9", sight: "#ffe066", hearing: "#b18cff", arc: "#ff8ad8" };
const SIGHT_OPACITY = 0.1;
const WAYPOINT_SIZE = 0.125;
const ARC_SEGMENTS = 16;

/** A parabola that passes `height` above the middle of its chord. */
function flight(from: Vec3, to: Vec3, height: number): Vec3[] {
  return Array.from({ length: ARC_SEGMENTS + 1 }, (_, step): Vec3 => {
    const t = step / ARC_SEGMENTS;
    const [x, y, z] = vec3d.lerp(from, to, t);
    return [x, y + 4 * height * t * (1 - t), z];
  });
}

function geometryOf(cue: AiCue): Geometry {
  if (cue.kind === "sight") return areaOf(sectorOutline(cue.origin, cue.direction, cue.range, cue.angle), true);
  const geometry = new Geometry();
  if (cue.kind === "hearing") geometry.curve(circleOutline(cue.center, cue.radius), CLOSED);
  else if (cue.kind === "arc") geometry.curve(flight(cue.from, cue.to, cue.height));
  else {
    geometry.curve(cue.points);
    for (const center of cue.points) cross.lower({ kind: "cross", center, size: WAYPOINT_SIZE }, geometry);
  }
  return geometry;
}

function drawableOf(cue: AiCue): Drawable {
  const color = cue.color ?? COLORS[cue.kind];
  const style = cue.kind === "sight" ? { color, fill: faded(color, SIGHT_OPACITY) } : { color };
  return { shape: geometryOf(cue), style, onSurface: true };
}

export const aiOverlay: BuiltInLayer = ({ frame }) => ({ items: frame.ai?.map(drawableOf) });
