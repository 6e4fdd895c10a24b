/** What the solids that are round about their own y share. */
import * as z from "zod";
import type { Vec3 } from "../../types.ts";
import type { Geometry } from "../geometry.ts";
import { type Basis, pointIn } from "./placement.ts";
import { ringPoints, stepsFor } from "./ring.ts";

/** A solid's cost grows with the square of this. It keeps a record of a few bytes to about 4,000 primitives. */
export const MAX_SOLID_RESOLUTION = 64;
const SIDE_LINES = 4;

export const solidResolution = z.int().min(3).max(MAX_SOLID_RESOLUTION).nullish().describe(
  "How many segments each ring has, from 3 to 64. Default: 32.",
);
/** Stored captures give spheres and capsules a `fill` that drew nothing and cost nothing, so their faces are asked for. */
export const solid = z.boolean().nullish().describe("Whether it has faces, which a `fill` shows. Default: false.");
export const sideLines = z.int().min(0).max(MAX_SOLID_RESOLUTION).nullish().describe(
  "How many lines run along its side. There is at most one for each point of a ring. Default: 4.",
);

/** A ring at a height, from x towards z. */
export function ringAt(basis: Basis, height: number, radius: number, resolution: number): Vec3[] {
  return ringPoints(pointIn(basis, 0, height), basis.x, basis.z, radius, resolution);
}

export function countSideLines(resolution: number, given?: number | null): number {
  return Math.min(given ?? SIDE_LINES, resolution);
}

/** Lines from points spread evenly around a ring to the same points of another ring, or to one point. */
export function lowerSideLines(from: readonly Vec3[], to: readonly Vec3[], out: Geometry, given?: number | null): void {
  const count = countSideLines(from.length, given);
  for (let line = 0; line < count; line++) {
    const at = Math.floor(line * from.length / count);
    out.segment(from[at], to[at % to.length]);
  }
}

/** The triangles of half a ball. */
export function domeTriangles(resolution: number): number {
  return resolution * (2 * stepsFor(1 / 4, resolution) - 1);
}

/** The rows of half a ball, from its rim at a height to its pole, which is on the `side` of −y or +y. */
export function domeRows(basis: Basis, height: number, radius: number, side: -1 | 1, resolution: number): Vec3[][] {
  const bands = stepsFor(1 / 4, resolution);
  const rings = Array.from({ length: bands }, (_, band) => {
    const angle = band / bands * Math.PI / 2;
    return ringAt(basis, height + side * radius * Math.sin(angle), radius * Math.cos(angle), resolution);
  });
  return [...rings, [pointIn(basis, 0, height + side * radius)]];
}
