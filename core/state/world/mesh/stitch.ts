/**
 * Turns rectangles into faces that meet corner to corner. Where one rectangle's corner lies along another's edge, a GPU
 * rounds the two to different lines and the background shows between them. So the longer edge gets a vertex there too.
 */
import { getOrMake } from "../../../base/get_or_make.ts";
import type { Vec3 } from "../../../format/types.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import { forEachRectangle, GROUP_SIDE, type Rectangle, type Surface } from "./surface.ts";

// A point of a group, each coordinate from 0 to its side, is packed into a byte for each axis.
const UNITS = [1, 1 << 8, 1 << 16];

/** A bit for each point, set while it is a corner in the group being stitched. */
let marks: Int32Array | undefined;

/** The corners of a surface that lie on its group's boundary, where other groups may meet them. */
export function borderCorners(surface: Surface): number[] {
  const corners = new Set<number>();
  forEachRectangle(surface, (rectangle) => {
    for (const corner of cornersOf(rectangle)) {
      if (UNITS.some((unit) => (corner & (255 * unit)) % (GROUP_SIDE * unit) === 0)) corners.add(corner);
    }
  });
  return [...corners];
}

/** Of the border corners of a group that is `offset` groups away, those that touch this group, in its space. */
export function touchingCorners(corners: readonly number[], offset: Vec3): number[] {
  let mask = 0, wanted = 0, shift = 0;
  offset.forEach((groups, axis) => {
    if (groups !== 0) mask |= 255 * UNITS[axis];
    if (groups < 0) wanted |= GROUP_SIDE * UNITS[axis];
    shift += groups * GROUP_SIDE * UNITS[axis];
  });
  return corners.filter((corner) => (corner & mask) === wanted).map((corner) => corner + shift);
}

/** The faces of each block value, wound anticlockwise from outside. `foreign` are the corners of other groups. */
export function stitch(surface: Surface, foreign: readonly number[]): Map<number, Geometry> {
  const isCorner = marks ??= new Int32Array(((GROUP_SIDE + 1) * UNITS[2]) >> 5);
  const marked = [...foreign];
  forEachRectangle(surface, (rectangle) => marked.push(...cornersOf(rectangle)));
  for (const point of marked) isCorner[point >> 5] |= 1 << (point & 31);

  const geometries = new Map<number, Geometry>();
  forEachRectangle(surface, (rectangle) => {
    const geometry = getOrMake(geometries, rectangle.value, () => new Geometry());
    const corners = cornersOf(rectangle);
    const rim: Vec3[] = [];
    for (let edge = 0; edge < 4; edge++) {
      const start = corners[edge], end = corners[(edge + 1) % 4], apart = Math.abs(end - start);
      const step = Math.sign(end - start) * UNITS[apart < UNITS[1] ? 0 : apart < UNITS[2] ? 1 : 2];
      for (let point = start; point !== end; point += step) {
        if (isCorner[point >> 5] & (1 << (point & 31))) rim.push(unpack(point));
      }
    }
    if (rim.length === 4) return geometry.quad(rim[0], rim[1], rim[2], rim[3]);
    const far = unpack(corners[2]), centre = rim[0].map((at, axis) => (at + far[axis]) / 2);
    for (let at = 0; at < rim.length; at += 2) {
      const next = rim[(at + 1) % rim.length];
      geometry.quad(centre, rim[at], next, at + 1 === rim.length ? next : rim[(at + 2) % rim.length]);
    }
  });
  for (const point of marked) isCorner[point >> 5] = 0;
  return geometries;
}

function cornersOf({ side, plane, u0, u1, v0, v1 }: Rectangle): number[] {
  const axis = side >> 1, u = UNITS[(axis + 1) % 3], v = UNITS[(axis + 2) % 3];
  const first = plane * UNITS[axis] + u0 * u + v0 * v, width = (u1 - u0) * u, height = (v1 - v0) * v;
  return [first, first + (side & 1 ? width : height), first + width + height, first + (side & 1 ? height : width)];
}

function unpack(point: number): Vec3 {
  return [point & 255, (point >> 8) & 255, point >> 16];
}
