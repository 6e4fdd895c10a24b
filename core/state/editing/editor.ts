import { FindingError, isError } from "../../base/finding.ts";
import type { CursorTarget, EditingAnswer, EditingRecord, PointerInput } from "../../format/records/editing.ts";
import type {
  Button,
  GizmoRecord,
  InputStack,
  PointerButtons,
  PointerGate,
  PointerTarget,
  PointerTargets,
  PointerView,
} from "../../format/types.ts";
import type { Outcome } from "../outcome.ts";
import type { EditingState } from "./editing_state.ts";
import { buttonsOf } from "./pointer/ticks.ts";
import { asWritten } from "../../base/plain_data.ts";
import type { TakenEvents } from "../../format/records/calls.ts";

/** What an editor needs of its client. */
export interface EditorHost {
  readonly state: { readonly editing: EditingState };
  apply(record: EditingRecord): Outcome;
}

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
  readonly #host: EditorHost;

  /** @internal */
  constructor(host: EditorHost) {
    this.#host = host;
  }

  /** The block under the crosshair in the last frame. */
  get cursorTarget(): CursorTarget | null {
    return asWritten(this.#host.state.editing.pointer.state.targets.cursor_target ?? null);
  }

  /** The block under the pointer in the last frame, whatever the gate says. */
  get pointerTarget(): PointerTarget | null {
    return asWritten(this.#host.state.editing.pointer.state.targets.pointer_target ?? null);
  }

  /** The physical buttons of the last closed tick. */
  get pointerButtons(): PointerButtons {
    return asWritten(buttonsOf(this.#host.state.editing.pointer.state.closed_tick));
  }

  /** What the input stack lets through now. */
  get pointerGate(): PointerGate {
    return asWritten(this.#host.state.editing.pointer.gate);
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

  #send<Answer extends EditingAnswer>(record: EditingRecord): Answer {
    const { answer, findings } = this.#host.apply(record);
    const error = answer === undefined ? findings.find(isError) : undefined;
    if (error) throw new FindingError(error);
    return answer as Answer;
  }
}
