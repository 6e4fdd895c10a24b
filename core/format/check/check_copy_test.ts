import assert from "node:assert/strict";
import * as fc from "fast-check";
import { copyOf } from "../../base/copy_of.ts";
import { checkCopy } from "./check_copy.ts";
import { checkRecord } from "./check_record.ts";

const RECORDS = ["format-v1", "good-log", "bug-report"].flatMap((name) =>
  Deno.readTextFileSync(new URL(`../../../fixtures/${name}.jsonl`, import.meta.url)).trim().split("\n")
).map((line) => JSON.parse(line));

const ODD_VALUES = [
  ...[undefined, null, NaN, Infinity, -0, 0, -1, 0.5, 300, 1e39, 2 ** 53, "", "1", "#12", "Box", true],
  ...[{}, [], [0, 0, 0], [0, 0, 0, 0], [1, "2", 3], new Float32Array(3), new DataView(new ArrayBuffer(3))],
];

function objectsIn(value) {
  return typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

Deno.test("a record is copied whole, with its keys in their order", () => {
  for (const record of RECORDS) {
    const checked = checkCopy(record);
    assert.equal(JSON.stringify(checked), JSON.stringify(checkRecord(copyOf(record))));
    const given = new Set(objectsIn(record));
    assert.ok(!objectsIn(checked.record).some((part) => given.has(part)));
  }
});

Deno.test("a record with any one value changed, added or left out gets the answer of the check", () => {
  const changes = fc.tuple(fc.constantFrom(...RECORDS), fc.nat(), fc.nat(), fc.constantFrom("delete", ...ODD_VALUES));
  const property = fc.property(changes, ([sound, whichPart, whichKey, value]) => {
    const record = copyOf(sound);
    const parts = objectsIn(record), part = parts[whichPart % parts.length];
    const keys = [...Object.keys(part), Array.isArray(part) ? part.length : "other"];
    if (value === "delete") delete part[keys[whichKey % keys.length]];
    else part[keys[whichKey % keys.length]] = value;
    assert.deepEqual(checkCopy(record), checkRecord(copyOf(record)));
  });
  fc.assert(property, { numRuns: 1000 });
});
