import assert from "node:assert/strict";
import { compareLayers, compareNodes } from "./order.ts";

Deno.test("nodes sort by order, then platform before mods, then code point, then id as a number", () => {
  const sorted = [
    [-1, "z", 9],
    [0, "manifold:z", 0],
    [0, "B", 0],
    [0, "a", 2],
    [0, "a", 10],
    [0, "\uff5e", 0],
    [0, "\u{1f600}", 0],
    [1, "a", 0],
  ].map(([order, owner, id]) => ({ order, owner, id }));
  assert.deepEqual(sorted.toReversed().sort(compareNodes), sorted);
});

Deno.test("the five platform layers come first, and the others by name", () => {
  const sorted = ["cursor_highlight", "chunk_borders", "anim_hitboxes", "telegraphs", "ai_overlay"]
    .map((name) => `manifold:${name}`).concat("acme:a", "manifold:other", "zeta");
  assert.deepEqual(sorted.toReversed().sort(compareLayers), sorted);
});
