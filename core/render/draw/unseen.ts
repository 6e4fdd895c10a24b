/**
 * A few bytes of a record may become many kilobytes of a page. So long text, and in a vast frame any shape of some
 * size, is not packed until part of it is between the near and far planes.
 */
import { mat4d } from "wgpu-matrix";
import { getOrMake } from "../../base/get_or_make.ts";
import { type Bounds, enclose } from "../../base/math/bounds.ts";
import type { Camera } from "../../base/math/camera.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { pointsOf } from "../../format/shapes/sprite.ts";
import { kindOf, lower } from "../../format/shapes/table.ts";
import { type Drawable, isFilled } from "../../state/scene/drawable.ts";
import { trianglesOf } from "../../state/scene/usage.ts";
import type { Frame } from "../frame/frame.ts";
import { isVast } from "../frame/size.ts";
import { rectAround } from "../pictures/text/layout.ts";
import type { Shape } from "../../format/types.ts";

// Packing no more than these costs less than asking on every frame whether they have come into sight.
const MOST_SPRITE_TRIANGLES_ALWAYS_PACKED = 64;
const MOST_PRIMITIVES_ALWAYS_PACKED = 24;

/** Each shape's bounds without its faces, and with them. */
const knownBounds = [0, 1].map(() => new WeakMap<Shape, Bounds>());
const pose = mat4d.create(), clipFromShape = mat4d.create();

/** Whether an item can be left out of one frame's pages. */
export type IsUnseen = (item: Drawable & { readonly cost?: Cost }) => boolean;

export function unseenIn(frame: Frame): IsUnseen {
  const mostPrimitives = isVast(frame) ? MOST_PRIMITIVES_ALWAYS_PACKED : Infinity;
  return ({ shape, style, transform, cost }) => {
    if (shape instanceof Geometry) return false;
    cost ??= kindOf(shape).cost(shape);
    const isLarge = cost.spriteTriangles > MOST_SPRITE_TRIANGLES_ALWAYS_PACKED ||
      cost.segments + trianglesOf(shape, cost, style) > mostPrimitives;
    return isLarge && isClipped(boundsOf(shape, isFilled(shape, style)), transform, frame.camera);
  };
}

function isClipped({ min, max }: Bounds, transform: Drawable["transform"], { eye, clipFromEye }: Camera): boolean {
  const m = mat4d.multiply(clipFromEye, poseMatrix(transform, eye, pose), clipFromShape);
  // The most that any corner is inside the near plane, where z = w, and inside the far plane, where z = 0.
  let insideNear = m[15] - m[14], insideFar = m[14];
  for (let axis = 0; axis < 3; axis++) {
    const z = m[4 * axis + 2], w = m[4 * axis + 3];
    insideNear += Math.max((w - z) * min[axis], (w - z) * max[axis]);
    insideFar += Math.max(z * min[axis], z * max[axis]);
  }
  return insideNear < 0 || insideFar < 0;
}

/** The bounds of a shape, with all of any text that lies in a plane. */
export function boundsOf(shape: Shape, filled: boolean): Bounds {
  return getOrMake(knownBounds[Number(filled)], shape, () => {
    const geometry = lower(shape, filled), bounds = geometry.bounds();
    for (const label of geometry.labels) {
      if (label.look.plane) enclose(bounds, pointsOf({ ...label.look, anchor: label.anchor, rect: rectAround(label) }));
    }
    return bounds;
  });
}
