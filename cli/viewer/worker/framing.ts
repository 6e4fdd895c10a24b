/** Where things are, so that the free camera can turn about them, fit them in, and show where the recorded one stood. */
import { vec3d } from "wgpu-matrix";
import { getOrMake } from "../../../core/base/get_or_make.ts";
import type { Frame, LayerContent } from "../../../core/render/frame/frame.ts";
import { type Bounds, emptyBounds, enclose } from "../../../core/base/math/bounds.ts";
import { type Camera, cornerRays, project, rayThrough } from "../../../core/base/math/camera.ts";
import { toWorld } from "../../../core/base/math/pose.ts";
import { sourcesOf } from "../../../core/render/raster/strokes.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { Geometry } from "../../../core/format/shapes/geometry.ts";
import { lower } from "../../../core/format/shapes/table.ts";
import { boxCorners } from "../../../core/format/shapes/box.ts";

const DEFAULT_DISTANCE = 10;
const CAMERA_LAYER = "viewer:recorded_camera";

const localBounds = new WeakMap<Drawable["shape"], Bounds>();

/** The world's bounds of some items. */
export function boundsOf(items: Iterable<Drawable>): Bounds {
  const bounds = emptyBounds();
  for (const { shape, transform } of items) {
    const own = getOrMake(localBounds, shape, () => lower(shape).bounds());
    if (own.min[0] > own.max[0]) continue;
    for (const corner of boxCorners(own)) enclose(bounds, toWorld(transform, corner));
  }
  return bounds;
}

/** How far ahead the middle one of the things on screen is. */
export function distanceOfInterest(frame: Frame): number {
  const { camera } = frame;
  const { origin, dir } = rayThrough(camera, camera.width / 2, camera.height / 2);
  const distancesOf = (items: readonly Drawable[]) =>
    items.flatMap((item) => {
      const { min, max } = boundsOf([item]);
      const middle = vec3d.midpoint(min, max);
      const [column, row] = project(camera, middle) ?? [-1, -1];
      const isOnScreen = column >= 0 && row >= 0 && column <= camera.width && row <= camera.height;
      return isOnScreen ? [vec3d.dot(vec3d.subtract(middle, origin), dir)] : [];
    }).filter((distance) => distance > 0).sort((a, b) => a - b);
  const overlays = distancesOf(sourcesOf(frame).map(({ item }) => item));
  const distances = overlays.length > 0 ? overlays : distancesOf(frame.backdrop.solids);
  return distances[distances.length >> 1] ?? DEFAULT_DISTANCE;
}

/** A layer that shows the first `length` blocks of what a camera sees. */
export function cameraLayer(camera: Camera, length: number): LayerContent {
  const rays = cornerRays(camera);
  const ends = rays.map(({ origin, dir }) => vec3d.addScaled(origin, dir, length));
  const shape = new Geometry();
  rays.forEach(({ origin }, corner) => {
    shape.segment(origin, ends[corner]);
    shape.segment(ends[corner], ends[(corner + 1) % ends.length]);
  });
  const style = { color: "#ffffffc0", width: 1, depth: "xray" } as const;
  return { name: CAMERA_LAYER, items: [{ shape, style }], lookIsGuessed: true };
}
