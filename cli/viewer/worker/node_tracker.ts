/** A node's history at any record. It parses only the records that may bear on the node, and goes on where it can. */
import { APPLIED } from "../../../core/state/outcome.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { NodeHistory } from "../../../core/tools/explain/node_history.ts";
import type { NodeRef } from "../../../core/tools/names.ts";
import type { Step } from "../../../core/tools/step.ts";
import { type Archive, type Archived, entryOf } from "./archive.ts";

/** One pass through the file. */
class Pass {
  readonly history: NodeHistory;
  /** The node as the ops so far would have it, refused or not. It stays when the node is removed. */
  placed: Drawable | undefined;
  /** The last record that the history took in. */
  lastSeen = -1;
  #next = 0;

  constructor(readonly archive: Archive, readonly node: NodeRef) {
    this.history = new NodeHistory(node);
  }

  async goOn(last: number, isDone = () => false): Promise<this> {
    while (this.#next <= last && !isDone()) {
      const run = await this.archive.run(this.#next, last);
      if (run.length === 0) break;
      for (const source of run) if (!isDone()) this.#see(source);
    }
    return this;
  }

  #see(source: Archived): void {
    const { type, number, outcome = APPLIED } = source;
    this.#next = number + 1;
    // Frames are only counted.
    if (type === "frame") return this.history.see({ entry: { ...source, findings: [] }, outcome, frame: 0 });
    if (!this.#mayMatter(source)) return;
    const step = { entry: entryOf(source), outcome };
    this.history.see(step);
    this.#place(step);
    this.lastSeen = number;
  }

  #mayMatter({ type, reach, outcome }: Archived): boolean {
    if (!reach) return type === "header" || type === "theme" || outcome?.applied === false;
    const [owner, lowest, highest] = reach;
    const { id } = this.node;
    return owner === this.node.owner && (!this.history.ownerIsKnown || (lowest <= id && id <= highest));
  }

  #place({ entry: { record } }: Step): void {
    for (const op of record?.type === "batch" ? record.ops : []) {
      if (op.op === "clear" || op.id !== this.node.id) continue;
      if (op.op === "create") this.placed = { shape: op.shape, transform: op.transform };
      else if (op.op === "set_shape") this.placed = { ...this.placed, shape: op.shape };
      else if (op.op === "set_transform" && this.placed) this.placed = { ...this.placed, transform: op.transform };
    }
  }
}

export class NodeTracker {
  #current: Pass;
  readonly #first: Pass;

  constructor(readonly archive: Archive, readonly node: NodeRef) {
    this.#current = new Pass(archive, node);
    this.#first = new Pass(archive, node);
  }

  at(record: number): Promise<Pass> {
    if (record < this.#current.lastSeen) this.#current = new Pass(this.archive, this.node);
    return this.#current.goOn(record);
  }

  /** Just after the first attempt to create the node or, with none, at the end of what has been read. */
  atFirstCreate(): Promise<Pass> {
    return this.#first.goOn(Infinity, () => this.#first.history.firstCreate !== undefined);
  }

  /** Where the node was or would have been at a record, or else where it will first be. */
  async placedAt(record: number): Promise<Drawable | undefined> {
    return (await this.at(record)).placed ?? (await this.atFirstCreate()).placed;
  }
}
