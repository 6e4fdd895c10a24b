import type { FigureName } from "./figures.ts";
import type { Vec3 } from "../types.ts";

/** What a sprite shows. A glyph's halo is the same glyph, thicker and black. Glyphs come only from setting a label. */
export type Picture =
  | { readonly kind: "figure"; readonly name: FigureName }
  | { readonly kind: "glyph" | "halo"; readonly id: number }
  | { readonly kind: "image"; readonly png: string };

/** One step to the right and one step down, in the item's space. Once projected, each has a clip w too. */
export interface Plane {
  readonly right: readonly number[];
  readonly down: readonly number[];
}

/** A rectangle. Without a `plane` it is upright and faces the camera, all of it at its anchor's depth. */
export interface Sprite {
  readonly anchor: Vec3;
  /** Left, top, right and bottom, to the right of and below the anchor. */
  readonly rect: readonly [number, number, number, number];
  /** `rect` is in blocks, and so shrinks with distance; otherwise it is in pixels. */
  readonly inBlocks: boolean;
  readonly plane?: Plane;
  readonly picture: Picture;
}

/** All that decides which glyphs a text has. */
export interface Wording {
  readonly text: string;
  readonly font?: string | null;
}

/** A text that is not yet set. Only drawing needs the fonts, which turn it into a sprite for each glyph. */
export interface Label extends Wording {
  readonly anchor: Vec3;
  readonly look: Pick<Sprite, "inBlocks" | "plane"> & {
    readonly em: number;
    readonly offset: readonly [right: number, down: number];
    readonly shareLeftOfAnchor: number;
    readonly halo: boolean;
  };
}

/** The points that a sprite spans in its item's space, three numbers each: its corners in a plane, or else its anchor. */
export function pointsOf({ anchor, rect, plane }: Omit<Sprite, "picture">, out: number[] = []): readonly number[] {
  if (!plane) return anchor;
  for (let corner = 0; corner < 4; corner++) {
    const across = rect[(corner + 1) & 2], down = rect[1 + (corner & 2)];
    for (let axis = 0; axis < 3; axis++) {
      out[3 * corner + axis] = anchor[axis] + across * plane.right[axis] + down * plane.down[axis];
    }
  }
  return out;
}
