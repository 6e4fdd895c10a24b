import assert from "node:assert/strict";
import { matcherOf } from "./query.ts";

const NAME = "caps/square:width=4;dir=x+y";

Deno.test("a query selects by suite, by test, by any of the parameters, and by pattern", () => {
  const queries = ["*", "caps", "caps/", "caps/*", "caps/square", "caps/square:*", "*/sq*e", "caps:dir=x+y", NAME];
  for (const query of [...queries, "caps/square:dir=x+y;width=4", "caps/square:width=*", "caps/square:width=4;*"]) {
    assert.ok(matcherOf(query)(NAME), query);
  }
});

Deno.test("a query matches whole words only", () => {
  for (const query of ["", "cap", "caps/squ", "caps/square:width=40", "caps:width", "caps:dir=x", "c.ps", "caps*s/*"]) {
    assert.ok(!matcherOf(query)(NAME), query);
  }
  assert.ok(!matcherOf("caps/square:width=4")("caps/square:width=4.5"));
});
