/** Text becomes 160 bytes a character, so a long one is not packed until some of it is between the near and far planes. */
import { type Bounds, enclose } from "../../base/math/bounds.ts";
import { type Camera, toClip } from "../../base/math/camera.ts";
import { toWorld } from "../../base/math/pose.ts";
import { boxCorners } from "../../format/shapes/box.ts";
import { pointsOf } from "../../format/shapes/sprite.ts";
import { lower, type Shape } from "../../format/shapes/table.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import { rectAround } from "../pictures/text/layout.ts";

/** Sixteen characters with halos. Packing fewer costs less than asking on every frame whether they have come into sight. */
const MOST_TRIANGLES_ALWAYS_PACKED = 64;

const boundsOfShape = new WeakMap<Shape, Bounds>();

export function isUnseenText({ shape, cost, transform }: OverlayNode, camera: Camera): boolean {
  if (cost.spriteTriangles <= MOST_TRIANGLES_ALWAYS_PACKED) return false;
  const corners = boxCorners(boundsOf(shape)).map((corner) => toClip(camera, toWorld(transform, corner)));
  return corners.every(([, , z, w]) => z > w) || corners.every(([, , z]) => z < 0);
}

function boundsOf(shape: Shape): Bounds {
  let bounds = boundsOfShape.get(shape);
  if (bounds) return bounds;
  const geometry = lower(shape);
  boundsOfShape.set(shape, bounds = geometry.bounds());
  for (const label of geometry.labels) {
    if (label.look.plane) enclose(bounds, pointsOf({ ...label.look, anchor: label.anchor, rect: rectAround(label) }));
  }
  return bounds;
}
