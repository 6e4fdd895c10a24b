import assert from "node:assert/strict";
import { nativeCodecs } from "../../../../cli/codecs.ts";
import { isUsual } from "../../../format/shapes/sprites/text.ts";
import { lower } from "../../../format/shapes/table.ts";
import { addFont, fonts } from "./fonts.ts";
import { glyphById, glyphOf } from "./glyphs.ts";
import { spritesOfLabel } from "./layout.ts";
import { fontRunsOf, missingCharacters } from "./runs.ts";

const ADVANCE = 1233 / 2048;
await fonts.load([{ text: "א" }], nativeCodecs);

/** Each glyph from left to right, with its pen in columns. */
function set(text, more = {}) {
  const [label] = lower({ kind: "text", text, size: 1, halo: false, align: "left", ...more }).labels;
  return spritesOfLabel(label).map(({ picture: { id }, rect }) => {
    return { id, column: Math.round(2 * (rect[0] - glyphById(id).cell[0]) / ADVANCE) / 2 + 0 };
  });
}
const columns = (text, more?) => set(text, more).map(({ column }) => column);
const ids = (text, more?) => set(text, more).map(({ id }) => id);
/** The glyphs of these characters, each set alone. */
const each = (characters) => [...characters].flatMap((character) => ids(character));
const fontsOf = (text, font?) => fontRunsOf({ text, font })[0].map(({ text, font }) => `${text}: ${font.names[0]}`);

Deno.test("spaces and tabs move the pen, and a combining mark stays over its letter", () => {
  assert.deepEqual(columns("a b\tx\u0301e\u0301\u3000\t\tz"), [0, 2, 4, 4, 5, 12]);
  assert.deepEqual(ids("e\u0301"), ids("é"));
});

Deno.test("a fifth mark, or one with nothing before it, takes a column of its own", () => {
  assert.deepEqual(columns(`x${"\u0336".repeat(6)}\u200dy`), [0, 0, 0, 0, 0, 1, 1, 2]);
  assert.deepEqual(columns("\u0301x"), [0, 1]);
});

Deno.test("each line is aligned by itself", () => {
  assert.deepEqual(columns("ab\r\nc", { align: "center" }), [-1, 0, -0.5]);
  assert.deepEqual(columns("ab\nc", { align: "right" }), [-2, -1, -1]);
});

Deno.test("Hebrew runs from the right, with its numbers from the left and its brackets mirrored", () => {
  assert.deepEqual(ids("דלת 34"), each("34תלד"));
  assert.deepEqual(ids("a אב (ג) c"), each("a(ג)באc"));
  assert.deepEqual(ids("אב!\nab!"), each("!באab!"));
});

Deno.test("Arabic letters take their joined forms", () => {
  // Unicode's presentation forms: final teh, medial yeh and initial beh; then lam with alef.
  assert.deepEqual(ids("بيت"), each("\ufe96\ufef4\ufe91"));
  assert.deepEqual(ids("لا"), each("\ufefb"));
});

Deno.test("every Vietnamese letter has a glyph, and what no font has is a box", () => {
  const letters = String.fromCharCode(...Array.from({ length: 90 }, (_, at) => 0x1ea0 + at));
  assert.deepEqual(missingCharacters({ text: `${letters} 漢\u200d\u0007漢` }), ["漢", "\u0007"]);
  assert.deepEqual(ids("漢"), [glyphOf(fonts.all()[0], 0).pictures.glyph.id]);
});

Deno.test("usual text is all in the first font, and is set as shaping would set it", () => {
  const usual = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((text) =>
    isUsual({ text })
  );
  const text = `${usual.join("")}fi ffl`;
  assert.deepEqual(usual.filter((character) => !fonts.all()[0].has(character)), ["\t", "\n", "\r"]);
  assert.deepEqual(set(text), set(text, { font: "DejaVu Sans Mono" }));
});

Deno.test("a word whose letters join stays in one font, and a Latin one changes font by the letter", () => {
  assert.deepEqual(fontsOf("بڑ"), ["بڑ: DejaVu Sans Mono"]);
  assert.deepEqual(fontsOf("بں"), ["بں: DejaVu Sans"]);
  assert.deepEqual(fontsOf("ổn"), ["ổ: DejaVu Sans", "n: DejaVu Sans Mono"]);
});

Deno.test("an added font replaces boxes, and other text only where it is named", async () => {
  const before = ids("a𝐀");
  assert.deepEqual(await addFont(await nativeCodecs.font("DejaVuMathTeXGyre")), ["DejaVu Math TeX Gyre"]);
  assert.deepEqual(ids("a𝐀").map((id, at) => id === before[at]), [true, false]);
  assert.deepEqual(fontsOf("aא", "dejavu math tex gyre"), ["a: DejaVu Math TeX Gyre", "א: DejaVu Sans"]);
});

Deno.test("a file that is no usable font is refused with the cause", async () => {
  const bytes = (text) => new TextEncoder().encode(text);
  await assert.rejects(addFont(bytes("wOF2....")), /WOFF/);
  for (const file of [bytes(""), bytes("ttcf"), bytes("<html>"), (await nativeCodecs.font()).subarray(0, 200_000)]) {
    await assert.rejects(addFont(file), /not a whole TrueType/);
  }
});
