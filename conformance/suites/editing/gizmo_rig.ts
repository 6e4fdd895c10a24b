import { quatd } from "wgpu-matrix";
import type { GizmoRecord, Handle, Pose, Quat, RecordedEvent, Vec3 } from "../../../core/format/types.ts";
import type { CaseRecord } from "../../case.ts";
import { cosSin } from "../kit/vectors.ts";
import { down, moveTo, OWNER, start, takes } from "./steps.ts";
import { FLAT, moved, type Pixel, type View } from "./views.ts";

type Settings = Pick<GizmoRecord, "mode" | "space" | "size" | "snap">;
type Change = Pick<RecordedEvent, "offset" | "angle" | "factor">;

/** A third of a turn about (1, 1, 1), which takes each axis to the next. */
export const TURNED: Quat = [0.5, 0.5, 0.5, 0.5];

export const MODES = ["translate", "rotate", "scale"] as const;

/** The axes that span each ring, in the order of a positive turn. */
export const RING_PLANES = { x: ["y", "z"], y: ["z", "x"], z: ["x", "y"] } as const;

/** A gizmo at a view's focus, and the records that drag it. */
export class Rig {
  readonly pose: Pose;
  /** The gizmo's size in blocks. */
  readonly unit: number;
  readonly record: GizmoRecord;

  constructor(readonly view: View, settings: Settings, rotation: Quat = [0, 0, 0, 1], scale: Vec3 = [1, 2, 4]) {
    this.pose = { translation: view.focus, rotation, scale };
    this.unit = (settings.size ?? 96) * view.blocksPerPixel(view.focus);
    this.record = { type: "gizmo", owner: OWNER, id: 1, transform: this.pose, ...settings };
  }

  /** The pixel of a point given in gizmo lengths from the centre. */
  pixel(...steps: (readonly [Vec3, number])[]): Pixel {
    return this.view.pixelOf(moved(this.view.focus, ...steps.map(([by, amount]) => [by, amount * this.unit] as const)));
  }

  /** The pixel of a point on the ring that `u` and `v` span. */
  onRing([u, v]: readonly Vec3[], degrees: number, radius = 1): Pixel {
    const [cos, sin] = cosSin(degrees);
    return this.pixel([u, radius * cos], [v, radius * sin]);
  }

  hovers(pixel: Pixel, handle: Handle | undefined): CaseRecord[] {
    return [
      this.record,
      ...start(this.view),
      moveTo(pixel),
      takes(handle ? [{ kind: "enter", gizmo: 1, handle }] : []),
    ];
  }

  grabs(pixel: Pixel, handle: Handle): CaseRecord[] {
    return [...this.hovers(pixel, handle), down(), takes([this.edge("press", handle)])];
  }

  edge(kind: "press" | "release", handle: Handle, pose: Partial<Pose> = {}): RecordedEvent {
    return { kind, gizmo: 1, handle, button: "left", modifiers: [], transform: { ...this.pose, ...pose } };
  }

  dragged(handle: Handle, pose: Partial<Pose>, change: Change): RecordedEvent {
    return { kind: "drag", gizmo: 1, handle, button: "left", transform: { ...this.pose, ...pose }, ...change };
  }

  translated(handle: Handle, ...steps: (readonly [Vec3, number])[]): RecordedEvent {
    return this.dragged(handle, { translation: moved(this.view.focus, ...steps) }, {
      offset: moved([0, 0, 0], ...steps),
    });
  }

  /** The turn, about a world axis, comes after the gizmo's own rotation. */
  rotated(handle: Handle, axis: Vec3, angle: number): RecordedEvent {
    const rotation = quatd.multiply(quatd.fromAxisAngle(axis, angle * Math.PI / 180), this.pose.rotation);
    return this.dragged(handle, { rotation: [...rotation] as Quat }, { angle });
  }

  scaled(handle: Handle, factor: number): RecordedEvent {
    const [x, y, z] = [..."xyz"].map((axis) => handle === "view" || handle.includes(axis) ? factor : 1);
    return this.dragged(handle, { scale: [x, 2 * y, 4 * z] }, { factor });
  }
}

/** The gizmo of the cases that need no other. The shaft of its x axis is under {@linkcode ON_X}. */
export const MOVER: Rig = new Rig(FLAT, { mode: "translate" });
export const ON_X: Pixel = [220, 120];
export const LEAVES_X: RecordedEvent = { kind: "leave", gizmo: 1, handle: "x" };
