import assert from "node:assert/strict";
import { kindOf } from "../table.ts";

Deno.test("text costs two triangles a glyph, and as much again for its halo", () => {
  const cost = (halo) => kindOf({ kind: "text" }).cost({ kind: "text", text: "2 × 😀", halo }).spriteTriangles;
  assert.deepEqual([cost(false), cost(undefined)], [6, 12]);
});
