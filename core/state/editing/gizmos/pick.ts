/** Handles are picked on screen, where their size is constant and the pointer's slack is in pixels. */
import { vec3d } from "wgpu-matrix";
import type { Hovered, Vec3 } from "../../../format/types.ts";
import { blocksPerPixel, project } from "../../../base/math/camera.ts";
import { clampUnit } from "../../../base/math/color.ts";
import { type Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../../format/shapes/geometry.ts";
import type { Pixel, Sight } from "../sight.ts";
import { handleGeometry, shownHandles } from "./handles.ts";
import { type Gizmo, place } from "./placement.ts";

/** How near a handle the pointer must be, in pixels. */
const PICK_RADIUS = 6;
/** Distances closer than this, in pixels, are a tie, which the handle drawn last wins. */
const TIE = 1e-3;

/** The handle nearest the pointer, among gizmos that are given in drawing order. */
export function pickHandle(gizmos: Iterable<Gizmo>, sight: Sight): Hovered | undefined {
  let best: Hovered | undefined;
  let nearest = PICK_RADIUS * sight.camera.pixelRatio;
  for (const gizmo of gizmos) {
    const placement = isNearSight(gizmo, sight) && place(gizmo, sight.camera);
    if (!placement) continue;
    for (const handle of shownHandles(gizmo, placement)) {
      const distance = distanceTo(handleGeometry(gizmo, handle, placement), gizmo.pose.translation, sight);
      if (!(distance <= nearest + TIE)) continue;
      best = { owner: gizmo.owner, gizmo: gizmo.id, handle };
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

/** What a clip plane cuts is not picked. */
function distanceTo({ segments, faces }: Geometry, centre: Vec3, { camera, pixel }: Sight): number {
  let nearest = Infinity;
  for (const [numbers, stride] of [[segments, NUMBERS_PER_SEGMENT], [faces, NUMBERS_PER_FACE]] as const) {
    for (let start = 0; start < numbers.length; start += stride) {
      const corners: (Vec3 | undefined)[] = [];
      for (let at = start; at < start + stride; at += 3) {
        corners.push(
          project(camera, [centre[0] + numbers[at], centre[1] + numbers[at + 1], centre[2] + numbers[at + 2]]),
        );
      }
      if (corners.every((corner) => corner !== undefined)) {
        nearest = Math.min(nearest, distanceToCorners(corners, pixel));
      }
    }
  }
  return nearest;
}

/** How far a pixel is from a segment or a convex polygon on the screen. */
function distanceToCorners(corners: readonly Vec3[], pixel: Pixel): number {
  let nearest = Infinity, left = false, right = false;
  for (const [at, corner] of corners.entries()) {
    const next = corners[(at + 1) % corners.length];
    const x = corner[0] - pixel[0], y = corner[1] - pixel[1];
    const dx = next[0] - corner[0], dy = next[1] - corner[1];
    const along = clampUnit(-(x * dx + y * dy) / (dx * dx + dy * dy) || 0);
    nearest = Math.min(nearest, (x + along * dx) ** 2 + (y + along * dy) ** 2);
    const turn = x * dy - y * dx;
    left ||= turn > 1e-6;
    right ||= turn < -1e-6;
  }
  return left !== right ? 0 : Math.sqrt(nearest);
}
