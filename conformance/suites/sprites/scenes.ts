import type { CameraSpec, Shape, Style } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";

const SIDE = 96;
const WALL_DEPTH = 0.1 / 4;

/** Off the pixel grid, so that a picture snapped to it shows. */
export const ANCHOR: [number, number, number] = [0.31, -0.17, -5];
/** A wall four blocks away, over the left half of the frame. */
export const HALF_WALL: Float32Array = new Float32Array(SIDE * SIDE).map((_, at) =>
  at % SIDE < SIDE / 2 ? WALL_DEPTH : 0
);

export function frame(more: Partial<CaseFrame> = {}, camera: CameraSpec = { fov_y: 90 }): CaseFrame {
  return { type: "frame", size: [SIDE, SIDE], camera, background: "#305070", ...more };
}

/** A batch of nodes with ids from 1, white unless their style says otherwise. */
export function nodes(...items: (readonly [Shape, Style?])[]): CaseRecord {
  const ops = items.map(([shape, style], at) => ({
    op: "create",
    id: at + 1,
    shape,
    style: { color: "#ffffff", ...style },
  }));
  return { type: "batch", ops, result: "ok" };
}

/** A shape fits a budget of exactly `triangles`, and not one less. */
export function costing(shape: Shape, triangles: number, spare: 0 | -1): CaseRecord[] {
  return [
    { type: "header", budget: { triangles: triangles + spare, segments: 0 } },
    { type: "batch", ops: [{ op: "create", id: 1, shape }], result: spare === 0 ? "ok" : "budget_exceeded" },
  ];
}
