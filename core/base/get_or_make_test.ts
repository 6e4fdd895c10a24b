import assert from "node:assert/strict";
import { getOrMake } from "./get_or_make.ts";

Deno.test("a value is made once for a key, even if it is undefined", () => {
  const [store, made] = [new Map(), []];
  const make = (key) => (made.push(key), key === "some" ? 1 : undefined);
  assert.deepEqual(["some", "none", "some", "none"].map((key) => getOrMake(store, key, make)), [
    1,
    undefined,
    1,
    undefined,
  ]);
  assert.deepEqual(made, ["some", "none"]);
});
