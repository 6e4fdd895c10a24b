/** Outlines that lie flat. Each is convex, or is a sector seen whole from its first point. */
import type { Vec3 } from "../../../format/types.ts";
import { unitVector } from "../../../base/math/pose.ts";
import { X_AXIS, Z_AXIS } from "../../../format/shapes/pieces/placement.ts";
import { arcPoints, CLOSED, inPlane, ringPoints } from "../../../format/shapes/pieces/ring.ts";
import { lowerFan } from "../../../format/shapes/pieces/surface.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";

/** The level unit vectors along a direction and to its side. */
function headingOf([x, , z]: Vec3): [forward: Vec3, side: Vec3] {
  const forward = unitVector([x, 0, z]);
  return [forward, [-forward[2], 0, forward[0]]];
}

export function circleOutline(center: Vec3, radius: number): Vec3[] {
  return ringPoints(center, X_AXIS, Z_AXIS, radius);
}

/** `angle` is the whole opening, in degrees. */
export function sectorOutline(origin: Vec3, direction: Vec3, range: number, angle: number): Vec3[] {
  const rim = arcPoints(origin, ...headingOf(direction), range, -angle / 720, angle / 720);
  return angle === 360 ? rim.slice(0, -1) : [origin, ...rim];
}

/** The first `fraction` of a strip between two points. */
export function laneOutline(from: Vec3, to: Vec3, halfWidth: number, fraction: number): Vec3[] {
  const along: Vec3 = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const [, side] = headingOf(along);
  const corners = [[0, -1], [fraction, -1], [fraction, 1], [0, 1]];
  return corners.map(([ahead, across]) => inPlane(from, along, ahead, side, across * halfWidth));
}

/** An outline's area as faces and, if `edged`, its edge as segments. */
export function areaOf(outline: readonly Vec3[], edged: boolean): Geometry {
  const geometry = new Geometry();
  if (edged) geometry.curve(outline, CLOSED);
  lowerFan(outline[0], outline.slice(1), geometry);
  return geometry;
}
