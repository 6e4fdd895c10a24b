import type { Finding } from "../../base/finding.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { CreateOp, Op, Verdict } from "../../format/types.ts";
import { Client, type ClientOptions } from "../../client.ts";
import type { Outcome } from "../../state/outcome.ts";
import { RecordedTally } from "../../state/recorded/tally.ts";
import type { Entry } from "../../format/read/entry.ts";
import type { Settings } from "../../state/scene/settings.ts";
import { type Resource, RESOURCES } from "../../state/scene/usage.ts";
import { EarlierNodes } from "./earlier_nodes.ts";
import { IgnoredStyles } from "../../state/warnings/ignored_styles.ts";
import { OwnerLint } from "../../state/warnings/owner_lint.ts";

/** How a validator starts. */
export interface ValidatorOptions extends ClientOptions {
  /** The log starts in the middle of a run, so an id that was never seen is taken to be live. */
  readonly partial?: boolean;
}

/** The most of a resource that an owner used, and the budget that held then, if one was given. */
export interface Peak {
  /** The most that was in use after any batch. */
  readonly used: number;
  /** The header's limit then. Absent if it gave none. */
  readonly budget?: number;
}

/**
 * A client that also warns of what is legal but probably wrong, and keeps the totals of a whole file.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { eachRecord } from "@overlay/overlay";
 *
 * const validator = new Validator({ partial: true });
 * for await (const entry of eachRecord([new TextEncoder().encode('[{"op":"remove","id":7}]')])) validator.accept(entry);
 * assert.deepEqual(validator.verdicts, { ok: 1, invalid: 0, budget_exceeded: 0 });
 * ```
 */
export class Validator {
  /** The client that the entries are applied to. */
  readonly client: Client;
  /** How many batches got each of our verdicts, whatever the engine answered. */
  readonly verdicts: Record<Verdict, number> = { ok: 0, invalid: 0, budget_exceeded: 0 };
  /** How far the recorded results were compared. */
  readonly recorded: RecordedTally = new RecordedTally();
  readonly #peaks = new Map<string, Record<Resource, Peak>>();
  readonly #lints = new Map<string, OwnerLint>();
  readonly #styles = new IgnoredStyles();
  #earlierNodes: EarlierNodes | undefined;
  #hasBatches = false;
  #frames = 0;

  /** Starts with a client of its own. */
  constructor(options: ValidatorOptions = {}) {
    this.client = new Client(options);
    if (options.partial) this.#earlierNodes = new EarlierNodes();
  }

  /** Applies an entry. The outcome's findings include the warnings. */
  accept(entry: Entry): Outcome {
    const { record } = entry;
    if (record?.type !== "batch") {
      if (record?.type === "frame") this.#frames++;
      else if (record?.type === "header") this.#startAfresh();
      const outcome = this.#applied(entry);
      return record?.type === "frame" && outcome.applied ? warned(outcome, this.#styles.inFrame(record)) : outcome;
    }
    const { scene, theme } = this.client;
    const owner = record.owner ?? DEFAULT_OWNER;
    this.#hasBatches = true;
    this.#earlierNodes?.assume(scene, owner, record.ops);
    const outcome = this.#applied(entry);
    this.verdicts[outcome.answer as Verdict]++;
    if (!outcome.applied) return outcome;
    this.#earlierNodes?.applied(owner, record.ops);
    let lint = this.#lints.get(owner);
    if (!lint) this.#lints.set(owner, lint = new OwnerLint(scene.owners.get(owner)!, theme));
    const ofOwner = lint.applied(record.ops as Op[], scene.lastBatch, this.#frames);
    return warned(warned(outcome, ofOwner), this.#styles.inBatch(record.ops as CreateOp[], scene.lastBatch));
  }

  /** Each owner's peak use so far, over all the file's headers. */
  peaks(): ReadonlyMap<string, Record<Resource, Peak>> {
    const { scene, settings } = this.client;
    for (const { name, peak } of scene.owners.values()) {
      const earlier = this.#peaks.get(name);
      const highest = (resource: Resource): [Resource, Peak] => [
        resource,
        earlier && earlier[resource].used > peak[resource]
          ? earlier[resource]
          : peakOf(peak[resource], resource, settings),
      ];
      this.#peaks.set(name, Object.fromEntries(RESOURCES.map(highest)) as Record<Resource, Peak>);
    }
    return this.#peaks;
  }

  #applied(entry: Entry): Outcome {
    const outcome = this.client.accept(entry);
    this.recorded.add(entry.record, outcome);
    return outcome;
  }

  #startAfresh(): void {
    this.peaks();
    this.#lints.clear();
    this.#frames = 0;
    // A header at the top only gives settings; a later one starts a run that the log holds from its beginning.
    if (this.#hasBatches) this.#earlierNodes = undefined;
  }
}

function warned(outcome: Outcome, warnings: readonly Finding[]): Outcome {
  return warnings.length === 0 ? outcome : { ...outcome, findings: [...outcome.findings, ...warnings] };
}

function peakOf(used: number, resource: Resource, { budget }: Settings): Peak {
  return { used, budget: budget[resource] ?? undefined };
}
