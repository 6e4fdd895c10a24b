import assert from "node:assert/strict";
import { suite, test } from "./case.ts";

Deno.test("a test's cases are the product of its parameters, and are built only when asked for", () => {
  const built: unknown[] = [];
  const { cases } = suite("caps", { portable: true }, () => [
    test("square", {
      rules: ({ x }) => x === 1 ? ["budget"] : ["limit"],
      params: { x: [1, 0, -0], to: { up: [0, 1], down: [0, -1] } },
      where: ({ x, to }) => x === 1 || to[1] > 0,
      records: (params) => (built.push(params), []),
    }),
    test("alone", { rules: ["limit"], records: () => [] }),
  ]);
  const all = [...cases({ type: "header" })];
  assert.deepEqual(all.map(({ name, rules }) => `${name} ${rules}`), [
    "caps/square:x=1;to=up budget",
    "caps/square:x=1;to=down budget",
    "caps/square:x=0;to=up limit",
    "caps/square:x=-0;to=up limit",
    "caps/alone limit",
  ]);
  assert.deepEqual(built, []);
  all[1].records();
  assert.deepEqual(built, [{ x: 1, to: [0, -1] }]);
});
