/** Handles are picked on screen, where their size is constant and the pointer's slack is in pixels. */
import { vec3d } from "wgpu-matrix";
import type { Handle } from "../../format/editing.ts";
import type { Vec3 } from "../../format/values.ts";
import { blocksPerPixel, project } from "../../math/camera.ts";
import { clampUnit } from "../../math/color.ts";
import { type Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../shapes/geometry.ts";
import type { Pixel, Sight } from "../pointer/sight.ts";
import { handleGeometry, shownHandles, sides } from "./handles.ts";
import { type Gizmo, place } from "./placement.ts";

/** How near a handle the pointer must be, in pixels. */
export const PICK_RADIUS = 6;
/** Distances closer than this, in pixels, are a tie, which the handle drawn last wins. */
const TIE = 1e-3;

/** The handle nearest the pointer, among gizmos that are given in drawing order. */
export function pickHandle(gizmos: Iterable<Gizmo>, sight: Sight): { gizmo: Gizmo; handle: Handle } | undefined {
  let best: { gizmo: Gizmo; handle: Handle } | undefined;
  let nearest = PICK_RADIUS;
  for (const gizmo of gizmos) {
    const placement = isNearSight(gizmo, sight) && place(gizmo, sight.camera);
    if (!placement) continue;
    for (const handle of shownHandles(gizmo, placement)) {
      const distance = distanceTo(handleGeometry(gizmo, handle, placement), gizmo.pose.translation, sight);
      if (!(distance <= nearest + TIE)) continue;
      best = { gizmo, handle };
      nearest = Math.min(nearest, distance);
    }
  }
  return best;
}

/** Every handle, with its slack, lies within twice the gizmo's size of its centre. */
function isNearSight({ pose: { translation }, size }: Gizmo, { camera, ray }: Sight): boolean {
  const gap = vec3d.length(vec3d.cross(vec3d.subtract(translation, ray.origin), ray.dir));
  return gap <= 2 * size * blocksPerPixel(camera, translation);
}

function distanceTo({ segments, faces }: Geometry, centre: Vec3, { camera, pixel }: Sight): number {
  let nearest = Infinity;
  for (const [numbers, stride] of [[segments, NUMBERS_PER_SEGMENT], [faces, NUMBERS_PER_FACE]] as const) {
    for (let start = 0; start < numbers.length; start += stride) {
      const corners: Pixel[] = [];
      for (let at = start; at < start + stride; at += 3) {
        const shown = project(camera, [
          centre[0] + numbers[at],
          centre[1] + numbers[at + 1],
          centre[2] + numbers[at + 2],
        ]);
        if (shown) corners.push([shown[0] - pixel[0], shown[1] - pixel[1]]);
      }
      if (3 * corners.length === stride) nearest = Math.min(nearest, distanceFromZero(corners));
    }
  }
  return nearest;
}

/** How far (0, 0) is from a segment or a convex polygon. */
function distanceFromZero(corners: readonly Pixel[]): number {
  let [nearest, left, right] = [Infinity, false, false];
  for (const [[x, y], next] of sides(corners)) {
    const [dx, dy] = [next[0] - x, next[1] - y];
    const along = clampUnit(-(x * dx + y * dy) / (dx * dx + dy * dy) || 0);
    nearest = Math.min(nearest, Math.hypot(x + along * dx, y + along * dy));
    const turn = x * dy - y * dx;
    left ||= turn > 1e-6;
    right ||= turn < -1e-6;
  }
  return left !== right ? 0 : nearest;
}
