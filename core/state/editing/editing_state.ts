import type { Client } from "../../client.ts";
import { errorAt, type Finding, NO_FINDINGS, warningAt } from "../../base/finding.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import {
  type EditingAnswer,
  type EditingRecord,
  EVENT_QUEUE_CAPACITY,
  type GizmoRecord,
  type Grant,
  type PointerInput,
} from "../../format/records/editing.ts";
import { APPLIED, type Outcome, refused } from "../outcome.ts";
import { Gizmos } from "./gizmos/gizmos.ts";
import { IDLE_POINTER, Pointer } from "./pointer/pointer.ts";
import { surfaceFault } from "./pointer/surfaces.ts";
import { buttonsOf } from "./pointer/ticks.ts";

/** Applies the records of the pointer and the gizmos. The answers that it gives share parts with its state. */
export class EditingState {
  readonly gizmos = new Gizmos();
  pointer: Pointer;
  /** Until a record feeds the pointer, frames do not aim it and a snapshot leaves it out. */
  started = false;
  readonly #client: Client;
  #hasWarned = false;
  #knowsRuntime = false;

  constructor(client: Client) {
    this.#client = client;
    this.pointer = new Pointer(client, this.gizmos, IDLE_POINTER);
  }

  apply(record: EditingRecord): Outcome {
    const { pointer } = this;
    const owner = "owner" in record && record.owner || DEFAULT_OWNER;
    switch (record.type) {
      case "pointer_input":
        this.started = true;
        pointer.input(record);
        return answered(pointer.state.targets, this.#lostInputWarning(record));
      case "input_contexts":
        this.started = this.#knowsRuntime = true;
        pointer.setContexts(record.runtime === false ? undefined : { base: record.base, stack: record.stack });
        return answered(pointer.gate);
      case "input_tick":
        pointer.closeTick();
        return answered(buttonsOf(pointer.state.closed_tick));
      case "pointer_view":
        return answered(pointer.view(owner));
      case "take_events": {
        const taken = pointer.gestures.queues.take(owner);
        return answered(taken, taken.dropped ? overflowWarning(owner, taken.dropped) : undefined);
      }
      case "editor_context": {
        const holder = pointer.state.editor;
        const outcome = granted(record.active ? (holder ?? owner) === owner : holder === owner, record.result);
        this.started ||= outcome.applied;
        if (outcome.applied) pointer.setEditor(record.active ? owner : undefined);
        return outcome;
      }
      case "pointer_capture": {
        const possible = pointer.mayCapture(owner, record.button);
        const outcome = granted(possible, possible ? record.result : undefined);
        if (outcome.applied) pointer.capture(owner, record.button);
        return outcome;
      }
      case "register_surface": {
        const refusal = surfaceFault(owner, record.name);
        return { ...granted(!refusal, record.result), findings: refusal ? [refusal] : NO_FINDINGS };
      }
      case "gizmo":
        return this.#setGizmo(owner, record);
      case "remove_gizmo":
        return this.#removeGizmo(owner, record.id);
      case "pointer_state":
        this.started = this.#knowsRuntime = true;
        this.pointer = new Pointer(this.#client, this.gizmos, record);
        return APPLIED;
    }
  }

  /** A mod may send its gizmo again on every frame: a drag goes on unless the handles change under it. */
  #setGizmo(owner: string, record: GizmoRecord): Outcome {
    const fault = this.gizmos.fault(record);
    if (fault) return refused(fault);
    const before = this.gizmos.find({ owner, gizmo: record.id });
    if (before && (before.mode !== record.mode || before.space !== (record.space ?? "world"))) {
      this.#letGoOf(owner, record.id);
    }
    this.gizmos.set(record);
    return APPLIED;
  }

  #removeGizmo(owner: string, id: number): Outcome {
    const gizmo = this.gizmos.find({ owner, gizmo: id });
    if (!gizmo) return refused(errorAt(["id"], "unknown-id", `"${owner}" has no gizmo with id ${id}`));
    this.#letGoOf(owner, id);
    this.gizmos.remove(gizmo);
    return APPLIED;
  }

  #letGoOf(owner: string, gizmo: number): void {
    const { gestures } = this.pointer;
    if (gestures.hover?.owner === owner && gestures.hover.gizmo === gizmo) gestures.cancel("removed");
  }

  /** The warning, once, for a press that reaches nothing because the capture has left something out. */
  #lostInputWarning({ edges }: PointerInput): Finding | undefined {
    const { camera, size } = this.pointer.state;
    if (this.#hasWarned || !edges?.length || (this.#knowsRuntime && camera && size)) return undefined;
    this.#hasWarned = true;
    if (!this.#knowsRuntime) {
      const message = "no input runtime has been recorded, so the pointer reads closed and no mod sees this button";
      return warningAt(["edges"], "gate-runtime", message, 'start one with {"type":"input_contexts"}');
    }
    const help = "give `camera` and `size` in this record, or put a frame between it and the first pointer record";
    return warningAt(["edges"], "pointer-camera", "the pointer has no camera yet, so it picks nothing", help);
  }
}

function answered(answer: EditingAnswer, warning?: Finding): Outcome {
  return { answer, applied: true, findings: warning ? [warning] : NO_FINDINGS };
}

/** State follows the engine where it can, as it does for a batch. */
function granted(allowed: boolean, recorded: Grant | null | undefined): Outcome {
  const answer = allowed ? "ok" : "refused";
  return { answer, applied: (recorded ?? answer) === "ok", findings: NO_FINDINGS };
}

function overflowWarning(owner: string, dropped: number): Finding {
  const message =
    `the queue of "${owner}" holds ${EVENT_QUEUE_CAPACITY} events, and ${dropped} older ones were dropped`;
  return warningAt([], "event-queue", message, "take the events on every tick");
}
