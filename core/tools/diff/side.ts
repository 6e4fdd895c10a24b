import type { Client } from "../../client.ts";
import type { Finding, Place } from "../../base/finding.ts";
import type { Codecs } from "../../base/image.ts";
import type { FrameRecord } from "../../format/types.ts";
import type { Entry } from "../../format/read/entry.ts";
import type { NodeRef } from "../names.ts";
import { OpLines } from "../op_lines.ts";
import type { Step } from "../step.ts";
import type { Journal } from "../../state/scene/journal.ts";
import type { Subjects } from "../../state/families/family.ts";

/** A file being read: its steps, and the client that they have been applied to. */
export interface Reading {
  /** The client, which each step has just been applied to. */
  readonly client: Client;
  /** The file's entries, in order. */
  readonly steps: AsyncIterator<Step>;
  /** Told of a recorded image that cannot be decoded. */
  readonly onError?: (entry: Entry, finding: Finding) => void;
}

/** One of two files that are compared. */
export class Side {
  /** The latest step. Absent at the file's end. */
  step: Step | undefined;
  /** The line of the latest record. */
  line = 0;
  frames = 0;
  /** How many ops it has applied since `ops` was last set. */
  ops = 0;
  readonly client: Client;
  readonly #lines = new OpLines();
  readonly #marks = new WeakMap<Journal<unknown>, number>();

  constructor(readonly reading: Reading, readonly codecs: Codecs) {
    this.client = reading.client;
  }

  /** It stands at a frame or at the end, where two files must agree however they came there. */
  get isAtRest(): boolean {
    return !this.step || this.step.frame !== undefined;
  }

  /** The frame that it stands at, if that was accepted. */
  get frame(): FrameRecord | undefined {
    return this.step?.entry.record?.type === "frame" && this.step.outcome.applied ? this.step.entry.record : undefined;
  }

  async advance(): Promise<void> {
    this.step = (await this.reading.steps.next()).value;
    if (!this.step) return;
    this.line = this.step.entry.position.line;
    this.#lines.see(this.step.entry);
    if (this.step.frame !== undefined) this.frames++;
    const { entry: { record }, outcome } = this.step;
    if (record?.type === "batch" && outcome.applied) this.ops += record.ops.length;
  }

  /** The subjects that changed since the last call. Nothing when that is not known, as after a header. */
  takeChanges(subjects: Subjects): unknown[] | undefined {
    const journal = subjects.journal?.(this.client.state);
    if (!journal) return undefined;
    const mark = this.#marks.get(journal);
    this.#marks.set(journal, journal.mark());
    return mark === undefined ? undefined : journal.since(mark);
  }

  /** The line of the op that left a node as it is, and what became of it if it is not live. */
  lastWordOn({ owner, id }: NodeRef): { line?: number; fate?: string } {
    const { scene } = this.client;
    const node = scene.node(owner, id);
    const lost = node ? undefined : scene.history.find(owner, id);
    const place: Place | undefined = node ? { record: node.changedIn, op: node.changedByOp } : lost?.place;
    return { line: place && this.#lines.lineOf(place), fate: node ? undefined : lost?.fate ?? "not created" };
  }
}
