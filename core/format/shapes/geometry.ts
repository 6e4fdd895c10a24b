import { type Bounds, emptyBounds, enclose } from "../../base/math/bounds.ts";
import type { LiteralColor } from "../types.ts";
import { type Label, pointsOf, type Sprite } from "./sprite.ts";

type Point = ArrayLike<number>;

export const NUMBERS_PER_SEGMENT = 6;
export const NUMBERS_PER_FACE = 12;

/** Consecutive segments, each of which starts where the one before it ends. */
export interface Path {
  readonly first: number;
  readonly count: number;
  /** The last ends where the first starts. */
  readonly closed: boolean;
  /** It stands for a round line, and is drawn as separate segments in the engine's look. */
  readonly isCurve: boolean;
}

interface PathOptions {
  /** Joins the last point to the first, which is not given again. */
  readonly closed?: boolean | null;
  /** One for each point. */
  readonly colors?: readonly LiteralColor[] | null;
}

/**
 * What every shape lowers to, in f64. A layer may also build one itself and emit it; once emitted it must not change,
 * because renderers know it by identity and upload it only once.
 *
 * A point's own colour takes the place of the style's, and its alpha is multiplied by the style's.
 * @internal
 */
export class Geometry {
  /** False where only edges are wanted. Faces are then dropped, so a shape may spare itself the work. */
  keepsFaces = true;
  /** In the order of their segments. */
  readonly paths: Path[] = [];
  /** Two for each segment, and four for each face. They have gaps, or end early, where the style's colour is used. */
  readonly segmentColors: (LiteralColor | undefined)[] = [];
  readonly faceColors: (LiteralColor | undefined)[] = [];

  constructor(
    /** Both ends of each segment. */
    readonly segments: number[] = [],
    /** Four corners a face, flat and convex. A face is kept whole so that no pixel falls between its triangles. */
    readonly faces: number[] = [],
    readonly sprites: Sprite[] = [],
    /** They draw after the sprites. */
    readonly labels: Label[] = [],
  ) {}

  segment(a: Point, b: Point, colorOfA?: LiteralColor, colorOfB = colorOfA): void {
    if (colorOfA) {
      const at = this.segments.length / 3;
      [this.segmentColors[at], this.segmentColors[at + 1]] = [colorOfA, colorOfB];
    }
    this.segments.push(a[0], a[1], a[2], b[0], b[1], b[2]);
  }

  /** A round line. It is a polyline, or in the engine's look separate segments. */
  curve(points: readonly Point[], options: PathOptions = {}): void {
    this.polyline(points, options, true);
  }

  /** One line through the points, with joins. */
  polyline(points: readonly Point[], { closed, colors }: PathOptions = {}, isCurve = false): void {
    if (points.length < 2) return;
    const count = closed ? points.length : points.length - 1;
    this.paths.push({ first: this.segments.length / NUMBERS_PER_SEGMENT, count, closed: closed === true, isCurve });
    for (let at = 0; at < count; at++) {
      const next = (at + 1) % points.length;
      this.segment(points[at], points[next], colors?.[at], colors?.[next]);
    }
  }

  /** A face of one colour, which by default is the style's fill. */
  quad(a: Point, b: Point, c: Point, d: Point, color?: LiteralColor): void {
    if (!this.keepsFaces) return;
    if (color) { for (let at = 0; at < 4; at++) this.faceColors[this.faces.length / 3 + at] = color; }
    this.faces.push(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2], d[0], d[1], d[2]);
  }

  /** `colors` has one for each corner. */
  triangle(a: Point, b: Point, c: Point, colors?: readonly LiteralColor[] | null): void {
    const at = this.faces.length / 3;
    this.quad(a, b, c, c, colors?.[2]);
    if (colors && this.keepsFaces) [this.faceColors[at], this.faceColors[at + 1]] = colors;
  }

  bounds(withFaces = true): Bounds {
    const bounds = enclose(emptyBounds(), this.segments);
    if (withFaces) enclose(bounds, this.faces);
    for (const sprite of this.sprites) enclose(bounds, pointsOf(sprite));
    for (const { anchor } of this.labels) enclose(bounds, anchor);
    return bounds;
  }
}
