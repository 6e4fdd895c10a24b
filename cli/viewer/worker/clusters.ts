/** Groups a screenshot's wrong pixels, so that the page can mark them and step through them. */
import { PIXEL } from "../../../conformance/oracle/judge.ts";
import type { Cluster } from "../protocol.ts";

const SMALLEST_CELL = 8;
const MAX_CLUSTERS = 100;

/** Pixels in cells that touch make one cluster. The cells grow until the clusters are few, so none is left out. */
export function clustersOf(pixels: Uint8Array, width: number, cell: number = SMALLEST_CELL): Cluster[] {
  // The spare column keeps the end of one row from touching the start of the next.
  const stride = Math.ceil(width / cell) + 1;
  const cells = new Map<number, Cluster>();
  for (let at = -1; (at = pixels.indexOf(PIXEL.wrong, at + 1)) >= 0;) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const key = Math.floor(y / cell) * stride + Math.floor(x / cell);
    cells.set(key, joined(cells.get(key), { left: x, top: y, right: x, bottom: y, count: 1, first: [x, y] }));
  }
  const clusters: Cluster[] = [];
  for (const seed of cells.keys()) {
    let cluster: Cluster | undefined;
    for (const open = [seed]; open.length > 0;) {
      const key = open.pop()!;
      if (!cells.has(key)) continue;
      cluster = joined(cluster, cells.get(key)!);
      cells.delete(key);
      for (const row of [key - stride, key, key + stride]) open.push(row - 1, row, row + 1);
    }
    if (clusters.push(cluster!) > MAX_CLUSTERS) return clustersOf(pixels, width, 2 * cell);
  }
  return clusters;
}

function joined(a: Cluster | undefined, b: Cluster): Cluster {
  return !a ? b : {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
    count: a.count + b.count,
    first: a.first,
  };
}
