import { Client } from "../../client.ts";
import { costOf, PASSES } from "./passes.ts";
import { reasonOf } from "./reason.ts";
import { type Pass, reduce, type Reduced, type StillFails } from "./reduce.ts";

/**
 * Drops records, then ops, then fields, for as long as `stillFails` holds, as it must for the records given. They are
 * plain JSON in the canonical spelling, and are not changed. No candidate is tried that has a finding which they lack,
 * so a failure cannot turn into a malformed capture on the way.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const create = (id: number) => ({ op: "create", id, shape: { kind: "segments", points: [] }, order: 5 });
 * const records = [{ type: "header" }, { type: "batch", ops: [create(1), create(2), { op: "remove", id: 2 }] }];
 * const { items } = await shrinkRecords(records, (candidate) => JSON.stringify(candidate).includes("remove"));
 * const { order: _, ...bare } = create(2);
 * assert.deepEqual(items, [{ type: "batch", ops: [bare, { op: "remove", id: 2 }] }]);
 * ```
 */
export function shrinkRecords<Item>(records: readonly Item[], stillFails: StillFails<Item>): Promise<Reduced<Item>> {
  const known = new Set(reasonsIn(records));
  const guarded: StillFails<Item> = (candidate) =>
    reasonsIn(candidate).every((reason) => known.has(reason)) && stillFails(candidate);
  return reduce(records, PASSES as readonly Pass<Item>[], guarded, costOf);
}

function* reasonsIn(records: readonly unknown[]): Generator<string> {
  const client = new Client();
  for (const record of records) {
    yield* client.applyUnknown(record).findings.map(reasonOf);
  }
}
