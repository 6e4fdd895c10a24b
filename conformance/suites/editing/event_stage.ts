/** The nodes that the `events` suite points at, and the events that it expects most. */
import type { CreateOp, Op, RecordedEvent, Vec3 } from "../../../core/format/types.ts";
import type { CaseRecord } from "../../case.ts";
import { UNIT_BOX } from "../kit/records.ts";
import { AXES } from "../kit/vectors.ts";
import { OWNER, RIVAL, start } from "./steps.ts";
import { FLAT, type Pixel } from "./views.ts";

/** A pickable box that fills one block. */
export function box(id: number, translation: Vec3 = [0, 0, 0], more: Partial<CreateOp> = {}): CreateOp {
  return { op: "create", id, shape: UNIT_BOX, transform: { translation }, pickable: true, ...more };
}

export function batch(ops: readonly Op[], owner = OWNER): CaseRecord {
  return { type: "batch", owner, ops, result: "ok" };
}

// In the flat view, node 1 is under FIRST, and the rival's node 1 is under SECOND.
export const [FIRST, SECOND, NOTHING]: Pixel[] = [[160, 120], [220, 120], [40, 40]];
export const STAGE = [batch([box(1)]), batch([box(1, [3, 0, 0])], RIVAL), ...start(FLAT)];

export const ENTER: RecordedEvent = { kind: "enter", id: 1 };
export const LEAVE: RecordedEvent = { kind: "leave", id: 1 };
const EDGE = { id: 1, button: "left", modifiers: [] } satisfies Partial<RecordedEvent>;
export const PRESS: RecordedEvent = { kind: "press", ...EDGE, point: [0.5, 0.5, 1], normal: AXES.z };
export const RELEASE: RecordedEvent = { kind: "release", ...EDGE };
export const CLICK: RecordedEvent = { kind: "click", ...EDGE };
