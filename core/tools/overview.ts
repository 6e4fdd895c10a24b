/** What a file holds: its frames, owners, ops and refusals, and each owner's use of its budget over time. */
import { getOrMake } from "../base/get_or_make.ts";
import type { Client } from "../client.ts";
import { DEFAULT_OWNER } from "../format/records/batch.ts";
import type { Op, Verdict } from "../format/types.ts";
import { noUsage, raisePeak, type Usage } from "../state/scene/usage.ts";
import type { Step } from "./step.ts";

/** The timeline has at most this many spans; they double in length as the file goes on. */
const MOST_SPANS = 16;

/** One owner over the whole file. The verdicts are the rules'; `refused` counts the batches that were not applied. */
export interface OwnerOverview extends Record<Verdict, number> {
  readonly owner: string;
  batches: number;
  refused: number;
  readonly ops: Partial<Record<Op["op"] | "broken", number>>;
  readonly peak: Usage;
  /** The budget that held at its last batch. */
  budget: Client["settings"]["budget"];
}

/** A stretch of the file. */
export interface Span {
  readonly line: number;
  /** The number of the first frame in it, or of the next one if it has none. */
  readonly frame: number;
  frames: number;
  ops: number;
  refused: number;
  /** The most that each owner had in use. */
  readonly peaks: Map<string, Usage>;
}

/** Sums a file up as it goes by, in memory that does not grow with its length. */
export class Overview {
  /** How many records there are of each type, and how many are too `unreadable` to have one. */
  readonly records = new Map<string, number>();
  readonly owners = new Map<string, OwnerOverview>();
  spans: Span[] = [];
  frames = 0;
  #steps = 0;
  #stepsPerSpan = 1;

  constructor(readonly client: Client) {}

  /** Call it with each step of the file. */
  see({ entry, outcome: { answer, applied }, frame }: Step): void {
    const { record, position } = entry;
    if (entry.findings[0]?.rule === "no-records") return;
    const type = entry.type ?? "unreadable";
    this.records.set(type, (this.records.get(type) ?? 0) + 1);
    if (this.#steps++ % this.#stepsPerSpan === 0) this.#openSpan(position.line);
    const span = this.spans[this.spans.length - 1];
    if (frame !== undefined) [this.frames, span.frames] = [frame + 1, span.frames + 1];
    if (record?.type !== "batch") return;

    const owner = getOrMake(this.owners, record.owner ?? DEFAULT_OWNER, newOwner);
    owner.batches++;
    owner[answer as Verdict]++;
    owner.budget = this.client.settings.budget;
    for (const { op } of record.ops) owner.ops[op] = (owner.ops[op] ?? 0) + 1;
    span.ops += record.ops.length;
    if (applied) {
      const { usage } = this.client.scene.owners.get(owner.owner)!;
      raisePeak(owner.peak, usage);
      raisePeak(getOrMake(span.peaks, owner.owner, noUsage), usage);
    } else [owner.refused, span.refused] = [owner.refused + 1, span.refused + 1];
  }

  #openSpan(line: number): void {
    if (this.spans.length === MOST_SPANS) {
      this.spans = this.spans.filter((_, at) => at % 2 === 0).map((span, at) => joined(span, this.spans[2 * at + 1]));
      this.#stepsPerSpan *= 2;
    }
    const peaks = new Map(this.client.scene.owners.values().map(({ name, usage }) => [name, { ...usage }]));
    this.spans.push({ line, frame: this.frames, frames: 0, ops: 0, refused: 0, peaks });
  }
}

function newOwner(owner: string): OwnerOverview {
  return { owner, batches: 0, ok: 0, invalid: 0, budget_exceeded: 0, refused: 0, ops: {}, peak: noUsage(), budget: {} };
}

function joined(span: Span, next: Span): Span {
  for (const [owner, usage] of next.peaks) raisePeak(getOrMake(span.peaks, owner, noUsage), usage);
  return { ...span, frames: span.frames + next.frames, ops: span.ops + next.ops, refused: span.refused + next.refused };
}
