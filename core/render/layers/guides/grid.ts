/**
 * The grid on y = 0, in perspective. One disc of unit cells, cut into bands that fade outwards, is made once. Each frame only places it
 * at the focus, twice: for the cells, and ten times as large for the major lines.
 */
import { vec3d } from "wgpu-matrix";
import { getOrMake } from "../../../base/get_or_make.ts";
import type { LiteralColor, Vec3 } from "../../../format/types.ts";
import { blocksPerPixel, type Camera, rayThrough } from "../../../base/math/camera.ts";
import type { Drawable } from "../../../state/scene/drawable.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";
import { CELLS_PER_MAJOR, cellSize, LINE_COLOR, MIN_CELL_PIXELS, OPACITY } from "./grid_look.ts";
import { orthoGrid } from "./ortho_grid.ts";
import { AXIS_COLORS } from "../../../format/shapes/pieces/colors.ts";

const RADIUS_IN_CELLS = 48;
const BANDS = 8;
const MIDDLE_AND_SIDES = [[0.5, 0.5], [0.5, 0], [0.5, 1], [0, 0.5], [1, 0.5]];

let disc: Geometry[] | undefined;

/** Adds the line along `axis` that passes `offset` cells from the middle. Bands meet only where lines cross. */
function addLine(bands: Geometry[], axis: "x" | "z", offset: number): void {
  const point = (along: number): Vec3 => axis === "x" ? [along, 0, offset] : [offset, 0, along];
  const bandOf = (cell: number) => Math.floor(Math.hypot(cell + 0.5, offset) / RADIUS_IN_CELLS * BANDS);
  for (let start = -RADIUS_IN_CELLS, end = start + 1; start < RADIUS_IN_CELLS; end++) {
    if (end < RADIUS_IN_CELLS && bandOf(end) === bandOf(start)) continue;
    bands[bandOf(start)]?.segment(point(start), point(end));
    start = end;
  }
}

function bandsOf(lines: [axis: "x" | "z", offset: number][]): Geometry[] {
  const bands = Array.from({ length: BANDS }, () => new Geometry());
  for (const [axis, offset] of lines) addLine(bands, axis, offset);
  return bands;
}

function createDisc(): Geometry[] {
  const offsets = Array.from({ length: 2 * RADIUS_IN_CELLS + 1 }, (_, at) => at - RADIUS_IN_CELLS);
  return bandsOf(offsets.flatMap((offset) => [["x", offset], ["z", offset]]));
}

const axisLines = new Map<string, Geometry[]>();

function axisLine(axis: "x" | "z", offset: number): Geometry[] {
  if (Math.abs(offset) >= RADIUS_IN_CELLS) return [];
  return getOrMake(axisLines, axis + offset, () => bandsOf([[axis, offset]]));
}

/** The point that the grid fades from: where the camera looks, but never far past the nearest ground in view. */
function focusOf(camera: Camera): Vec3 {
  const rays = MIDDLE_AND_SIDES.map(([x, y]) => rayThrough(camera, x * camera.width, y * camera.height));
  const [middle, ...sides] = rays.map(({ origin, dir }) => origin[1] * dir[1] < 0 ? -origin[1] / dir[1] : Infinity);
  const distance = Math.min(middle, 2 * Math.min(...sides));
  return vec3d.addScaled(rays[0].origin, rays[0].dir, distance < Infinity ? distance : 0, [0, 0, 0] as Vec3);
}

export const grid: BuiltInLayer = ({ camera, stage: { display } }) => {
  if (!display.show_grid) return undefined;
  if (!camera.perspective) return { items: orthoGrid(camera, display.grid_spacing) };
  const focus = focusOf(camera);
  const cell = cellSize(display.grid_spacing, MIN_CELL_PIXELS * blocksPerPixel(camera, focus));
  const major = cell * CELLS_PER_MAJOR;
  const place = (bands: Geometry[], size: number, color: LiteralColor, opacity: number) => {
    const translation: Vec3 = [Math.round(focus[0] / size) * size, 0, Math.round(focus[2] / size) * size];
    return bands.map((shape, band): Drawable => ({
      shape,
      transform: { translation, scale: [size, size, size] },
      style: { color: faded(color, opacity * (1 - band / BANDS) ** 2), width: 1 },
      onSurface: true,
    }));
  };
  disc ??= createDisc();
  return {
    items: [
      ...place(disc, cell, LINE_COLOR, OPACITY.cell),
      ...place(disc, major, LINE_COLOR, OPACITY.major),
      ...place(axisLine("x", -Math.round(focus[2] / major)), major, AXIS_COLORS[0], 1),
      ...place(axisLine("z", -Math.round(focus[0] / major)), major, AXIS_COLORS[2], 1),
    ],
  };
};
