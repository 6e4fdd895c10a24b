import { lastWhere } from "../../../core/base/bisect.ts";
import { type Mark, type MarkKind, type Progress, Totals } from "../protocol.ts";

/** What the page knows of the file. The timeline's steps are its frames or, while it has none, its records. */
export class Contents extends Totals {
  readonly counts = new Map<MarkKind, number>();
  /** Every owner in the file, with the ids that it created or named in a refused batch. */
  readonly owners = new Map<string, { readonly ids: Set<number>; refusals: number }>();
  readonly #frames: number[] = [];
  readonly #marks: Mark[] = [];
  #filtered: { muted: readonly MarkKind[]; marks: readonly Mark[] } | undefined;

  get frames(): number {
    return this.#frames.length;
  }

  get unit(): "frame" | "record" {
    return this.frames > 0 ? "frame" : "record";
  }

  get steps(): number {
    return this.frames || this.records;
  }

  add({ frames, marks, owners, ...totals }: Omit<Progress, "blocks" | "checkpoints">): void {
    Object.assign(this, totals);
    for (const [name, { ids, refusals }] of owners) {
      const owner = this.owners.get(name) ?? { ids: new Set(), refusals: 0 };
      for (const id of ids) owner.ids.add(id);
      owner.refusals += refusals;
      this.owners.set(name, owner);
    }
    for (const frame of frames) this.#frames.push(frame);
    if (marks.length === 0) return;
    for (const mark of marks) {
      this.#marks.push(mark);
      this.counts.set(mark.kind, (this.counts.get(mark.kind) ?? 0) + 1);
    }
    // Screenshots are judged after the whole file is read.
    if (marks.some(({ findings }) => findings)) this.#marks.sort((a, b) => a.record - b.record);
    this.#filtered = undefined;
  }

  /** In file order. The list is the same object for as long as it has the same marks. */
  marks(muted: readonly MarkKind[]): readonly Mark[] {
    if (this.#filtered?.muted !== muted) {
      this.#filtered = { muted, marks: this.#marks.filter(({ kind }) => !muted.includes(kind)) };
    }
    return this.#filtered.marks;
  }

  recordOf(step: number): number {
    return this.frames > 0 ? this.#frames[step] : step;
  }

  /** The first step that shows what came of a record, or the last step if none does. */
  stepOf({ record, frame }: { record: number; frame?: number }): number {
    if (this.frames === 0) return record;
    return Math.min(frame ?? lastWhere(this.#frames, (each) => each < record) + 1, this.frames - 1);
  }
}
