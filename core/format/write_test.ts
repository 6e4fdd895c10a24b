import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toJson, writeRecords } from "./write.ts";

Deno.test("any number but NaN reads back as itself", async () => {
  const numbers = fc.array(fc.oneof(fc.double({ noNaN: true }), fc.constantFrom(-0, Infinity, -Infinity)));
  await fc.assert(
    fc.property(numbers, fc.string(), (list, name) => {
      assert.deepEqual(JSON.parse(toJson({ name, within: [{ list }] })), { name, within: [{ list }] });
    }),
    { seed: 1 },
  );
});

Deno.test("a record is one line that starts with its type", () => {
  const transform = { translation: [NaN, -0, 1] as [number, number, number], scale: undefined };
  assert.deepEqual([...writeRecords([{ ops: [{ op: "set_transform", id: 1, transform }], type: "batch" }])], [
    '{"type":"batch","ops":[{"op":"set_transform","id":1,"transform":{"translation":[1e400,-0.0,1]}}]}\n',
  ]);
  assert.equal(toJson(Float32Array.of(1, 2)), "[1,2]");
});
