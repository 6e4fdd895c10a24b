import { Geometry } from "../../format/shapes/geometry.ts";
import { kindOf } from "../../format/shapes/table.ts";
import { trianglesOf } from "../../state/scene/usage.ts";
import type { Frame } from "./frame.ts";

const VAST_PRIMITIVES = 1 << 20;

/** Whether a frame's shapes lower to so much that a renderer should keep no more of it than it needs. */
export function isVast(frame: Frame): boolean {
  return primitivesOf(frame) > VAST_PRIMITIVES;
}

/** The segments and triangles of a frame's nodes and immediate shapes. */
export function primitivesOf({ scene: { usage }, layers }: Frame): number {
  let primitives = usage.segments + usage.triangles;
  for (const { items } of layers) {
    for (const { shape, style } of items) {
      if (shape instanceof Geometry) continue;
      const cost = kindOf(shape).cost(shape);
      primitives += cost.segments + trianglesOf(shape, cost, style);
    }
  }
  return primitives;
}
