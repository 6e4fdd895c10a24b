/** Clips primitives to the view in f64 and projects them, for the few that a shader would misplace. */
import { MAX_WIDTH } from "../../format/values.ts";
import type { Part } from "../frame/look.ts";
import { type Camera, focalLength } from "../../base/math/camera.ts";
import { Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import { pointsOf, type Sprite } from "../../format/shapes/sprite.ts";
import type { Vec3 } from "../../format/types.ts";
import { type ClipPoint, Lens } from "./lens.ts";
import type { Slot } from "./slot.ts";

/** A cut this far off screen, in logical pixels, shows neither its cap nor its corners. */
export const GUARD_BAND = MAX_WIDTH;

/** Primitives `from` up to but not including `to` of one part of a slot, in normalised device coordinates. */
export function preclip(camera: Camera, slot: Slot, part: Part, from: number, to: number): Geometry {
  const { segments, faces, sprites } = slot.geometry;
  const lens = new Lens(camera, slot.item.transform, GUARD_BAND * Math.max(1, camera.pixelRatio));
  const clipped = (source: readonly number[], first: number, offsets: number[]) =>
    lens.clip(offsets.map((at) => ({ point: lens.point(source, first + at) }))).map(({ point }) => overW(point));
  const out = new Geometry();
  for (let index = from; index < to; index++) {
    if (part === "edge") {
      const ends = clipped(segments, index * NUMBERS_PER_SEGMENT, [0, 3]);
      if (ends.length > 0) out.segment(ends[0], ends[1]);
    } else if (part === "fill") {
      const corners = clipped(faces, index * NUMBERS_PER_FACE, [0, 3, 6, 9]);
      for (let at = 2; at < corners.length; at += 2) {
        out.quad(corners[0], corners[at - 1], corners[at], corners[at + 1] ?? corners[at]);
      }
    } else out.sprites.push(...(sprites[index].plane ? projectPlanar : projectUpright)(lens, sprites[index]));
  }
  return out;
}

function overW({ x, y, z, w }: ClipPoint): Vec3 {
  return [x / w, y / w, z / w];
}

function projectUpright(lens: Lens, { anchor, rect: [left, top, right, bottom], inBlocks, picture }: Sprite): Sprite[] {
  const point = lens.point(anchor, 0);
  if (!(point.z >= 0 && point.z <= point.w)) return [];
  const scale = inBlocks ? focalLength(lens.camera) / point.w / lens.camera.pixelRatio : 1;
  const rect = [left * scale, top * scale, right * scale, bottom * scale] as const;
  return [{ anchor: overW(point), rect, inBlocks: false, picture }];
}

/** Anchors a sprite at its nearest point in view, where precision matters most. All of it is divided by the w there. */
function projectPlanar(lens: Lens, sprite: Sprite): Sprite[] {
  const { plane, rect: [left, top, right, bottom] } = sprite;
  const points = pointsOf(sprite), places = [[left, top], [right, top], [right, bottom], [left, bottom]];
  const inView = lens.clip(places.map((values, corner) => ({ point: lens.point(points, 3 * corner), values })));
  if (inView.length === 0) return [];
  const { point, values } = inView.reduce((a, b) => b.point.z / b.point.w > a.point.z / a.point.w ? b : a);
  const [across, down] = values!;
  const projected = (direction: readonly number[]) => {
    const { x, y, z, w } = lens.point(direction, 0, 0);
    return [x, y, z, w].map((value) => value / point.w);
  };
  return [{
    ...sprite,
    anchor: overW(point),
    rect: [left - across, top - down, right - across, bottom - down],
    plane: { right: projected(plane!.right), down: projected(plane!.down) },
  }];
}
