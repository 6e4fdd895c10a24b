import { type Suite, suite, test } from "../../case.ts";
import { ANCHOR, costing, shown } from "./scenes.ts";

const LABEL = { kind: "text", center: ANCHOR, size: 20 } as const;

export const scripts: Suite = suite("scripts", { portable: false }, () => [
  test("shaping", {
    rules: ["text-shaping"],
    params: { text: { joined: "جميل", ligature: "سلام", vowels: "مَدّ", points: "שָׁם", marks: "q\u0302X\u0303" } },
    records: ({ text }) => shown({ ...LABEL, text }),
  }),
  test("direction", {
    rules: ["text-direction"],
    params: {
      text: { word: "דלת", number: "דלת 34", brackets: "א(בג)", inside: "a אב c", lines: "אב!\nab!" },
      align: ["left", "right"],
    },
    records: ({ text, align }) => shown({ ...LABEL, text, align, size: 12 }),
  }),
  test("font", {
    rules: ["font-choice", "text-shaping"],
    params: { text: { vietnamese: "Việt ổn", kerned: "AVfi" }, font: { default: null, sans: "DejaVu Sans" } },
    records: ({ text, font }) => shown({ ...LABEL, text, font }),
  }),
  test("missing-font", {
    rules: ["missing-font"],
    params: { font: { unknown: "No Such Face" } },
    records: ({ font }) => shown({ ...LABEL, text: "ab", font }),
  }),
  test("cost", {
    rules: ["sprite-cost"],
    params: { of: { ligature: ["لا", 8], composed: ["e\u0302\u0303", 4], joiner: ["a\u200db", 8] }, spare: [0, -1] },
    records: ({ of: [text, triangles], spare }) => costing({ ...LABEL, text }, triangles, spare),
  }),
]);
