import * as z from "zod";
import { ICON_NAMES, MARKER_NAMES } from "../figures.ts";
import { shapeKind } from "../kind.ts";
import { centredRect, defaultSize, placed, PLACEMENT, quadCost, spriteSize } from "./fields.ts";

const ICON_PIXELS = 32;
const MARKER_PIXELS = 12;

export const billboard = shapeKind({
  schema: z.strictObject({
    kind: z.literal("billboard"),
    icon: z.enum(ICON_NAMES).nullish().describe("Which icon. Default: a dot."),
    size: spriteSize.nullish().describe("Its side, in `units`. Default: 32 pixels."),
    ...PLACEMENT,
  }).describe("An icon that faces the camera."),
  cost: () => quadCost(1),
  lower(shape, out) {
    const size = shape.size ?? defaultSize(shape, ICON_PIXELS);
    out.sprites.push(placed(shape, centredRect(size, size), { kind: "figure", name: shape.icon ?? "dot" }));
  },
});

export const marker = shapeKind({
  schema: z.strictObject({
    kind: z.literal("marker"),
    symbol: z.enum(MARKER_NAMES).nullish().describe('Which symbol. A "pin" has its tip on the anchor. Default: "dot".'),
    size: spriteSize.nullish().describe("Its side, in `units`. Default: 12 pixels."),
    ...PLACEMENT,
  }).describe("A symbol that faces the camera."),
  cost: () => quadCost(1),
  lower(shape, out) {
    const size = shape.size ?? defaultSize(shape, MARKER_PIXELS);
    const name = shape.symbol ?? "dot";
    // A pin marks the spot with its tip.
    const rect = name === "pin" ? [-size / 2, -size, size / 2, 0] as const : centredRect(size, size);
    out.sprites.push(placed(shape, rect, { kind: "figure", name }));
  },
});
