import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { Font } from "./font.ts";
import { GLYPH_CELL } from "../../format/shapes/font_metrics.ts";
import { Sheet } from "./sheet.ts";

// Both renderers skip what lies beyond the ink, so the oracle cannot see a fault in it.
Deno.test("no texel of a glyph is nearer to its outline than to its ink's bounds, which are tight", async () => {
  const font = await Font.parse(await nativeCodecs.font(), new Sheet());
  for (const character of "Ag_.|@ÅĲẞ█\u0301\u{10ffff}") {
    const { sheet, offset, width, height, ink: [left, top, right, bottom] } = font.glyph(character);
    for (let at = 0; at < width * height; at++) {
      const [u, v] = [(at % width + 0.5) / width, (Math.floor(at / width) + 0.5) / height];
      const past = Math.max(
        Math.max(left - u, u - right) * GLYPH_CELL.width,
        Math.max(top - v, v - bottom) * GLYPH_CELL.height,
      );
      assert.ok(past <= 0 || sheet.floats[offset + at] >= past, character);
    }
  }
  const [left, top, right, bottom] = font.glyph(".").ink;
  assert.ok((right - left) * (bottom - top) < 0.02);
});
