/** Handles are picked on screen, where their size is constant and the pointer's slack is in pixels. */
import { vec3d } from "wgpu-matrix";
import type { Handle, Vec3 } from "../../../format/types.ts";
import { blocksPerPixel, toClip } from "../../../base/math/camera.ts";
import { clampUnit } from "../../../base/math/color.ts";
import { type Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../../format/shapes/geometry.ts";
import type { Sight } from "../sight.ts";
import { handleGeometry, shownHandles } from "./handles.ts";
import { type Gizmo, place } from "./placement.ts";

/** How near a handle the pointer must be, in pixels. */
const PICK_RADIUS = 6;
/** Distances closer than this, in pixels, are a tie, which the handle drawn last wins. */
const TIE = 1e-3;

/** The handle nearest the pointer, among gizmos that are given in drawing order. */
export function pickHandle(gizmos: Iterable<Gizmo>, sight: Sight): { gizmo: Gizmo; handle: Handle } | undefined {
  let best: { gizmo: Gizmo; handle: Handle } | undefined;
  let nearest = PICK_RADIUS * sight.camera.pixelRatio;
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

/** The corners of one segment or face, in pixels from the pointer. */
const corners = new Float64Array(8);

function distanceTo({ segments, faces }: Geometry, centre: Vec3, sight: Sight): number {
  const clipOfCentre = toClip(sight.camera, centre);
  return Math.min(
    distanceToEach(segments, NUMBERS_PER_SEGMENT, clipOfCentre, sight),
    distanceToEach(faces, NUMBERS_PER_FACE, clipOfCentre, sight),
  );
}

/** This runs for every frame of a capture, so it allocates nothing. What a clip plane cuts is not picked. */
function distanceToEach(numbers: number[], stride: number, centre: Float64Array, { camera, pixel }: Sight): number {
  const { clipFromEye: m, width, height } = camera;
  let nearest = Infinity;
  for (let start = 0; start < numbers.length; start += stride) {
    let count = 0;
    for (let at = start; at < start + stride; at += 3) {
      const x = numbers[at], y = numbers[at + 1], z = numbers[at + 2];
      const depth = centre[2] + m[2] * x + m[6] * y + m[10] * z;
      const w = centre[3] + m[3] * x + m[7] * y + m[11] * z;
      if (!(depth >= 0 && depth <= w)) break;
      corners[2 * count] = (1 + (centre[0] + m[0] * x + m[4] * y + m[8] * z) / w) * width / 2 - pixel[0];
      corners[2 * count++ + 1] = (1 - (centre[1] + m[1] * x + m[5] * y + m[9] * z) / w) * height / 2 - pixel[1];
    }
    if (3 * count === stride) nearest = Math.min(nearest, distanceToCorners(count));
  }
  return nearest;
}

/** How far the pointer is from the segment or convex polygon in `corners`. */
function distanceToCorners(count: number): number {
  let nearest = Infinity, left = false, right = false;
  for (let corner = 0; corner < count; corner++) {
    const next = (corner + 1) % count;
    const x = corners[2 * corner], y = corners[2 * corner + 1];
    const dx = corners[2 * next] - x, dy = corners[2 * next + 1] - y;
    const along = clampUnit(-(x * dx + y * dy) / (dx * dx + dy * dy) || 0);
    nearest = Math.min(nearest, (x + along * dx) ** 2 + (y + along * dy) ** 2);
    const turn = x * dy - y * dx;
    left ||= turn > 1e-6;
    right ||= turn < -1e-6;
  }
  return left !== right ? 0 : Math.sqrt(nearest);
}
