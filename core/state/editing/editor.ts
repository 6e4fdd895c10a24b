import type { Client } from "../../client.ts";
import { errorAt, FindingError, isError } from "../../base/finding.ts";
import { firstDifference } from "../first_difference.ts";
import type {
  Button,
  CursorTarget,
  EditingAnswer,
  EditingRecord,
  GizmoRecord,
  InputStack,
  PointerButtons,
  PointerGate,
  PointerInput,
  PointerTarget,
  PointerTargets,
  PointerView,
  TakenEvents,
} from "../../format/records/editing.ts";
import type { FrameRecord } from "../../format/records/frame.ts";
import type { Vec3 } from "../../format/values.ts";
import type { Camera } from "../../base/math/camera.ts";
import type { Outcome } from "../outcome.ts";
import type { Drawable } from "../scene/drawable.ts";
import { EditingState } from "./editing_state.ts";
import { buttonsOf } from "./pointer/ticks.ts";

const BLOCK_FIELDS = ["cursor_target", "pointer_target", "target"];

/**
 * The pointer, its events and the gizmos. Each method is one record, sent through `client.apply`, so a recorder sees
 * it. One that is given a bad argument throws a `FindingError`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Client } from "../../client.ts";
 *
 * const client = new Client();
 * client.apply({ type: "blocks", set: [[0, 0, -5, 1]] });
 * client.editor.setContexts({});
 * client.editor.input({ size: [200, 200], camera: { position: [0.5, 0.5, 0] } });
 * client.editor.input({ edges: [{ button: "left", down: true }] });
 * client.editor.closeTick();
 * const { target, pressed } = client.editor.pointerView("acme:builder");
 * assert.deepEqual([target?.position, pressed], [[0, 0, -5], ["left"]]);
 * ```
 */
export class Editor {
  readonly #state: EditingState;

  constructor(readonly client: Client) {
    this.#state = new EditingState(client);
  }

  /** The block under the crosshair in the last frame. */
  get cursorTarget(): CursorTarget | null {
    return asWritten(this.#state.pointer.state.targets.cursor_target ?? null);
  }

  /** The block under the pointer in the last frame, whatever the gate says. */
  get pointerTarget(): PointerTarget | null {
    return asWritten(this.#state.pointer.state.targets.pointer_target ?? null);
  }

  /** The physical buttons of the last closed tick. */
  get pointerButtons(): PointerButtons {
    return asWritten(buttonsOf(this.#state.pointer.state.closed_tick));
  }

  /** What the input stack lets through now. */
  get pointerGate(): PointerGate {
    return asWritten(this.#state.pointer.gate);
  }

  /** Feeds one frame of raw input. */
  input(input: PointerInput): PointerTargets {
    return this.#send({ type: "pointer_input", ...input });
  }

  /** Replaces the stack of input contexts. `null` says that there is no input runtime. */
  setContexts(contexts: InputStack | null): PointerGate {
    return this.#send({ type: "input_contexts", ...contexts ?? { runtime: false } });
  }

  /** Publishes what the frames since the last tick have brought. */
  closeTick(): PointerButtons {
    return this.#send({ type: "input_tick" });
  }

  /** The one API for consumers: the target and the last tick's input, as far as the gate lets this owner see them. */
  pointerView(owner: string): PointerView {
    return this.#send({ type: "pointer_view", owner });
  }

  /** Drains an owner's hover, click and gizmo events. */
  takeEvents(owner: string): TakenEvents {
    return this.#send({ type: "take_events", owner });
  }

  /** Takes or gives up the exclusive editor context. False if it is not this owner's to take or give up. */
  setEditorContext(owner: string, active: boolean): boolean {
    return this.#send({ type: "editor_context", owner, active }) === "ok";
  }

  /** Keeps the pointer with an owner until a held button is released. A press on a node or handle does this itself. */
  capturePointer(owner: string, button: Button): boolean {
    return this.#send({ type: "pointer_capture", owner, button }) === "ok";
  }

  /** Asks to register a resource. False for one of the platform's surfaces. */
  registerSurface(owner: string, name: string): boolean {
    return this.#send({ type: "register_surface", owner, name }) === "ok";
  }

  /** Adds a gizmo, or replaces the owner's gizmo of that id. */
  setGizmo(owner: string, gizmo: Omit<GizmoRecord, "type" | "owner">): void {
    this.#send({ type: "gizmo", owner, ...gizmo });
  }

  /** Removes a gizmo, and cancels a drag of it. */
  removeGizmo(owner: string, id: number): void {
    this.#send({ type: "remove_gizmo", owner, id });
  }

  /** Applies a record that has passed the check, and compares the answer with its `result`. */
  apply(record: EditingRecord): Outcome {
    const outcome = this.#state.apply(record);
    if (outcome.answer === undefined) return outcome;
    const answered = { ...outcome, answer: asWritten(outcome.answer) };
    const recorded = "result" in record ? record.result : undefined;
    return recorded == null ? answered : judged(answered, recorded, this.client.world.hasRecordedBlocks);
  }

  /** Follows a batch that was applied. */
  sceneChanged(owner: string): void {
    if (this.#state.started) this.#state.pointer.sceneChanged(owner);
  }

  /** Follows a frame record, whose camera aims the pointer again. */
  frameShown({ size, camera }: FrameRecord): void {
    if (this.#state.started) this.#state.pointer.input({ size, camera });
  }

  /**
   * The block that the cursor highlight marks in a frame that names none: the crosshair's or, while mods have a
   * free cursor or one has the editor context, the one that a press would reach.
   */
  highlightedBlock(): Vec3 | undefined {
    const { state: { cursor, editor, targets }, gate, gestures } = this.#state.pointer;
    const followsPointer = editor || (cursor !== "locked" && gate.buttons_to_mods);
    if (!followsPointer) return targets.cursor_target?.position;
    return gate.over_viewport && !gestures.hover ? targets.pointer_target?.position : undefined;
  }

  /** Every gizmo's handles as one camera sees them, in drawing order. */
  gizmoDrawables(camera: Camera): readonly Drawable[] {
    const { hover, capture } = this.#state.pointer.gestures;
    return this.#state.gizmos.drawables(camera, hover, capture !== undefined);
  }

  /** Records that restore the gizmos and the pointer, in the middle of a drag too. */
  snapshot(): EditingRecord[] {
    const { gizmos, pointer, started } = this.#state;
    return asWritten(started ? [...gizmos.snapshot(), pointer.snapshot()] : gizmos.snapshot());
  }

  #send<Answer extends EditingAnswer>(record: EditingRecord): Answer {
    const { answer, findings } = this.client.apply(record);
    const fault = answer === undefined ? findings.find(isError) : undefined;
    if (fault) throw new FindingError(fault);
    return answer as Answer;
  }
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

/** A copy as a file would hold it: with no absent keys and no −0. */
function asWritten<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
