import { record as anyRecord } from "../../format/records/mod.ts";
import { APPLIED, type Outcome, refused } from "../outcome.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import { EDITING_RECORDS, type EditingAnswer, type EditingRecord, type Grant } from "../../format/records/editing.ts";
import { errorAt, type Finding, NO_FINDINGS } from "../../base/finding.ts";
import type { State } from "../state.ts";
import { asWritten } from "../../base/plain_data.ts";
import { buttonsOf } from "../editing/pointer/ticks.ts";
import { family, oneSubject } from "./family.ts";
import { firstDifference } from "../first_difference.ts";
import { gizmoError, removeGizmoError, surfaceError } from "../refusals/editing.ts";
import { normalForm } from "../../format/check/normal_form.ts";

const BLOCK_FIELDS = ["cursor_target", "pointer_target", "target"];

/** The pointer, its events and the gizmos. */
export const editingFamily = family({
  schemas: EDITING_RECORDS,
  apply(state, record) {
    const outcome = answer(state, record);
    if (outcome.answer === undefined) return outcome;
    // The answer shares parts with the state.
    const answered = { ...outcome, answer: asWritten(outcome.answer) };
    const recorded = "result" in record ? record.result : undefined;
    return recorded == null ? answered : judged(answered, recorded, state.world.hasRecordedBlocks);
  },
  kept: {
    snapshot: ({ editing }) => editing.snapshot(),
    subjects: oneSubject("editing", ({ editing }) => editing.snapshot().map((each) => normalForm(anyRecord, each))),
  },
});

function answer({ editing, warnings }: State, record: EditingRecord): Outcome {
  const { pointer } = editing;
  const owner = "owner" in record && record.owner || DEFAULT_OWNER;
  switch (record.type) {
    case "pointer_input":
      editing.started = true;
      pointer.input(record);
      return answered(pointer.state.targets, warnings.lostInput(record, editing));
    case "input_contexts":
      editing.started = editing.knowsRuntime = true;
      pointer.setContexts(record.runtime === false ? undefined : { base: record.base, stack: record.stack });
      return answered(pointer.gate);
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
      const error = gizmoError(owner, record.id, editing.gizmos);
      if (!error) editing.setGizmo(owner, record);
      return error ? refused(error) : APPLIED;
    }
    case "remove_gizmo": {
      const error = removeGizmoError(owner, record.id, editing.gizmos);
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

/** Adds to an outcome what comes of comparing its answer with the engine's. */
function judged(outcome: Outcome, recorded: EditingAnswer, hasRecordedBlocks: boolean): Outcome {
  const fields = Object.entries(recorded);
  const guessed = hasRecordedBlocks ? [] : fields.filter(([key, value]) => value && BLOCK_FIELDS.includes(key));
  if (guessed.length > 0) {
    const rest = Object.fromEntries(fields.filter((field) => !guessed.includes(field)));
    const notComparable = "the engine's pointer was on a block, and no blocks were recorded";
    return judged({ ...outcome, notComparable }, rest, true);
  }
  const difference = firstDifference(recorded, outcome.answer);
  if (!difference) return outcome;
  const { path, actual, expected } = difference;
  const place = path.length > 0 ? ` for \`${path.join(".")}\`` : "";
  const message = `the engine answered ${quoted(actual)}${place}, and the rules give ${quoted(expected)}`;
  const at = ["result", ...actual === undefined ? path.slice(0, -1) : path];
  return { ...outcome, findings: [errorAt(at, "divergence", message), ...outcome.findings] };
}

function quoted(value: unknown): string {
  return JSON.stringify(value ?? undefined) ?? "nothing";
}
