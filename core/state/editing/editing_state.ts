import type { Camera } from "../../base/math/camera.ts";
import type { Drawable } from "../scene/drawable.ts";
import type { EditingRecord } from "../../format/records/editing.ts";
import type { FrameRecord, GizmoRecord, HostHitsRecord, PointerStateRecord } from "../../format/types.ts";
import { Gizmos } from "./gizmos/gizmos.ts";
import { IDLE_POINTER, Pointer } from "./pointer/pointer.ts";
import type { Picker } from "../raycast/picker.ts";
import type { Vec3 } from "../../base/math/vectors.ts";
import { asWritten, differenceOf } from "../../base/plain_data.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { askHost } from "../raycast/host.ts";
import { aimedBy, raysOf } from "./pointer/aim.ts";

/** The pointer and the gizmos. */
export class EditingState {
  readonly gizmos = new Gizmos();
  pointer: Pointer;
  /** Until a record feeds the pointer, frames do not aim it and a snapshot leaves it out. */
  started = false;
  /** Whether a record has said if there is an input runtime. */
  knowsRuntime = false;

  constructor(readonly picker: Picker) {
    this.pointer = new Pointer(picker, this.gizmos, IDLE_POINTER);
  }

  restore(record: PointerStateRecord): void {
    this.started = this.knowsRuntime = true;
    this.pointer = new Pointer(this.picker, this.gizmos, record);
  }

  /** A mod may send its gizmo again on every frame: a drag goes on unless the handles change under it. */
  setGizmo(owner: string, record: GizmoRecord): void {
    const before = this.gizmos.find({ owner, gizmo: record.id });
    if (before && (before.mode !== record.mode || before.space !== (record.space ?? "world"))) {
      this.#letGoOf(owner, record.id);
    }
    this.gizmos.set(record);
  }

  removeGizmo(owner: string, id: number): void {
    this.#letGoOf(owner, id);
    this.gizmos.remove(owner, id);
  }

  /** Follows a batch that was applied. */
  sceneChanged(owner: string): void {
    if (this.started) this.pointer.sceneChanged(owner);
  }

  /** Follows a frame record, whose camera aims the pointer again. */
  frameShown({ size, camera, pixel_ratio }: FrameRecord): void {
    // Handles are picked at the size that they were drawn, so a frame with no ratio ends an earlier one.
    pixel_ratio ??= this.pointer.state.pixel_ratio && 1;
    if (this.started) this.pointer.input({ size, camera, pixel_ratio });
  }

  /** Asks the game's own raycast about the rays that a record will aim. Nothing if the answers are as they were. */
  hostHitsFor(record: CheckedRecord): HostHitsRecord | undefined {
    const { picker: { host }, pointer: { state } } = this;
    if (!host || !(record.type === "pointer_input" || (record.type === "frame" && this.started))) return undefined;
    const rays = raysOf(aimedBy(state, record));
    const [crosshair, pointer] = [rays?.crosshair, rays?.pointer]
      .map((ray) => ray && askHost(host, ray, { include_meshes: true }));
    const isSame = state.host_hits && !differenceOf(state.host_hits, { crosshair, pointer });
    return isSame ? undefined : { type: "host_hits", crosshair, pointer };
  }

  /**
   * The block that the cursor highlight marks in a frame that names none: the crosshair's or, while mods have a
   * free cursor or one has the editor context, the one that a press would reach.
   */
  highlightedBlock(): Vec3 | undefined {
    const { state: { cursor, editor, targets }, gate, gestures } = this.pointer;
    const followsPointer = editor || (cursor !== "locked" && gate.buttons_to_mods);
    if (!followsPointer) return targets.cursor_target?.position;
    return gate.over_viewport && !gestures.hover ? targets.pointer_target?.position : undefined;
  }

  /** Every gizmo's handles as one camera sees them, in drawing order. */
  gizmoDrawables(camera: Camera): readonly Drawable[] {
    const { hover, capture } = this.pointer.gestures;
    return this.gizmos.drawables(camera, hover, capture !== undefined);
  }

  /** Records that restore the gizmos and the pointer, in the middle of a drag too. */
  snapshot(): EditingRecord[] {
    return asWritten([...this.gizmos.snapshot(), ...this.started ? [this.pointer.snapshot()] : []]);
  }

  #letGoOf(owner: string, gizmo: number): void {
    const { gestures } = this.pointer;
    if (gestures.hover?.owner === owner && gestures.hover.gizmo === gizmo) gestures.cancel("removed");
  }
}
