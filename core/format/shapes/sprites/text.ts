import * as z from "zod";
import type { LabelsShape, Shape, TextShape } from "../../types.ts";
import { f32, vec3 } from "../../values.ts";
import type { Geometry } from "../geometry.ts";
import { type Cost, shapeKind } from "../kind.ts";
import type { Wording } from "../sprite.ts";
import { defaultSize, isInBlocks, PLACEMENT, quadCost, spriteSize } from "./fields.ts";
import { checkPlane, liesInPlane, PLANE, planeOf } from "./plane.ts";

const MAX_TEXT_LENGTH = 4096;
const TEXT_PIXELS = 16;
const SHARE_LEFT_OF_ANCHOR = { left: 0, center: 0.5, right: 1 };
/** Not a space, a joiner or a selector. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/gu;
/** A character that DejaVu Sans Mono may lack. These ranges are known to be in it, without loading it. */
const UNUSUAL = /[^\t\n\r -~\u00a0-\u00ac\u00ae-\u01c3\u0400-\u045f\u2010-\u2023\u2026\u2190-\u2213\u2500-\u262f]/;

const words = z.string().max(MAX_TEXT_LENGTH).describe(
  "What it says, in up to 4,096 UTF-16 units. A newline starts a new line.",
);

const LOOK = {
  size: spriteSize.nullish().describe("The height of an em, in `units`. Default: 16 pixels."),
  align: z.enum(["left", "center", "right"]).nullish().describe(
    'Which part of each line is at the anchor. Default: "center".',
  ),
  offset: z.tuple([f32, f32]).nullish().describe("How far it is moved right and down, in `units`. Default: [0, 0]."),
  halo: z.boolean().nullish().describe("Whether a black halo keeps it legible on any backdrop. Default: true."),
  font: z.string().min(1).nullish().describe(
    'The name of the font to try first: "DejaVu Sans", or one that is added. Default: DejaVu Sans Mono.',
  ),
  ...PLANE,
};

type Items = readonly Pick<TextShape, "text" | "center">[];

/** It counts characters and not glyphs, so that it needs no font, and no font changes a verdict. */
function costOf({ halo }: TextShape | LabelsShape, items: Items): Cost {
  const characters = items.reduce((sum, { text }) => sum + (text.normalize("NFC").match(VISIBLE)?.length ?? 0), 0);
  return quadCost(halo === false ? characters : 2 * characters);
}

function lowerLabels(shape: TextShape | LabelsShape, items: Items, out: Geometry): void {
  const look = {
    em: shape.size ?? defaultSize(shape, TEXT_PIXELS),
    offset: shape.offset ?? [0, 0] as const,
    shareLeftOfAnchor: SHARE_LEFT_OF_ANCHOR[shape.align ?? "center"],
    halo: shape.halo !== false,
    inBlocks: isInBlocks(shape),
    plane: planeOf(shape),
  };
  for (const { text, center } of items) {
    if (text.search(VISIBLE) >= 0) out.labels.push({ text, font: shape.font, anchor: center ?? [0, 0, 0], look });
  }
}

export const text = shapeKind({
  schema: z.strictObject({ kind: z.literal("text"), text: words, ...LOOK, ...PLACEMENT }).describe(
    "A label that faces the camera, or lies in a plane.",
  ),
  check: checkPlane,
  cost: (shape) => costOf(shape, [shape]),
  lower: (shape, out) => lowerLabels(shape, [shape], out),
  onSurface: liesInPlane,
});

export const labels = shapeKind({
  schema: z.strictObject({
    kind: z.literal("labels"),
    items: z.array(z.strictObject({ text: words, center: vec3.describe("Its anchor, in blocks.") })).describe(
      "Each label, in drawing order.",
    ),
    ...LOOK,
    units: PLACEMENT.units,
  }).describe("Many labels of one look, each drawn as a `text` is."),
  check: checkPlane,
  cost: (shape) => costOf(shape, shape.items),
  lower: (shape, out) => lowerLabels(shape, shape.items, out),
  onSurface: liesInPlane,
});

export function isText(shape: Shape | Geometry): shape is TextShape | LabelsShape {
  const { kind } = shape as Shape;
  return kind === "text" || kind === "labels";
}

export function wordingsOf(shape: TextShape | LabelsShape): Wording[] {
  return shape.kind === "text" ? [shape] : shape.items.map(({ text }) => ({ text, font: shape.font }));
}

/** Whether a text is sure to need only DejaVu Sans Mono, and no shaping. */
export function isUsual({ text, font }: Wording): boolean {
  return font == null && !UNUSUAL.test(text);
}
