import { DEPTH_MODES } from "../../../core/format/values.ts";
import { MARKER_NAMES } from "../../../core/format/shapes/figures.ts";
import { type Suite, suite, test } from "../../case.ts";
import { lone } from "../kit/nodes.ts";
import { CHECKS, SWATCHES, TOO_WIDE, WIDEST } from "./images.ts";
import { probedLabels } from "./probed.ts";
import { ANCHOR, costing, HALF_WALL, shown } from "./scenes.ts";

const LABEL = { kind: "text", text: "3 × 4", center: ANCHOR, size: 18 } as const;
const SHAPES = {
  text: LABEL,
  marker: { kind: "marker", symbol: "ring", center: ANCHOR, size: 40 },
  image: { kind: "image", png: SWATCHES, center: ANCHOR, size: [60, 40] as [number, number] },
} as const;

export const labels: Suite = suite("labels", { portable: false }, () => [
  probedLabels,
  test("text", {
    rules: ["text-layout"],
    params: {
      text: { word: "Wavy_g", lines: "one\nthree", tab: "a\tb", accents: "e\u0301x\u0302Å", cyrillic: "Блок" },
      align: ["left", "center", "right"],
      halo: [true, false],
    },
    records: ({ text, align, halo }) => shown({ ...LABEL, text, align, halo, size: 14 }),
  }),
  test("text-size", {
    rules: ["text-layout"],
    params: { size: [8, 30.5, 150], color: ["#ffffff", "#ffcc0080"] },
    records: ({ size, color }) => shown({ ...LABEL, text: "8g", size }, { color }),
  }),
  test("text-offset", {
    rules: ["sprite-placement"],
    params: { right: [-10, 10], down: [-20, 20] },
    records: ({ right, down }) => shown({ ...LABEL, offset: [right, down] }),
  }),
  test("missing-glyph", {
    rules: ["missing-glyph"],
    params: { text: { han: "a漢b", astral: "a🧱b", control: "a\u0007b" } },
    records: ({ text }) => shown({ ...LABEL, text, size: 32 }),
  }),
  test("marker", {
    rules: ["sprite-placement"],
    params: { symbol: MARKER_NAMES, size: [7, 41] },
    records: ({ symbol, size }) => shown({ ...SHAPES.marker, symbol, size }),
  }),
  test("image", {
    rules: ["image-shape"],
    params: { png: { swatches: SWATCHES, checks: CHECKS }, width: [5, 32, 75], blend: ["linear", "srgb"] },
    records: ({ png, width, blend }) => [
      { type: "header", blend },
      ...shown({ ...SHAPES.image, png, size: [width, width * 0.75] }, { color: "#ff0000c0" }),
    ],
  }),
  test("image-check", {
    rules: ["image-shape"],
    params: { png: { widest: WIDEST, "too-wide": TOO_WIDE, empty: "", "data-url": `data:image/png;base64,${CHECKS}` } },
    records: ({ png }) => [lone({ kind: "image", png }, {}, png === WIDEST ? "ok" : "invalid")],
  }),
  test("wall", {
    rules: ["sprite-depth"],
    params: { shape: SHAPES, depth: DEPTH_MODES },
    records: ({ shape, depth }) => shown(shape, { depth }, { depth: HALF_WALL }),
  }),
  test("cost", {
    rules: ["sprite-cost"],
    params: {
      of: {
        text: [LABEL, 12],
        "bare-text": [{ ...LABEL, halo: false }, 6],
        marker: [SHAPES.marker, 2],
        image: [SHAPES.image, 2],
      },
      spare: [0, -1],
    },
    records: ({ of: [shape, triangles], spare }) => costing(shape, triangles, spare),
  }),
]);
