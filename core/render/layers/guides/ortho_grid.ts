/** The grid of an orthographic view. Nothing is farther away on screen there, so it fills the view and does not fade. */
import { vec3d } from "wgpu-matrix";
import { blocksPerPixel, type Camera, clipGradient, cornerRays, toClip } from "../../../base/math/camera.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import type { LiteralColor, Vec3 } from "../../../format/types.ts";
import { faded } from "../../../state/colors.ts";
import type { Drawable } from "../../../state/scene/drawable.ts";
import { CELLS_PER_MAJOR, cellSize, LINE_COLOR, MIN_CELL_PIXELS, OPACITY } from "./grid_look.ts";
import { AXIS_COLORS } from "../../../format/shapes/pieces/colors.ts";

/** Within 2° of level the ground is edge-on, so the grid stands upright, as in a front or side view. */
const LEVEL_SINE = Math.sin(2 * Math.PI / 180);
/** In a low view, cells also grow before their lines are closer than this. */
const MIN_GAP_PIXELS = 4;
/** The depths that the grid is kept between: just inside the far and near planes. */
const DEPTH_RANGE = [1e-5, 1 - 1e-5];

export function orthoGrid(camera: Camera, spacing: number): Drawable[] {
  const { width, height } = camera;
  const rays = cornerRays(camera), { dir } = rays[0];
  const normal = Math.abs(dir[1]) >= LEVEL_SINE ? 1 : Math.abs(dir[0]) > Math.abs(dir[2]) ? 0 : 2;
  const axes = [0, 1, 2].filter((axis) => axis !== normal);
  const corners = rays.map(({ origin }) => vec3d.addScaled(origin, dir, -origin[normal] / dir[normal]));
  const [low, high] = [Math.min, Math.max].map((end) => [0, 1, 2].map((axis) => end(...corners.map((at) => at[axis]))));
  const blocksPerGap = axes.map((axis) =>
    Math.hypot((corners[1][axis] - corners[0][axis]) / width, (corners[3][axis] - corners[0][axis]) / height)
  );
  const least = MIN_CELL_PIXELS * blocksPerPixel(camera, camera.eye);
  const cell = cellSize(spacing, Math.max(least, MIN_GAP_PIXELS * Math.max(...blocksPerGap)));

  /** Lines along one axis, at these places on the other. */
  const lines = (along: number, places: number[], color: LiteralColor): Drawable => {
    const shape = new Geometry();
    for (const place of places) {
      const end = (at: number) => [0, 1, 2].map((axis) => axis === along ? at : axis === normal ? 0 : place) as Vec3;
      addUnclipped(shape, camera, dir, end(low[along]), end(high[along]));
    }
    return { shape, transform: { translation: camera.eye }, style: { color, width: 1 }, onSurface: true };
  };
  const everyStep = (step: number, opacity: number) =>
    axes.map((along, index) => {
      const across = axes[1 - index];
      const first = Math.ceil(low[across] / step);
      const length = Math.floor(high[across] / step) - first + 1;
      return lines(along, Array.from({ length }, (_, count) => (first + count) * step), faded(LINE_COLOR, opacity));
    });
  return [
    ...everyStep(cell, OPACITY.cell),
    ...everyStep(cell * CELLS_PER_MAJOR, OPACITY.major),
    ...axes.map((along, index) => {
      const across = axes[1 - index];
      return lines(along, low[across] <= 0 && high[across] >= 0 ? [0] : [], AXIS_COLORS[along]);
    }),
  ];
}

/** Adds a line, less the eye. A part beyond the near or far plane slides along `dir` onto it, and keeps its pixels. */
function addUnclipped(shape: Geometry, camera: Camera, dir: Vec3, from: Vec3, to: Vec3): void {
  const [start, end] = [from, to].map((point) => {
    const [, , z, w] = toClip(camera, point);
    return z / w;
  });
  const depthPerBlock = vec3d.dot(clipGradient(camera, 2), dir) / camera.clipFromEye[15];
  const cuts = DEPTH_RANGE.map((depth) => (depth - start) / (end - start)).filter((share) => share > 0 && share < 1);
  const points = [0, ...cuts.sort((a, b) => a - b), 1].map((share) => {
    const depth = start + share * (end - start);
    const slide = (Math.min(DEPTH_RANGE[1], Math.max(DEPTH_RANGE[0], depth)) - depth) / depthPerBlock;
    return vec3d.addScaled(vec3d.subtract(vec3d.lerp(from, to, share), camera.eye), dir, slide, [0, 0, 0] as Vec3);
  });
  for (let at = 1; at < points.length; at++) shape.segment(points[at - 1], points[at]);
}
