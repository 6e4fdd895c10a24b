import type { Shape, Style, Vec3 } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { lone } from "../kit/nodes.ts";
import { frame, SIDE, wall } from "../kit/scenery.ts";

/** Off the pixel grid, so that a picture snapped to it shows. */
export const ANCHOR: Vec3 = [0.31, -0.17, -5];
/** A wall four blocks away, over the left half of the frame. The near plane is at 0.1. */
export const HALF_WALL: Float32Array = wall(4 / 0.1, SIDE / 2);
export const BACKGROUND = "#305070";

export function view(more?: Partial<CaseFrame>): CaseFrame {
  return frame({ fov_y: 90 }, { background: BACKGROUND, ...more });
}

/** One node, white unless its style says otherwise, and its picture. */
export function shown(shape: Shape, style?: Style, more?: Partial<CaseFrame>): CaseRecord[] {
  return [lone(shape, { style: { color: WHITE, ...style } }), view(more)];
}

/** A shape fits a budget of exactly `triangles`, and not one less. */
export function costing(shape: Shape, triangles: number, spare: 0 | -1): CaseRecord[] {
  return [
    { type: "header", budget: { triangles: triangles + spare, segments: 0 } },
    lone(shape, {}, spare === 0 ? "ok" : "budget_exceeded"),
  ];
}
