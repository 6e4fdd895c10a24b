/**
 * The grid on y = 0. One disc of unit cells, cut into bands that fade outwards, is made once. Each frame only places it
 * under the camera, twice: for the cells, and ten times as large for the major lines.
 */
import type { LiteralColor, Vec3 } from "../format/values.ts";
import { type Camera, focalLength, rayThrough } from "../math/camera.ts";
import type { Drawable } from "../scene/drawable.ts";
import { Geometry } from "../shapes/geometry.ts";
import { AXIS_COLORS } from "./chrome/navigator.ts";
import { faded } from "./faded.ts";
import type { BuiltInLayer } from "./layer.ts";

const RADIUS_IN_CELLS = 48;
const BANDS = 8;
const CELLS_PER_MAJOR = 10;
/** Cells grow tenfold before they are smaller than this under the camera. */
const MIN_CELL_PIXELS = 16;
const LINE_COLOR = "#a0a8b4";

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
  const key = axis + offset;
  if (!axisLines.has(key)) axisLines.set(key, bandsOf([[axis, offset]]));
  return axisLines.get(key)!;
}

/** The point of the plane that the grid fades from, and the blocks that a pixel spans there. */
function focusOf(camera: Camera): { x: number; z: number; pixel: number } {
  const { origin: [x, y, z], dir } = rayThrough(camera, camera.width / 2, camera.height / 2);
  if (camera.perspective) return { x, z, pixel: Math.abs(y) / focalLength(camera) };
  const distance = Math.abs(dir[1]) < 1e-3 ? 0 : -y / dir[1];
  return { x: x + distance * dir[0], z: z + distance * dir[2], pixel: 1 / focalLength(camera) };
}

export const grid: BuiltInLayer = ({ camera, stage: { display } }) => {
  if (!display.show_grid) return undefined;
  const focus = focusOf(camera);
  const level = Math.max(0, Math.ceil(Math.log10(MIN_CELL_PIXELS * focus.pixel / display.grid_spacing)));
  const cell = display.grid_spacing * CELLS_PER_MAJOR ** level;
  const major = cell * CELLS_PER_MAJOR;
  const place = (bands: Geometry[], size: number, color: LiteralColor, opacity: number) => {
    const translation: Vec3 = [Math.round(focus.x / size) * size, 0, Math.round(focus.z / size) * size];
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
      ...place(disc, cell, LINE_COLOR, 0.16),
      ...place(disc, major, LINE_COLOR, 0.14),
      ...place(axisLine("x", -Math.round(focus.z / major)), major, AXIS_COLORS[0], 1),
      ...place(axisLine("z", -Math.round(focus.x / major)), major, AXIS_COLORS[2], 1),
    ],
  };
};
