/**
 * Finds an op that changes nothing, frame after frame. Such an op keeps coming, so there is no need to compare every
 * op with the one before: now and then a batch is sampled, and only an op that two samples hold is followed.
 */
import { differenceOf } from "../../base/plain_data.ts";
import { type Finding, warningAt } from "../../base/finding.ts";
import type { Op } from "../../format/types.ts";

type SetOp = Extract<Op, { op: `set_${string}` }>;

interface Suspect {
  readonly op: SetOp;
  /** In how many frames running it has changed nothing; in a log with no frames, in how many batches. */
  run: number;
  lastSeen: number;
}

const RUN_WARNED_OF = 30;
/** Samples grow rarer up to this gap, and then start again, so that they fall in step with no cycle of batches. */
const LONGEST_GAP = 24;
/** In a log with no frames, how many of the owner's batches may pass without a suspect. */
const LONGEST_ABSENCE = 16;
/** Enough to outlast a frame's samples. The ops of the batch at hand count as nodes. */
const PRINTS_PER_NODE = 4;
const SET_OPS: readonly SetOp["op"][] = ["set_transform", "set_shape", "set_style", "set_visible"];

export class RedundantOps {
  /** By node id, with at most one for each kind of op. */
  readonly #suspects = new Map<number, Suspect[]>();
  /** The fingerprints of recently sampled ops. */
  readonly #prints = new Set<number>();
  #batches = 0;
  #nextSample = 0;
  #samples = 0;

  /** Takes a batch that was applied, and left its owner so many `nodes`. `frame` counts the frames so far. */
  applied(ops: readonly Op[], frame: number, nodes: number): Finding | undefined {
    const isSampled = ++this.#batches >= this.#nextSample;
    if (!isSampled && this.#suspects.size === 0) return undefined;
    const now = frame || this.#batches;
    const oldest = now - (frame > 0 ? 1 : LONGEST_ABSENCE);
    if (isSampled) this.#startSample(nodes + ops.length, oldest);
    let found = -1;
    for (let index = 0; index < ops.length; index++) {
      const op = ops[index];
      if (op.op === "clear") this.#suspects.clear();
      else if (op.op === "remove") this.#suspects.delete(op.id);
      else if (op.op !== "create" && this.#runOf(op, now, oldest, isSampled) >= RUN_WARNED_OF && found < 0) {
        found = index;
      }
    }
    if (found < 0) return undefined;
    const { op, id } = ops[found] as SetOp;
    const span = `${RUN_WARNED_OF} ${frame > 0 ? "frames" : "batches"}`;
    return warningAt(
      ["ops", found],
      "redundant-op",
      `this \`${op}\` of node ${id} has changed nothing for ${span} running`,
      "a node keeps its state from frame to frame, so send an op only when the value changes",
    );
  }

  #startSample(weight: number, oldest: number): void {
    this.#nextSample = this.#batches + 1 + this.#samples++ % LONGEST_GAP;
    if (this.#prints.size > PRINTS_PER_NODE * weight) this.#prints.clear();
    for (const [id, suspects] of this.#suspects) {
      if (suspects.every(({ lastSeen }) => lastSeen < oldest)) this.#suspects.delete(id);
    }
  }

  /** Follows an op, and gives how long it has now changed nothing. */
  #runOf(op: SetOp, now: number, oldest: number, isSampled: boolean): number {
    const ofNode = this.#suspects.get(op.id);
    const suspect = ofNode?.find((each) => each.op.op === op.op);
    if (!suspect) {
      if (isSampled && this.#wasSampled(op)) {
        this.#suspects.set(op.id, [...ofNode ?? [], { op, run: 0, lastSeen: now }]);
      }
      return 0;
    }
    if (suspect.lastSeen < oldest || differenceOf(suspect.op, op)) {
      ofNode!.splice(ofNode!.indexOf(suspect), 1);
      return 0;
    }
    if (suspect.lastSeen < now) suspect.run++;
    suspect.lastSeen = now;
    return suspect.run;
  }

  /** Whether an op like this was in an earlier sample. A wrong yes only makes a suspect that is soon cleared. */
  #wasSampled(op: SetOp): boolean {
    const { size } = this.#prints;
    return this.#prints.add(fingerprintOf(op)).size === size;
  }
}

/** Equal for equal ops. Only a transform's value is mixed in, since no other changes on every frame as a rule. */
function fingerprintOf(op: SetOp): number {
  let print = Math.imul(op.id, SET_OPS.length) + SET_OPS.indexOf(op.op) | 0;
  if (op.op !== "set_transform") return print;
  const { translation, rotation, scale } = op.transform;
  for (const numbers of [translation, rotation, scale]) {
    if (numbers) {
      for (let at = 0; at < numbers.length; at++) print = Math.imul(print, 31) + (numbers[at] * 4096 | 0) | 0;
    }
  }
  return print;
}
