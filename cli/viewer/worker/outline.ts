/** The chosen node's edges in the picture. The page draws them over it, so that no pixel of the replay is changed. */
import { vec4d } from "wgpu-matrix";
import { type Camera, toClip } from "../../../core/base/math/camera.ts";
import { toWorld } from "../../../core/base/math/pose.ts";
import { boxCorners, lowerCorners } from "../../../core/format/shapes/box.ts";
import { Geometry } from "../../../core/format/shapes/geometry.ts";
import { lower } from "../../../core/format/shapes/table.ts";
import type { Vec3 } from "../../../core/format/types.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";

/** A shape with more is outlined by its bounds. */
const MAX_SEGMENTS = 2000;
const LEAST_W = 1e-6;
/** How far inside each side of the view a point is. Near and far are left out, as they may be what hides the node. */
const SIDES: readonly ((point: Float64Array) => number)[] = [
  ([, , , w]) => w - LEAST_W,
  ([x, , , w]) => w + x,
  ([x, , , w]) => w - x,
  ([, y, , w]) => w + y,
  ([, y, , w]) => w - y,
];

export function outlineOf({ shape, transform }: Drawable, camera: Camera): number[][] {
  const ends = edgesOf(lower(shape));
  const clipAt = (at: number) => toClip(camera, toWorld(transform, ends.slice(at, at + 3) as Vec3));
  const segments: number[][] = [];
  for (let at = 0; at < ends.length; at += 6) {
    const inView = clipped(clipAt(at), clipAt(at + 3));
    const pixels = inView.flatMap(([x, y, , w]) => [(1 + x / w) * camera.width / 2, (1 - y / w) * camera.height / 2]);
    if (pixels.length > 0 && pixels.every(Number.isFinite)) segments.push(pixels);
  }
  return segments;
}

/** Both ends of each segment, or else of each side of a face. A sprite is a point, and an empty shape is its origin. */
function edgesOf(geometry: Geometry): number[] {
  const { segments, faces, sprites } = geometry;
  const edges = new Geometry();
  if ((segments.length / 6 || faces.length / 3) + sprites.length > MAX_SEGMENTS) {
    lowerCorners(boxCorners(geometry.bounds()), edges);
    return edges.segments;
  }
  for (let face = 0; segments.length === 0 && face < faces.length; face += 12) {
    const corner = (index: number) => faces.slice(face + 3 * (index % 4), face + 3 * (index % 4) + 3);
    for (let side = 0; side < 4; side++) edges.segment(corner(side), corner(side + 1));
  }
  for (const { anchor } of sprites) edges.segment(anchor, anchor);
  const ends = [...segments, ...edges.segments];
  return ends.length > 0 ? ends : Array(6).fill(0);
}

function clipped(a: Float64Array, b: Float64Array): Float64Array[] {
  for (const inside of SIDES) {
    const [ofA, ofB] = [inside(a), inside(b)];
    if (ofA < 0 && ofB < 0) return [];
    if (ofA < 0) a = vec4d.lerp(a, b, ofA / (ofA - ofB));
    else if (ofB < 0) b = vec4d.lerp(a, b, ofA / (ofA - ofB));
  }
  return [a, b];
}
