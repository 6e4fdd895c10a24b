/**
 * The state machine. It applies one record and gives its answer; every command, the viewer and the conformance target
 * consume it. It never draws or decodes an image, so seeking to a frame costs little more than validating.
 */
import { type Checked, checkRecord } from "./format/check/check_record.ts";
import { copyOf } from "./base/copy_of.ts";
import { Editor } from "./state/editing/editor.ts";
import { NO_FINDINGS, NO_POSITION, type Position } from "./base/finding.ts";
import { DEFAULT_OWNER } from "./format/records/batch.ts";
import { EDITING_RECORDS } from "./format/records/editing.ts";
import type { Op } from "./format/records/ops.ts";
import type { Hit, RayQuery } from "./format/records/raycast.ts";
import { type CaptureRecord, type CheckedRecord, recordGuard } from "./format/records/mod.ts";
import { WORLD_RECORDS } from "./format/records/world.ts";
import { Viewport } from "./render/layers/viewport.ts";
import type { HeaderRecord } from "./format/records/header.ts";
import { checkFrame } from "./render/layers/faults.ts";
import { applyBatch } from "./state/scene/apply_batch.ts";
import { Budget } from "./state/scene/checks/budget.ts";
import { Scene } from "./state/scene/scene.ts";
import { Settings } from "./state/scene/settings.ts";
import { Theme } from "./state/scene/theme.ts";
import { APPLIED, type Outcome, refused } from "./state/outcome.ts";
import { Picker } from "./state/raycast/picker.ts";
import { World } from "./state/world/world.ts";

const isWorldRecord = recordGuard(WORLD_RECORDS);
const isEditingRecord = recordGuard(EDITING_RECORDS);

/** How a client starts. */
export interface ClientOptions {
  /** An engine's settings. They hold from the start, and are the defaults of every later header. */
  readonly profile?: HeaderRecord;
  /**
   * False for a client that only gives answers [true]. It lets go of the geometry that no ray can hit, which saves time
   * and most of its memory, so it cannot be drawn or recorded.
   */
  readonly keepsGeometry?: boolean;
}

/**
 * An engine's client as the rules describe it. A header replaces every part of it but the viewport, so do not hold on
 * to a part across records.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const client = new Client();
 * const shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
 * assert.equal(client.apply({ owner: "acme:ruler", ops: [{ op: "create", id: 1, shape }] }).answer, "ok");
 * assert.equal(client.submit("acme:ruler", [{ op: "remove", id: 2 }]).answer, "invalid");
 * ```
 */
export class Client {
  settings!: Settings;
  theme!: Theme;
  budget!: Budget;
  scene!: Scene;
  world!: World;
  picker!: Picker;
  editor!: Editor;
  readonly viewport: Viewport;
  /** Told of each record just after the client took it, with the value that a program gave. A `Recorder` sets it. */
  onRecord: ((checked: Checked, outcome: Outcome, given?: unknown) => void) | undefined;
  readonly #options: ClientOptions;

  constructor({ profile, keepsGeometry }: ClientOptions = {}) {
    this.#options = { profile, keepsGeometry };
    this.viewport = new Viewport(this);
    this.#reset();
  }

  /** Checks a record, in any spelling that a file may use, and applies a copy of it. */
  apply(record: unknown): Outcome {
    return this.accept(checkRecord(copyOf(record)), record);
  }

  /** Applies what the reader has checked. The outcome's findings include the check's. */
  accept(checked: Checked & { readonly position?: Position }, given?: unknown): Outcome {
    const { record, findings, position } = checked;
    let outcome = record ? this.#dispatch(record, position ?? NO_POSITION) : refused();
    if (findings.length > 0) outcome = { ...outcome, findings: [...findings, ...outcome.findings] };
    this.onRecord?.(checked, outcome, given);
    return outcome;
  }

  /** Applies one owner's ops, entirely or not at all. */
  submit(owner: string, ops: readonly Op[]): Outcome {
    return this.apply({ type: "batch", owner, ops });
  }

  /** The first thing that a ray meets. Throws a `FindingError` for a ray that is not valid. */
  raycast(query: RayQuery): Hit | null {
    const answer = this.picker.cast(query);
    this.onRecord?.({ type: "raycast", record: { ...query, type: "raycast" }, findings: NO_FINDINGS }, {
      ...APPLIED,
      answer,
    });
    return answer;
  }

  /** Records that bring a new client, with no profile, to this state. */
  *snapshot(): Generator<CaptureRecord> {
    yield this.settings.header;
    const theme = this.theme.snapshot();
    if (Object.keys(theme.tokens).length > 0) yield theme;
    yield* this.world.snapshot();
    yield* this.scene.snapshot();
    yield* this.viewport.snapshot();
    yield* this.editor.snapshot();
  }

  #dispatch(record: CheckedRecord, position: Position): Outcome {
    if (record.type === "batch") {
      const outcome = applyBatch(this, record, position);
      if (outcome.applied) this.editor.sceneChanged(record.owner ?? DEFAULT_OWNER);
      return outcome;
    }
    if (record.type === "frame") {
      const outcome = checkFrame(this, record);
      if (outcome.applied) this.editor.frameShown(record);
      return outcome;
    }
    if (record.type === "raycast") return this.picker.apply(record);
    if (isWorldRecord(record)) return this.world.apply(record);
    if (isEditingRecord(record)) return this.editor.apply(record);
    if (record.type === "header") this.#reset(record);
    else if (record.type === "theme") this.theme.define(record.tokens);
    else return this.viewport.apply(record);
    return APPLIED;
  }

  #reset(header?: HeaderRecord): void {
    this.settings = new Settings(this.#options.profile, header);
    this.theme = new Theme(this.settings.blend, this.settings.header.tokens);
    this.budget = new Budget(this.settings.budget);
    this.scene = new Scene(this.#options.keepsGeometry);
    this.world = new World(this.settings);
    this.picker = new Picker(this.scene, this.world);
    this.editor = new Editor(this);
    this.viewport.reset();
  }
}
