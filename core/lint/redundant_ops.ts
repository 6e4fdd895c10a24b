/**
 * Finds an op that changes nothing, frame after frame. Such an op keeps coming, so there is no need to compare every
 * op with its node: now and then one batch is searched for a suspect, and only that one is followed.
 */
import { type Finding, warningAt } from "../finding.ts";
import type { CheckedBatch } from "../format/batch.ts";
import type { OverlayNode } from "../scene/node.ts";
import type { Scene } from "../scene/scene.ts";

type AnyOp = CheckedBatch["ops"][number];

interface Suspect {
  readonly action: AnyOp["op"];
  readonly id: number;
  /** In how many frames running it has changed nothing; in a log with no frames, in how many batches. */
  run: number;
  lastSeen: number;
}

const FIELD_OF_OP = new Map<AnyOp["op"], keyof OverlayNode>([
  ["set_transform", "transform"],
  ["set_shape", "shape"],
  ["set_style", "style"],
  ["set_visible", "visible"],
]);
const RUN_WARNED_OF = 30;
/** Searches grow rarer up to this gap, and then start again, so that they fall in step with no cycle of batches. */
const LONGEST_GAP = 24;
/** In a log with no frames, how many of the owner's batches may pass without the suspect. */
const LONGEST_ABSENCE = 16;

export class RedundantOps {
  #suspect: Suspect | undefined;
  /** Where the suspect is in the batch at hand, or −1. */
  #index = -1;
  #batches = 0;
  #nextSearch = 0;
  #searches = 0;

  constructor(readonly scene: Scene, readonly owner: string) {}

  before(ops: readonly AnyOp[], frame: number): void {
    this.#batches++;
    this.#index = -1;
    const suspect = this.#suspect;
    if (suspect && suspect.lastSeen < (frame > 0 ? frame - 1 : this.#batches - LONGEST_ABSENCE)) {
      this.#suspect = undefined;
    }
    if (!this.#suspect && this.#batches >= this.#nextSearch) this.#search(ops, frame);
    if (this.#suspect) this.#follow(this.#suspect, ops);
  }

  applied(frame: number): Finding | undefined {
    const suspect = this.#suspect;
    const now = frame || this.#batches;
    if (!suspect || this.#index < 0 || suspect.lastSeen === now) return undefined;
    suspect.lastSeen = now;
    if (++suspect.run < RUN_WARNED_OF) return undefined;
    this.#suspect = undefined;
    this.#nextSearch = Infinity;
    const span = `${RUN_WARNED_OF} ${frame > 0 ? "frames" : "batches"}`;
    return warningAt(
      ["ops", this.#index],
      "redundant-op",
      `this \`${suspect.action}\` of node ${suspect.id} has changed nothing for ${span} running`,
      "a node keeps its state from frame to frame, so send an op only when the value changes",
    );
  }

  #search(ops: readonly AnyOp[], frame: number): void {
    this.#nextSearch = this.#batches + 1 + this.#searches++ % LONGEST_GAP;
    const op = ops.find((each) => this.#changesNothing(each)) as Extract<AnyOp, { id: number }> | undefined;
    if (op) this.#suspect = { action: op.op, id: op.id, run: 0, lastSeen: (frame || this.#batches) - 1 };
  }

  #follow({ action, id }: Suspect, ops: readonly AnyOp[]): void {
    for (let index = 0; index < ops.length; index++) {
      const op = ops[index];
      if (op.op !== "clear" && (op.id !== id || (op.op !== action && op.op !== "remove"))) continue;
      if (!this.#changesNothing(op)) return this.#suspect = undefined;
      this.#index = index;
    }
  }

  #changesNothing(op: AnyOp): boolean {
    const field = FIELD_OF_OP.get(op.op);
    const node = field && this.scene.node(this.owner, (op as { id: number }).id);
    return node !== undefined && isSame(op[field as keyof AnyOp], node[field!]);
  }
}

/** Written as loops, since it runs on a share of every log's ops and nearly always stops at the first number. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return (a ?? null) === (b ?? null);
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) {
      if (a[index] !== b[index] && !isSame(a[index], b[index])) return false;
    }
    return true;
  }
  const left = a as Record<string, unknown>, right = b as Record<string, unknown>;
  for (const key in left) if (!isSame(left[key], right[key])) return false;
  for (const key in right) if (!(key in left) && right[key] != null) return false;
  return true;
}
