import assert from "node:assert/strict";
import { kindOf, lower } from "../table.ts";

const ADVANCE = 1233 / 2048;

function glyphs(text, more = {}) {
  const shape = { kind: "text", text, size: 1, halo: false, align: "left", ...more };
  return lower(shape).sprites.map((
    { picture, rect },
  ) => [picture.character, Math.round(2 * (rect[0] + 0.2) / ADVANCE) / 2 + 0]);
}

Deno.test("spaces and tabs move the pen, and a combining mark stays over its letter", () => {
  assert.deepEqual(glyphs("a b\tx\u0301e\u0301"), [["a", 0], ["b", 2], ["x", 4], ["\u0301", 4], ["é", 5]]);
});

Deno.test("a fifth mark, or one with nothing before it, takes a column of its own", () => {
  const columns = (text) => glyphs(text).map(([, column]) => column);
  assert.deepEqual(columns(`x${"\u0336".repeat(6)}\u200dy`), [0, 0, 0, 0, 0, 1, 1, 2]);
  assert.deepEqual(columns("\u0301x"), [0, 1]);
});

Deno.test("each line is aligned by itself", () => {
  assert.deepEqual(glyphs("ab\r\nc", { align: "center" }), [["a", -1], ["b", 0], ["c", -0.5]]);
  assert.deepEqual(glyphs("ab\nc", { align: "right" }), [["a", -2], ["b", -1], ["c", -1]]);
});

Deno.test("text costs two triangles a glyph, and as much again for its halo", () => {
  const cost = (halo) => kindOf({ kind: "text" }).cost({ kind: "text", text: "2 × 😀", halo }).spriteTriangles;
  assert.deepEqual([cost(false), cost(undefined)], [6, 12]);
});
