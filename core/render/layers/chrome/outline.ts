import type { OutlineShape } from "../../frame/frame.ts";

/**
 * Visits each pixel of a wanted object that has another id within the outline's width, in its row or its column. The
 * frame's edge is no neighbour.
 */
export function forEachOutlinePixel(
  ids: Uint32Array,
  columns: number,
  { objectIds, width }: OutlineShape,
  visit: (pixel: number) => void,
): void {
  for (let start = 0; start < ids.length; start += columns) {
    for (let at = start, end = start + columns; at < end; at++) {
      const id = ids[at];
      let isEdge = false;
      for (let step = 1; id !== 0 && step <= width; step++) {
        const [up, down] = [at - step * columns, at + step * columns];
        isEdge ||= (up >= 0 && ids[up] !== id) || (down < ids.length && ids[down] !== id) ||
          (at - step >= start && ids[at - step] !== id) || (at + step < end && ids[at + step] !== id);
      }
      if (isEdge && objectIds.has(id)) visit(at);
    }
  }
}
