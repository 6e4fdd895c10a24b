import type { LiteralColor } from "../../../format/values.ts";

/** The objects whose silhouettes are painted. */
export interface Outline {
  readonly objectIds: ReadonlySet<number>;
  readonly color: LiteralColor;
}

/** Visits each pixel of a wanted object that has a 4-neighbour with another id. The frame's edge is no neighbour. */
export function forEachOutlinePixel(
  ids: Uint32Array,
  width: number,
  wanted: ReadonlySet<number>,
  visit: (pixel: number) => void,
): void {
  for (let start = 0; start < ids.length; start += width) {
    const up = start > 0 ? width : 0;
    const down = start + width < ids.length ? width : 0;
    for (let at = start, last = start + width - 1; at <= last; at++) {
      const id = ids[at];
      if (id === 0) continue;
      const isEdge = ids[at - up] !== id || ids[at + down] !== id ||
        (at > start && ids[at - 1] !== id) || (at < last && ids[at + 1] !== id);
      if (isEdge && wanted.has(id)) visit(at);
    }
  }
}
