import assert from "node:assert/strict";
import { firstDifference } from "./first_difference.ts";

const HIT = { kind: "block", position: [30_000_000, 0, 0], normal: [0, 1, 0], value: 1, distance: 4096 };

Deno.test("the furthest hit keeps the whole of its margin, and its block must be the same", () => {
  // 1e-4 plus 1e-6 of 4,096 is 0.004196.
  const placeOf = (change) => firstDifference({ ...HIT, ...change }, HIT)?.path;
  assert.equal(placeOf({ distance: 4096.00419 }), undefined);
  assert.deepEqual(placeOf({ distance: 4096.0042 }), ["distance"]);
  assert.deepEqual(placeOf({ position: [30_000_001, 0, 0] }), ["position", 0]);
});
