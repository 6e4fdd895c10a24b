import { type Bounds, emptyBounds, enclose } from "../../base/math/bounds.ts";
import type { Sprite } from "./sprite.ts";

type Point = ArrayLike<number>;

export const NUMBERS_PER_SEGMENT = 6;
export const NUMBERS_PER_FACE = 12;

/**
 * What every shape lowers to, in f64. A layer may also build one itself and emit it; once emitted it must not change,
 * because renderers know it by identity and upload it only once.
 * @internal
 */
export class Geometry {
  constructor(
    /** Both ends of each segment. */
    readonly segments: number[] = [],
    /** Four corners a face, flat and convex. A face is kept whole so that no pixel falls between its triangles. */
    readonly faces: number[] = [],
    readonly sprites: Sprite[] = [],
  ) {}

  segment(a: Point, b: Point): void {
    this.segments.push(a[0], a[1], a[2], b[0], b[1], b[2]);
  }

  quad(a: Point, b: Point, c: Point, d: Point): void {
    this.faces.push(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2], d[0], d[1], d[2]);
  }

  triangle(a: Point, b: Point, c: Point): void {
    this.quad(a, b, c, c);
  }

  bounds(withFaces = true): Bounds {
    const bounds = enclose(emptyBounds(), this.segments);
    if (withFaces) enclose(bounds, this.faces);
    for (const { anchor } of this.sprites) enclose(bounds, anchor);
    return bounds;
  }
}
