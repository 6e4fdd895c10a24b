/** A node's history at any record. It parses only the records that may bear on the node, and goes on where it can. */
import { checkRecord } from "../../../core/format/check/check_record.ts";
import type { Entry } from "../../../core/format/read/entry.ts";
import type { CheckedBatch } from "../../../core/format/records/batch.ts";
import { APPLIED } from "../../../core/state/outcome.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { NodeHistory } from "../../../core/tools/explain/node_history.ts";
import type { NodeRef } from "../../../core/tools/names.ts";
import { type Archive, type Archived, entryOf } from "./archive.ts";

/** A `create` that failed its check, with only its shape and transform. It is still broken if the error is in those. */
function withoutLooks({ text, dialect }: Entry, index: number): CheckedBatch["ops"][number] {
  const ops = checkRecord(JSON.parse(text), dialect).respelled!.ops as Record<string, unknown>[];
  const { op, id, shape, transform } = ops[index];
  return (checkRecord({ ops: [{ op, id, shape, transform }] }).record as CheckedBatch).ops[0];
}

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
    if (type === "frame") return this.history.see({ entry: { ...source, findings: [] }, outcome });
    if (!this.#mayMatter(source)) return;
    const entry = entryOf(source);
    this.history.see({ entry, outcome });
    this.#place(entry);
    this.lastSeen = number;
  }

  #mayMatter({ type, reach, outcome }: Archived): boolean {
    if (!reach) return type === "header" || type === "theme" || outcome?.applied === false;
    const [owner, lowest, highest] = reach;
    const { id } = this.node;
    return owner === this.node.owner && (!this.history.ownerIsKnown || (lowest <= id && id <= highest));
  }

  #place(entry: Entry): void {
    const { record } = entry;
    if (record?.type !== "batch") return;
    for (const [index, given] of record.ops.entries()) {
      if (given.op === "clear" || given.id !== this.node.id) continue;
      const op = given.op === "broken" && given.intended === "create" ? withoutLooks(entry, index) : given;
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
