import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fuzzSettings } from "../../base/testing.ts";
import { NodeTable } from "./node_table.ts";

Deno.test("a table holds what a map would, through growing and shrinking", async () => {
  const strides = fc.constantFrom(1, 1000, 2 ** 20, 2 ** 32, 2 ** 45 + 1);
  const steps = fc.array(fc.nat(200), { maxLength: 600, size: "max" });
  const property = fc.property(strides, steps, (stride, toggled) => {
    const [table, map] = [new NodeTable(), new Map()];
    const toggle = (id) => {
      assert.equal(table.get(id), map.get(id));
      if (map.delete(id)) table.delete(id);
      else table.add(map.set(id, { id }).get(id));
    };
    for (const step of toggled) toggle(step * stride);
    assert.deepEqual(table.byId(), [...map.values()].sort((a, b) => a.id - b.id));
    for (const id of [...map.keys()]) toggle(id);
    assert.deepEqual([table.size, table.unordered()], [0, []]);
  });
  await fc.assert(property, fuzzSettings(200));
});
