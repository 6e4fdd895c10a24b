import { NO_POSITION } from "../../base/finding.ts";
import type { CheckedBatch } from "../../format/records/batch.ts";
import type { Op } from "../../format/types.ts";
import type { Scene } from "../../state/scene/scene.ts";
import { actionOf, Transaction } from "../../state/scene/transaction.ts";

/** Ids are mostly consecutive, so they are kept as bits, as many to a number as stay a small integer. */
const IDS_PER_WORD = 30;

/** Stands in for the nodes that were made before a log began. */
export class EarlierNodes {
  readonly #seen = new Map<string, Map<number, number>>();
  /** After a `clear`, all of an owner's nodes are known. */
  readonly #cleared = new Set<string>();

  /** Creates, with no place and no geometry, each node that these ops are the first to name without creating it. */
  assume(scene: Scene, owner: string, ops: CheckedBatch["ops"]): void {
    if (this.#cleared.has(owner)) return;
    const creates: Op[] = [];
    for (const op of ops) {
      const action = actionOf(op);
      if (action === "clear") break;
      if ("id" in op && op.id !== undefined && this.#isFirstSight(owner, op.id) && action !== "create") {
        creates.push({ op: "create", id: op.id, shape: { kind: "segments", points: [] } });
      }
    }
    if (creates.length === 0) return;
    const transaction = new Transaction(scene, owner, creates, NO_POSITION);
    for (const op of creates) transaction.take(op, op.op);
    transaction.commit();
  }

  applied(owner: string, ops: CheckedBatch["ops"]): void {
    if (!ops.some(({ op }) => op === "clear")) return;
    this.#cleared.add(owner);
    this.#seen.delete(owner);
  }

  #isFirstSight(owner: string, id: number): boolean {
    let words = this.#seen.get(owner);
    if (!words) this.#seen.set(owner, words = new Map());
    const index = Math.floor(id / IDS_PER_WORD);
    const bit = 1 << id % IDS_PER_WORD;
    const word = words.get(index) ?? 0;
    words.set(index, word | bit);
    return (word & bit) === 0;
  }
}
