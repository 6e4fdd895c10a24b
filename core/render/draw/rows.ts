import { mat4d } from "wgpu-matrix";
import type { Vec3 } from "../../format/types.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import type { Pictures } from "../pictures/pictures.ts";
import { capOf, edgeColorOf, fillColorOf, type Look, widthOf } from "../../state/scene/drawable.ts";
import type { Theme } from "../../state/scene/theme.ts";
import { END, ROW, rowUnit, WORDS_PER_UNIT } from "./layout.ts";
import type { Slot } from "./slot.ts";

/** An origin this far from the anchor keeps the excess in f32, where it is as precise as its distance needs. */
const MAX_CELL = 2 ** 30;
/** Past this, a product of two clip coordinates could overflow f32, on which SwiftShader never ends its frame. */
export const MAX_SHADER_MAGNITUDE = 1e12;

/** What packing depends on besides the items. */
export interface PackContext {
  /** A whole-block position near the camera, which origins are counted from. */
  readonly anchor: Vec3;
  readonly theme: Theme;
  readonly pictures: Pictures;
  readonly look: Look;
}

/** The numbers that a page keeps of each slot's bounding sphere: its centre less the anchor, and its radius. */
export const NUMBERS_PER_SPHERE = 4;

const pose = mat4d.create();

/** Writes the part of a slot's row that follows its transform, and its bounding sphere. */
export function writePose({ item, bounds, index, page }: Slot, anchor: Vec3): void {
  const { floats, ints, spheres } = page;
  const at = rowUnit(index) * WORDS_PER_UNIT;
  const sphere = index * NUMBERS_PER_SPHERE;
  poseMatrix(item.transform, anchor, pose);
  let squaredRadius = 0;
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) {
    const x = pose[axis], y = pose[4 + axis], z = pose[8 + axis];
    const origin = x * bounds[0] + y * bounds[1] + z * bounds[2] + pose[12 + axis];
    const cell = Math.abs(origin) < MAX_CELL ? Math.floor(origin + 0.5) : Math.sign(origin) * MAX_CELL;
    const row = at + (ROW.matrix + axis) * WORDS_PER_UNIT;
    floats[row] = x;
    floats[row + 1] = y;
    floats[row + 2] = z;
    floats[row + 3] = origin - cell;
    ints[at + ROW.cell * WORDS_PER_UNIT + axis] = cell;
    spheres[sphere + axis] = origin;
    const reach = Math.abs(x) * bounds[3] + Math.abs(y) * bounds[4] + Math.abs(z) * bounds[5];
    squaredRadius += reach * reach;
    sum += Math.abs(x) + Math.abs(y) + Math.abs(z) + bounds[3 + axis];
  }
  // A sphere without bound sends all of the slot through f64.
  spheres[sphere + 3] = sum < MAX_SHADER_MAGNITUDE ? Math.sqrt(squaredRadius) : Infinity;
  page.markChanged(at, at + ROW.units * WORDS_PER_UNIT);
}

/** Writes all of a slot's row, and its bounding sphere. */
export function writeRow(slot: Slot, { anchor, theme, look }: PackContext): void {
  const { item, page: { floats, ints } } = slot;
  const at = rowUnit(slot.index) * WORDS_PER_UNIT;
  writePose(slot, anchor);
  slot.style = item.style;
  floats[at + ROW.cell * WORDS_PER_UNIT + 3] = widthOf(item);
  ints[at + ROW.objectId * WORDS_PER_UNIT] = item.objectId ?? 0;
  const cap = capOf(item, look);
  ints[at + ROW.objectId * WORDS_PER_UNIT + 1] = END[cap];
  slot.page.shapesSegments ||= look.isSmooth || cap === "round";
  slot.page.hasRoundCaps ||= cap === "round";

  const edge = edgeColorOf(item, theme);
  const fill = fillColorOf(item, theme) ?? edge;
  for (let channel = 0; channel < 4; channel++) {
    floats[at + ROW.edgeColor * WORDS_PER_UNIT + channel] = edge[channel];
    floats[at + ROW.fillColor * WORDS_PER_UNIT + channel] = fill[channel];
  }
  slot.page.blends.edge ||= edge[3] < 1;
  slot.page.blends.fill ||= slot.filled && fill[3] < 1;
}
