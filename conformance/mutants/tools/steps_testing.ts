/**
 * The overlay pass written a second time, as plainly as it can be, in steps that a mutant replaces one at a time. It
 * takes only the camera, the colours and the nodes from the product, so with no step replaced it also checks the oracle.
 */
import { quatd, vec3d, vec4d } from "wgpu-matrix";
import type { DepthMode, Transform } from "../../../core/format/types.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import type { Rgba } from "../../../core/base/math/color.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import type { OverlayNode } from "../../../core/state/scene/node.ts";

/** A point in clip space or, once projected, a column, a row, a depth and clip w. */
export type Point = ArrayLike<number>;
/** How far inside a clip plane a point is. */
export type Plane = (point: Point) => number;

/** One run over the items of a bucket. */
export interface Pass {
  readonly mode: DepthMode;
  readonly part: "fill" | "edge";
  readonly test: "none" | "visible" | "hidden";
}

/** The decisions of the overlay pass. */
export interface Steps {
  compareNodes(a: OverlayNode, b: OverlayNode): number;
  /** Every item, from the sorted visible nodes and the immediate layers' items. */
  interleave(nodes: OverlayNode[], immediate: Drawable[]): Drawable[];
  passes(buckets: readonly DepthMode[]): Pass[];
  /** A point of a shape, relative to the eye. */
  place(point: Point, transform: Transform, eye: Point): Point;
  /** Pairs and rings of a box's corners, numbered by bits: 1 is the high side of x, 2 of y, 4 of z. */
  readonly boxEdges: readonly number[][];
  readonly boxFaces: readonly number[][];
  readonly linePlanes: readonly Plane[];
  readonly fillPlanes: readonly Plane[];
  clipSegment(a: Point, b: Point, planes: readonly Plane[]): Point[];
  project(point: Point, frame: Frame): Point;
  /** The unit vector along a projection of this extent, or nothing to drop the segment. */
  direction(columns: number, rows: number): [number, number] | undefined;
  halfWidth(width: number, direction: [number, number], a: Point, b: Point): number;
  /** The covered share of a pixel `beyond` the nearer end (negative between the ends) and `aside` from the line. */
  coverage(beyond: number, aside: number, half: number): number;
  /** The depth at `share` of the way along a projection, which in a cap is outside 0 to 1. */
  lineDepth(a: Point, b: Point, share: number): number;
  /** A pixel is blended once for all the segments of an item. */
  readonly mergesJoints: boolean;
  /** The convex pieces in which a projected face is drawn. */
  pieces(face: Point[], area: number): Point[][];
  passesTest(test: Pass["test"], depth: number, scene: number): boolean;
  writesDepth(pass: Pass): boolean;
  hiddenAlpha(alpha: number): number;
  /** Blends a colour over a pixel's four channels. Both are in the blend space. */
  blend(color: Rgba, below: number[]): number[];
}

export const NEAR_PLANE: Plane = (point) => point[3] - point[2];
export const FAR_PLANE: Plane = (point) => point[2];

const isPlatform = ({ owner }: OverlayNode) => Number(owner.startsWith("manifold:"));

/** Text that sorts as its UTF-8 bytes do, which is by code point. */
export function utf8(text: string): string {
  return String.fromCharCode(...new TextEncoder().encode(text));
}

export function compare<Key>(a: Key, b: Key): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Clips a convex polygon, as Sutherland and Hodgman do. */
export function clipRing(ring: Point[], planes: readonly Plane[]): Point[] {
  return planes.reduce((points, plane) =>
    points.flatMap((from, index) => {
      const to = points[(index + 1) % points.length];
      const kept = plane(from) >= 0 ? [from] : [];
      return plane(from) >= 0 === plane(to) >= 0 ? kept : [...kept, crossing(from, to, plane)];
    }), ring);
}

function crossing(a: Point, b: Point, plane: Plane): Point {
  const [from, to] = Math.abs(plane(a)) < Math.abs(plane(b)) ? [a, b] : [b, a];
  return vec4d.lerp(from, to, plane(from) / (plane(from) - plane(to)));
}

/** The steps as the rules give them. */
export const SOUND: Steps = {
  compareNodes: (a, b) =>
    a.order - b.order || isPlatform(b) - isPlatform(a) || compare(utf8(a.owner), utf8(b.owner)) || a.id - b.id,
  interleave: (nodes, immediate) =>
    (nodes as Drawable[]).toSpliced(nodes.filter(({ order }) => order < 0).length, 0, ...immediate),
  passes: (buckets) =>
    buckets.flatMap((mode) => {
      const tests = ({ occluded: ["visible"], xray: ["visible", "hidden"], always: ["none"] } as const)[mode];
      return (["fill", "edge"] as const).flatMap((part) => tests.map((test) => ({ mode, part, test })));
    }),
  place(point, { translation, rotation, scale }, eye) {
    const turned = vec3d.transformQuat(vec3d.multiply(point, scale ?? [1, 1, 1]), unitRotation(rotation));
    return vec3d.add(vec3d.subtract(translation ?? [0, 0, 0], eye), turned);
  },
  boxEdges: [1, 2, 4].flatMap((bit) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((low) => !(low & bit)).map((low) => [low, low | bit])
  ),
  boxFaces: [[1, 2, 4], [2, 4, 1], [4, 1, 2]].flatMap(([bit, u, v]) => [[0, v, u | v, u], [bit, bit | u, 7, bit | v]]),
  linePlanes: [NEAR_PLANE, FAR_PLANE],
  fillPlanes: [NEAR_PLANE, FAR_PLANE],
  clipSegment: (a, b, planes) =>
    planes.reduce((ends, plane) => {
      if (ends.every((end) => plane(end) < 0)) return [];
      return ends.map((end) => plane(end) < 0 ? crossing(ends[0], ends[1], plane) : end);
    }, [a, b]),
  project: (point, { camera: { width, height } }) => {
    const w = point[3];
    return [(1 + point[0] / w) * width / 2, (1 - point[1] / w) * height / 2, point[2] / w, w];
  },
  direction(columns, rows) {
    const length = Math.hypot(columns, rows);
    return length < 1 / 16 ? [1, 0] : [columns / length, rows / length];
  },
  halfWidth: (width) => width / 2,
  coverage: (beyond, aside, half) => Number(beyond < half && aside < half),
  lineDepth: (a, b, share) => a[2] + (b[2] - a[2]) * Math.min(1, Math.max(0, share)),
  mergesJoints: false,
  pieces: (face) => [face],
  passesTest: (test, depth, scene) => test === "none" || (test === "visible" ? depth > scene : depth < scene),
  writesDepth: () => false,
  hiddenAlpha: (alpha) => 0.35 * alpha,
  blend: (color, below) =>
    below.map((value, channel) => (channel < 3 ? color[channel] : 1) * color[3] + value * (1 - color[3])),
};

export function unitRotation(rotation: Transform["rotation"]): Float64Array {
  const given = rotation ?? [0, 0, 0, 1];
  return quatd.divScalar(given, Math.hypot(...given));
}
