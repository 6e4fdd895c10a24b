import * as z from "zod";
import type { TextShape } from "../../types.ts";
import { vec3 } from "../../values.ts";
import type { Cost } from "../kind.ts";
import type { Picture, Sprite } from "../sprite.ts";
import { planeOf } from "./plane.ts";

const MAX_SPRITE_SIZE = 8192;

export const spriteSize = z.number().gt(0).max(MAX_SPRITE_SIZE);

export const PLACEMENT = {
  center: vec3.nullish().describe("Its anchor, in blocks. Default: [0, 0, 0]."),
  units: z.enum(["pixels", "blocks"]).nullish().describe(
    'What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels".',
  ),
};

type Placement = Pick<TextShape, keyof typeof PLACEMENT | "normal" | "up">;

export function isInBlocks({ units, normal }: Placement): boolean {
  return units === "blocks" || normal != null;
}

export function placed(shape: Placement, rect: Sprite["rect"], picture: Picture): Sprite {
  return { anchor: shape.center ?? [0, 0, 0], rect, inBlocks: isInBlocks(shape), plane: planeOf(shape), picture };
}

export function centredRect(width: number, height: number): Sprite["rect"] {
  return [-width / 2, -height / 2, width / 2, height / 2];
}

/** A default size, in the shape's own units. */
export function defaultSize(shape: Placement, pixels: number): number {
  return isInBlocks(shape) ? pixels / 32 : pixels;
}

export function quadCost(quads: number): Cost {
  return { segments: 0, faceTriangles: 0, spriteTriangles: 2 * quads };
}
