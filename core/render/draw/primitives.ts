/** Writes a slot's primitives into its page, as f32 relative to the middle of its bounds. */
import type { Part } from "../frame/look.ts";
import type { Pictures } from "../pictures/pictures.ts";
import { FACE, PICTURE, rowUnit, SEGMENT, SPRITE, WORDS_PER_UNIT } from "./layout.ts";
import type { Slot } from "./slot.ts";

/** Sets the bounds of what a slot draws. */
export function measure({ geometry, bounds, filled }: Slot): void {
  const box = geometry.bounds(filled);
  if (box.min[0] > box.max[0]) return;
  for (let axis = 0; axis < 3; axis++) {
    bounds[axis] = box.min[axis] / 2 + box.max[axis] / 2;
    bounds[3 + axis] = box.max[axis] / 2 - box.min[axis] / 2;
  }
}

function writePoint({ page, bounds, index }: Slot, at: number, from: ArrayLike<number>, start: number): void {
  page.floats[at] = from[start] - bounds[0];
  page.floats[at + 1] = from[start + 1] - bounds[1];
  page.floats[at + 2] = from[start + 2] - bounds[2];
  page.ints[at + 3] = rowUnit(index);
}

function writeFaces(slot: Slot): void {
  const { faces } = slot.geometry;
  let at = slot.first.fill * FACE.units * WORDS_PER_UNIT;
  for (let from = 0; from < faces.length; from += 3, at += WORDS_PER_UNIT) writePoint(slot, at, faces, from);
}

function writeSegments({ geometry: { segments }, page: { floats, ints }, bounds, first, index }: Slot): void {
  const [middleX, middleY, middleZ] = bounds;
  const row = rowUnit(index), stride = SEGMENT.units * WORDS_PER_UNIT;
  for (let from = 0, at = first.edge * stride; from < segments.length; from += 6, at += stride) {
    const x = segments[from], y = segments[from + 1], z = segments[from + 2];
    const start = at + SEGMENT.start * WORDS_PER_UNIT, toEnd = at + SEGMENT.toEnd * WORDS_PER_UNIT;
    floats[start] = x - middleX;
    floats[start + 1] = y - middleY;
    floats[start + 2] = z - middleZ;
    ints[start + 3] = row;
    // The difference, not the other end: a short segment then keeps its direction, which its caps magnify.
    floats[toEnd] = segments[from + 3] - x;
    floats[toEnd + 1] = segments[from + 4] - y;
    floats[toEnd + 2] = segments[from + 5] - z;
  }
}

function writeSprites(slot: Slot, pictures: Pictures): void {
  const { floats, ints } = slot.page;
  const stride = SPRITE.units * WORDS_PER_UNIT;
  let start = slot.first.sprite * stride;
  const at = (field: number) => start + field * WORDS_PER_UNIT;
  for (const { anchor, rect, inBlocks, plane, picture } of slot.geometry.sprites) {
    const { offset, width, height } = pictures.regionOf(picture);
    writePoint(slot, at(SPRITE.anchor), anchor, 0);
    writeUnit(floats, at(SPRITE.rect), rect[0], rect[1], rect[2], rect[3]);
    writeUnit(ints, at(SPRITE.region), offset, width, height, PICTURE[picture.kind]);
    if (plane) {
      const { right, down } = plane;
      writeUnit(floats, at(SPRITE.right), right[0], right[1], right[2], right[3] ?? 0);
      writeUnit(floats, at(SPRITE.down), down[0], down[1], down[2], down[3] ?? 0);
    } else ints[at(SPRITE.inBlocks)] = Number(inBlocks);
    start += stride;
  }
}

/** Several times faster than `set` with a list. */
function writeUnit(words: Float32Array | Int32Array, at: number, x: number, y: number, z: number, w: number): void {
  words[at] = x;
  words[at + 1] = y;
  words[at + 2] = z;
  words[at + 3] = w;
}

export const WRITE_PART: Record<Part, (slot: Slot, pictures: Pictures) => void> = {
  fill: writeFaces,
  edge: writeSegments,
  sprite: writeSprites,
};
