/**
 * The part of the state machine that an op log needs: settings, tokens and the scene. `Client` adds the rest, which is
 * as many modules again, so `validate` starts with this and loads those only for a record that needs them.
 */
import type { Checked } from "./format/check/check_record.ts";
import { NO_POSITION, type Position } from "./base/finding.ts";
import { batch } from "./format/records/batch.ts";
import { frame } from "./format/records/frame.ts";
import { header, type HeaderRecord, theme } from "./format/records/header.ts";
import { type CheckedRecord, recordGuard } from "./format/records/mod.ts";
import { checkFrame } from "./render/layers/faults.ts";
import { APPLIED, type Outcome, refused } from "./state/outcome.ts";
import { applyBatch } from "./state/scene/apply_batch.ts";
import { Budget } from "./state/scene/checks/budget.ts";
import { Scene } from "./state/scene/scene.ts";
import { Settings } from "./state/scene/settings.ts";
import { Theme } from "./state/scene/theme.ts";

/** Whether a {@linkcode LogClient} takes the record. */
export const isLogRecord = recordGuard([batch, frame, header, theme]);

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

export class LogClient {
  settings!: Settings;
  theme!: Theme;
  budget!: Budget;
  scene!: Scene;
  /** Told of each record just after the client took it, with the value that a program gave. A `Recorder` sets it. */
  onRecord: ((checked: Checked, outcome: Outcome, given?: unknown) => void) | undefined;
  readonly #options: ClientOptions;

  /** It goes on from where `earlier` is, and takes over its state. */
  constructor({ profile, keepsGeometry }: ClientOptions = {}, earlier?: LogClient) {
    this.#options = { profile, keepsGeometry };
    if (!earlier) this.#reset();
    else ({ settings: this.settings, theme: this.theme, budget: this.budget, scene: this.scene } = earlier);
  }

  /** Applies what the reader has checked. The outcome's findings include the check's. */
  accept(checked: Checked & { readonly position?: Position }, given?: unknown): Outcome {
    const { record, findings, position } = checked;
    let outcome = record ? this.dispatch(record, position ?? NO_POSITION) : refused();
    if (findings.length > 0) outcome = { ...outcome, findings: [...findings, ...outcome.findings] };
    this.onRecord?.(checked, outcome, given);
    return outcome;
  }

  protected dispatch(record: CheckedRecord, position: Position): Outcome {
    if (record.type === "batch") return applyBatch(this, record, position);
    if (record.type === "frame") return checkFrame(this, record);
    if (record.type === "header") this.#reset(record);
    else if (record.type === "theme") this.theme.define(record.tokens);
    else throw new TypeError(`a ${record.type} record needs a whole client`);
    return APPLIED;
  }

  #reset(header?: HeaderRecord): void {
    this.settings = new Settings(this.#options.profile, header);
    this.theme = new Theme(this.settings.blend, this.settings.header.tokens);
    this.budget = new Budget(this.settings.budget);
    this.scene = new Scene(this.#options.keepsGeometry);
  }
}
