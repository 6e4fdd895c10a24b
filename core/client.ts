/**
 * The state machine. It applies one record and gives its answer; every command, the viewer and the conformance target
 * consume it. It never draws or decodes an image, so seeking to a frame costs little more than validating.
 */
import { checkCopy } from "./format/check/check_copy.ts";
import type { Checked } from "./format/check/check_record.ts";
import { Editor } from "./state/editing/editor.ts";
import { isError, NO_FINDINGS, NO_POSITION, type Position } from "./base/finding.ts";
import type { CaptureRecord, HeaderRecord, Hit, Op, Verdict } from "./format/types.ts";
import type { HostRaycast, RayQuery } from "./format/records/raycast.ts";
import type { CheckedRecord, RecordType } from "./format/records/mod.ts";
import { Viewport } from "./render/layers/viewport.ts";
import type { Scene } from "./state/scene/scene.ts";
import { Settings } from "./state/scene/settings.ts";
import type { Theme } from "./state/scene/theme.ts";
import { APPLIED, type Outcome, refused, withFindings } from "./state/outcome.ts";
import type { Picker } from "./state/raycast/picker.ts";
import type { World } from "./state/world/world.ts";
import { FAMILIES, FAMILY_OF_TYPE } from "./state/families/mod.ts";
import { State } from "./state/state.ts";
import type { AnswerTo, RecordInput } from "./format/records/calls.ts";
import { hasCameras, readCameras } from "./state/families/cameras.ts";

/** What came of applying a record of one type. */
export type OutcomeOf<Type extends RecordType> = Omit<Outcome, "answer"> & {
  /** Our answer, whatever the record's `result` says. Absent for a record that asks nothing, or was refused. */
  readonly answer?: AnswerTo<Type>;
};

/** What came of a batch. */
export interface BatchOutcome extends Outcome {
  /** Our verdict. Unless it is "ok", `findings` say why. */
  readonly answer: Verdict;
}

/** How a client starts. */
export interface ClientOptions {
  /** An engine's settings. They hold from the start, and are the defaults of every later header. */
  readonly profile?: HeaderRecord;
  /**
   * False for a client that only gives answers [true]. It lets go of the geometry that no ray can hit, which saves time
   * and most of its memory, so it cannot be drawn or recorded.
   */
  readonly keepsGeometry?: boolean;
  /**
   * Your game's own raycast. The pointer and every ray ask it in place of the recorded blocks, and a `Recorder` keeps
   * its answers. By default there is none.
   */
  readonly raycast?: HostRaycast;
}

/**
 * An engine's client as the rules describe it. A header replaces its state, so do not hold on
 * to a part across records.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const client = new Client();
 * const shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] } as const;
 * assert.equal(client.apply({ owner: "acme:ruler", ops: [{ op: "create", id: 1, shape }] }).answer, "ok");
 * assert.equal(client.submit("acme:ruler", [{ op: "remove", id: 2 }]).answer, "invalid");
 * ```
 */
export class Client {
  /**
   * What records have set since the last header.
   * @internal
   */
  state: State;
  /** The pointer, its events and the gizmos. */
  readonly editor: Editor = new Editor(this);
  /** The layers, and what they draw from. */
  readonly viewport: Viewport<Client> = new Viewport<Client>(this);
  /**
   * Told of each record just after the client took it, with the value that a program gave. A `Recorder` sets it.
   * @internal
   */
  onRecord: ((checked: Checked, outcome: Outcome, given?: unknown) => void) | undefined;
  readonly #options: ClientOptions;

  /** Starts with nothing but the profile. */
  constructor(options: ClientOptions = {}) {
    this.#options = { ...options };
    this.state = this.#stateFrom();
  }

  /**
   * The engine's settings: the last header over the profile.
   * @internal
   */
  get settings(): Settings {
    return this.state.settings;
  }

  /** The colours that tokens stand for. */
  get theme(): Theme {
    return this.state.theme;
  }

  /** The retained nodes. */
  get scene(): Scene {
    return this.state.scene;
  }

  /** The recorded blocks and entities. */
  get world(): World {
    return this.state.world;
  }

  /** Casts rays without recording them. */
  get picker(): Picker {
    return this.state.picker;
  }

  /** Checks a record, and applies a copy of it. For a value that the compiler cannot check, use `applyUnknown`. */
  apply<Type extends RecordType = "batch">(record: RecordInput & { type?: Type }): OutcomeOf<Type> {
    return this.applyUnknown(record) as OutcomeOf<Type>;
  }

  /** Checks any value, such as parsed JSON, and applies a copy of it if it is a record in any spelling of a file's. */
  applyUnknown(value: unknown): Outcome {
    return this.accept(checkCopy(value, this.settings.dialect), value);
  }

  /** Applies what the reader has checked. The outcome's findings include the check's. */
  accept(checked: Checked & { readonly position?: Position }, given?: unknown): Outcome {
    if (this.picker.host && checked.record?.type === "raycast") {
      checked = { ...checked, record: this.picker.withHostHit(checked.record) };
    }
    const { record, findings, position = NO_POSITION } = checked;
    if (record?.type === "header") this.state = this.#stateFrom(record);
    const own = !record
      ? refused()
      : hasCameras(record)
      ? this.#applyWithCameras(record, position)
      : this.#apply(record, position);
    const outcome = withFindings(findings, own);
    this.onRecord?.(checked, outcome, given);
    return outcome;
  }

  /** Applies one owner's ops, entirely or not at all. */
  submit(owner: string, ops: readonly Op[]): BatchOutcome {
    const outcome = this.apply({ type: "batch", owner, ops });
    return { ...outcome, answer: outcome.answer ?? "invalid" };
  }

  /** The first thing that a ray meets. Throws a `FindingError` for a ray that is not valid. */
  raycast(query: RayQuery): Hit | null {
    query = this.picker.withHostHit(query);
    const answer = this.picker.cast(query);
    this.onRecord?.({ type: "raycast", record: { ...query, type: "raycast" }, findings: NO_FINDINGS }, {
      ...APPLIED,
      answer,
    });
    return answer;
  }

  /** Records that bring a new client, with no profile, to this state. */
  *snapshot(): Generator<CaptureRecord> {
    for (const { kept } of FAMILIES) yield* kept?.snapshot(this.state) ?? [];
  }

  #applyWithCameras(given: CheckedRecord, position: Position): Outcome {
    const { record, findings } = readCameras(this.state, given);
    return withFindings(findings, findings.some(isError) ? refused() : this.#apply(record, position));
  }

  #apply(record: CheckedRecord, position: Position): Outcome {
    // The game's answers go first, as a record, so that a replay needs no game.
    const hits = this.state.editing.hostHitsFor(record);
    if (hits) this.accept({ type: hits.type, record: hits, findings: NO_FINDINGS });
    return FAMILY_OF_TYPE[record.type].apply(this.state, record, position);
  }

  #stateFrom(header?: HeaderRecord): State {
    const { profile, keepsGeometry, raycast } = this.#options;
    return new State(new Settings(profile, header), keepsGeometry, raycast);
  }
}
