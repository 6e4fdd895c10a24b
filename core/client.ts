/**
 * The state machine. It applies one record and gives its answer; every command, the viewer and the conformance target
 * consume it. It never draws or decodes an image, so seeking to a frame costs little more than validating.
 */
import { checkRecord } from "./format/check/check_record.ts";
import { copyOf } from "./base/copy_of.ts";
import { Editor } from "./state/editing/editor.ts";
import { NO_FINDINGS, type Position } from "./base/finding.ts";
import { DEFAULT_OWNER } from "./format/records/batch.ts";
import { EDITING_RECORDS } from "./format/records/editing.ts";
import type { Op } from "./format/records/ops.ts";
import type { Hit, RayQuery } from "./format/records/raycast.ts";
import { type CaptureRecord, type CheckedRecord, recordGuard } from "./format/records/mod.ts";
import { WORLD_RECORDS } from "./format/records/world.ts";
import { Viewport } from "./render/layers/viewport.ts";
import { type ClientOptions, isLogRecord, LogClient } from "./log_client.ts";
import { APPLIED, type Outcome } from "./state/outcome.ts";
import { Picker } from "./state/raycast/picker.ts";
import { World } from "./state/world/world.ts";

const isWorldRecord = recordGuard(WORLD_RECORDS);
const isEditingRecord = recordGuard(EDITING_RECORDS);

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
export class Client extends LogClient {
  world!: World;
  picker!: Picker;
  editor!: Editor;
  readonly viewport: Viewport;

  constructor(options?: ClientOptions, earlier?: LogClient) {
    super(options, earlier);
    this.viewport = new Viewport(this);
    this.#reset();
  }

  /** Checks a record, in any spelling that a file may use, and applies a copy of it. */
  apply(record: unknown): Outcome {
    return this.accept(checkRecord(copyOf(record)), record);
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

  protected override dispatch(record: CheckedRecord, position: Position): Outcome {
    if (record.type === "raycast") return this.picker.apply(record);
    if (!isLogRecord(record)) {
      if (isWorldRecord(record)) return this.world.apply(record);
      return isEditingRecord(record) ? this.editor.apply(record) : this.viewport.apply(record);
    }
    const outcome = super.dispatch(record, position);
    if (!outcome.applied) return outcome;
    if (record.type === "batch") this.editor.sceneChanged(record.owner ?? DEFAULT_OWNER);
    else if (record.type === "frame") this.editor.frameShown(record);
    else if (record.type === "header") this.#reset();
    return outcome;
  }

  #reset(): void {
    this.world = new World(this.settings);
    this.picker = new Picker(this.scene, this.world);
    this.editor = new Editor(this);
    this.viewport.reset();
  }
}
