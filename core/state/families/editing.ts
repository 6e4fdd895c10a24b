import { record as anyRecord } from "../../format/records/mod.ts";
import { APPLIED, type Outcome, refused } from "../outcome.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import { EDITING_RECORDS, type EditingAnswer, type EditingRecord } from "../../format/records/editing.ts";
import type { Grant } from "../../format/types.ts";
import { type Finding, NO_FINDINGS } from "../../base/finding.ts";
import type { State } from "../state.ts";
import { asWritten } from "../../base/plain_data.ts";
import { buttonsOf } from "../editing/pointer/ticks.ts";
import { family, oneSubject } from "./family.ts";
import { gizmoError, removeGizmoError, surfaceError } from "../refusals/editing.ts";
import { normalForm } from "../../format/check/normal_form.ts";

/** The pointer, its events and the gizmos. */
export const editingFamily = family({
  schemas: EDITING_RECORDS,
  apply(state, record) {
    const outcome = answer(state, record);
    if (outcome.answer === undefined) return outcome;
    // The answer shares parts with the state.
    return { ...outcome, answer: asWritten(outcome.answer) };
  },
  kept: {
    snapshot: ({ editing }) => editing.snapshot(),
    subjects: oneSubject("editing", ({ editing }) => editing.snapshot().map((each) => normalForm(anyRecord, each))),
  },
});

function answer({ editing, warnings }: State, record: EditingRecord): Outcome {
  const { pointer, gizmos } = editing;
  const owner = "owner" in record && record.owner || DEFAULT_OWNER;
  switch (record.type) {
    case "pointer_input":
      editing.started = true;
      pointer.input(record, record.result);
      return answered(pointer.state.targets, warnings.lostInput(record, editing));
    case "input_contexts":
      editing.started = editing.knowsRuntime = true;
      pointer.setContexts(record.runtime === false ? undefined : { base: record.base, stack: record.stack });
      return answered(pointer.gate);
    case "host_hits":
      editing.started = true;
      pointer.state.host_hits = { crosshair: record.crosshair, pointer: record.pointer };
      return APPLIED;
    case "input_tick":
      pointer.closeTick();
      return answered(buttonsOf(pointer.state.closed_tick));
    case "pointer_view":
      return answered(pointer.view(owner));
    case "take_events": {
      const taken = pointer.gestures.queues.take(owner);
      return answered(taken, warnings.droppedEvents(owner, taken));
    }
    case "editor_context": {
      const holder = pointer.state.editor;
      const outcome = granted(record.active ? (holder ?? owner) === owner : holder === owner, record.result);
      editing.started ||= outcome.applied;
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
      const refusal = surfaceError(owner, record.name);
      return { ...granted(!refusal, record.result), findings: refusal ? [refusal] : NO_FINDINGS };
    }
    case "gizmo": {
      const error = gizmoError(gizmos.has(owner, record.id), gizmos.count);
      if (!error) editing.setGizmo(owner, record);
      return error ? refused(error) : APPLIED;
    }
    case "remove_gizmo": {
      const error = removeGizmoError(owner, record.id, gizmos.has(owner, record.id));
      if (!error) editing.removeGizmo(owner, record.id);
      return error ? refused(error) : APPLIED;
    }
    case "pointer_state":
      editing.restore(record);
      return APPLIED;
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
