/** The footprint and colours of a sprite that lies in a plane. `gpu/shaders/planes.wgsl` is the same on the GPU. */
import { vec3d, vec4d } from "wgpu-matrix";
import type { BlendSpace, Rgba } from "../../base/math/color.ts";
import { pointsOf, type Sprite } from "../../format/shapes/sprite.ts";
import { PLANE_FILTER } from "../frame/look.ts";
import type { SheetRegion } from "../pictures/sheet.ts";
import type { Footprint } from "./footprint.ts";
import type { Projector } from "./projector.ts";
import { blankTexels, glyphAt, glyphColor, imageAt, imageColor, type Shading } from "./sprite_shading.ts";

const BLANK: Rgba = [0, 0, 0, 0];

/** Three numbers a, b, c that stand for a·column + b·row + c. */
type Linear = Float64Array;

/** How the screen maps onto a picture: the texel at a pixel is (`x` / `overW`, `y` / `overW`). */
export interface PlaneMap {
  readonly x: Linear;
  readonly y: Linear;
  readonly overW: Linear;
  readonly depth: Linear;
}

/** Sets the footprint to the upright rectangle around what the sprite draws. Gives nothing if it is clipped or edge on. */
export function outlinePlane(
  projector: Projector,
  sprite: Sprite,
  region: SheetRegion,
  out: Footprint,
): PlaneMap | undefined {
  const { anchor, rect: [left, top, right, bottom], plane, picture } = sprite;
  const [texelWidth, texelHeight] = [(right - left) / region.width, (bottom - top) / region.height];
  const inset = blankTexels(picture.kind) * texelWidth;
  const ink = pointsOf({ ...sprite, rect: [left + inset, top + inset, right - inset, bottom - inset] });
  const corners = projector.project(ink, 0, 4);
  if (corners === 0) return undefined;
  const [columns, rows] = [projector.columns.subarray(0, corners), projector.rows.subarray(0, corners)];
  const { padding } = PLANE_FILTER;
  out.setRectangle(
    Math.min(...columns) - padding,
    Math.min(...rows) - padding,
    Math.max(...columns) + padding,
    Math.max(...rows) + padding,
  );

  const { pose, camera: { clipFromEye, width, height } } = projector;
  const toScreen = (vector: readonly number[], scale: number, isPoint: number) => {
    const local = [vector[0] * scale, vector[1] * scale, vector[2] * scale, isPoint];
    const [x, y, z, w] = vec4d.transformMat4(vec4d.transformMat4(local, pose, local), clipFromEye, local);
    return { xyw: [(w + x) * width / 2, (w - y) * height / 2, w], z };
  };
  const across = toScreen(plane!.right, texelWidth, 0), down = toScreen(plane!.down, texelHeight, 0);
  const origin = toScreen(anchor.map((at, axis) => at + left * plane!.right[axis] + top * plane!.down[axis]), 1, 1);
  const determinant = vec3d.dot(vec3d.cross(across.xyw, down.xyw), origin.xyw);
  const [x, y, overW] = [[down, origin], [origin, across], [across, down]].map(([a, b]) =>
    vec3d.divScalar(vec3d.cross(a.xyw, b.xyw), determinant)
  );
  const depth = x.map((_, at) => across.z * x[at] + down.z * y[at] + origin.z * overW[at]);
  if (!depth.every(Number.isFinite)) return undefined;
  out.setDepthPlane(0, 0, depth[2], depth[0], depth[1]);
  out.setDepthRange(0, 1, 0);
  return { x, y, overW, depth };
}

/** A slanted pixel covers a long, thin patch of the picture, so it is the mean of a row of small round ones. */
export function planeShading(
  { picture: { kind } }: Sprite,
  region: SheetRegion,
  map: PlaneMap,
  color: Rgba,
  space: BlendSpace,
): Shading {
  const { width, height } = region;
  const inkColor = glyphColor(kind, color);
  return (column, row) => {
    const at = (linear: Linear) => linear[0] * column + linear[1] * row + linear[2];
    const depth = at(map.depth), w = 1 / at(map.overW);
    if (!(depth >= 0 && depth <= 1 && w > 0)) return BLANK;
    const x = at(map.x) * w, y = at(map.y) * w;
    const { stepX, stepY, step, count } = patchOf(
      (map.x[0] - x * map.overW[0]) * w,
      (map.y[0] - y * map.overW[0]) * w,
      (map.x[1] - x * map.overW[1]) * w,
      (map.y[1] - y * map.overW[1]) * w,
    );
    const sum = [0, 0, 0, 0];
    for (let last = Math.ceil(count / 2 - 0.5), tap = -last; tap <= last; tap++) {
      const tapX = x + tap * stepX, tapY = y + tap * stepY;
      const weight = Math.min(1, count / 2 + 0.5 - Math.abs(tap)) / count *
        shareWithin(tapX, step, width) * shareWithin(tapY, step, height);
      if (!(weight > 0)) continue;
      const [u, v] = [tapX / width, tapY / height];
      if (kind !== "image") sum[3] += weight * glyphAt(kind, region, u, v, step);
      else imageAt(region, u, v, step).forEach((level, channel) => sum[channel] += weight * level);
    }
    return kind === "image" ? imageColor(sum, color[3], space) : inkColor(sum[3]);
  };
}

/** Cuts a pixel's patch into `count` taps along its length. The arguments are its texels a column and a row. */
function patchOf(xByColumn: number, yByColumn: number, xByRow: number, yByRow: number) {
  const xx = xByColumn ** 2 + xByRow ** 2, yy = yByColumn ** 2 + yByRow ** 2;
  const xy = xByColumn * yByColumn + xByRow * yByRow;
  const squaredLength = (xx + yy) / 2 + Math.sqrt((xx - yy) ** 2 / 4 + xy ** 2);
  const length = Math.sqrt(squaredLength);
  const step = Math.max(Math.abs(xByColumn * yByRow - xByRow * yByColumn) / length, length / PLANE_FILTER.taps);
  const alongX = xx >= yy ? squaredLength - yy : xy, alongY = xx >= yy ? xy : squaredLength - xx;
  const scale = step / (Math.sqrt(alongX ** 2 + alongY ** 2) || 1);
  return { stepX: alongX * scale, stepY: alongY * scale, step, count: Math.max(1, length / step) };
}

/** The share of a tap that is within the picture's side. */
function shareWithin(middle: number, step: number, side: number): number {
  return Math.max(0, Math.min(0.5, (side - middle) / step) + Math.min(0.5, middle / step));
}
