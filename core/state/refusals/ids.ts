import { errorAt, type Finding, isAtOrBefore, type Note, type Place } from "../../base/finding.ts";
import type { Fate } from "../scene/history.ts";
import { actionOf, refusedRemovals, type Transaction } from "../scene/transaction.ts";

const FATES: Record<Fate, string> = {
  removed: "it was removed here",
  cleared: "it was removed by this `clear`",
  refused: "its `create` was in a batch that was refused",
};

/** The finding for the op at `index`, whose id the transaction has just refused. */
export function idError(transaction: Transaction, id: number, index: number): Finding {
  const { name, nodes } = transaction.owner;
  const path = ["ops", index, "id"];
  const live = nodes.get(id);
  if (live) {
    const help = "give the new node another id, remove the old one first, or change it with the `set_*` ops";
    const created = { message: "it was created here", place: { record: live.createdIn, op: live.createdByOp } };
    const error = {
      ...errorAt(path, "duplicate-id", `"${name}" already has a node with id ${id}`, help),
      notes: [created],
    };
    const place = refusedRemovals.get(live) ?? refusedRemovals.get(nodes);
    if (!place || isAtOrBefore(place.record, live.createdIn)) return error;
    return followOn(
      { ...error, notes: [created, { message: "its removal was in a batch that was refused", place }] },
      place,
    );
  }
  const note = whyNotLive(transaction, id, index);
  const help = "create the node before any other op on it; each owner has its own ids";
  const error = { ...errorAt(path, "unknown-id", `"${name}" has no node with id ${id}`, help), notes: note && [note] };
  return note?.message === FATES.refused ? followOn(error, note.place!) : error;
}

function followOn(error: Finding, { record }: Place): Finding {
  return { ...error, help: "this only follows from that refusal, so fix that first", followsFrom: record };
}

function whyNotLive({ scene, owner, ops, changed, record }: Transaction, id: number, index: number): Note | undefined {
  for (let op = index - 1; op >= 0; op--) {
    if (changed[op]?.id === id) return { message: FATES.removed, place: { record, op } };
    if (!changed[op] && actionOf(ops[op]) === "clear") {
      return { message: "this `clear` left the owner no nodes", place: { record, op } };
    }
  }
  const lost = scene.history.find(owner.name, id);
  return lost && { message: FATES[lost.fate], place: lost.place };
}
