import type { Vec3 } from "../values.ts";
import type { FigureName } from "./figures.ts";

/** What a sprite shows. A glyph's halo is the same glyph, thicker and black. */
export type Picture =
  | { readonly kind: "figure"; readonly name: FigureName }
  | { readonly kind: "glyph" | "halo"; readonly character: string }
  | { readonly kind: "image"; readonly png: string };

/** An upright rectangle that faces the camera, all of it at its anchor's depth. */
export interface Sprite {
  readonly anchor: Vec3;
  /** Left, top, right and bottom, to the right of and below the anchor. */
  readonly rect: readonly [number, number, number, number];
  /** `rect` is in blocks, and so shrinks with distance; otherwise it is in pixels. */
  readonly inBlocks: boolean;
  readonly picture: Picture;
}
