import * as cells from "./cells.ts";
import type { ValueDifference } from "../../../base/plain_data.ts";
import type { Vec3 } from "../../../base/math/vectors.ts";

/** Cells never change and are shared, within a world and from one record to the next, so a pair is compared once. */
const equal = new WeakMap<object, cells.Cell>();

/** The first block in which two worlds differ. */
export function blockDifference(
  a: cells.Cell,
  b: cells.Cell,
  level: number = cells.ROOT_LEVEL,
  corner: Vec3 = [0, 0, 0],
): ValueDifference | undefined {
  if (a === b || (typeof a === "object" && equal.get(a) === b)) return undefined;
  if (level === cells.BRICK_LEVEL) {
    for (let at = 0; at < cells.BRICK_SIDE ** 3; at++) {
      const [x, y, z] = [corner[0] + (at & 7), corner[1] + (at >> 6), corner[2] + (at >> 3 & 7)];
      const [left, right] = [cells.valueIn(a, level, x, y, z), cells.valueIn(b, level, x, y, z)];
      if (left !== right) return { path: [`(${x}, ${y}, ${z})`], a: left, b: right };
    }
  } else {
    const inner = level - cells.LEVEL_STEP;
    for (let at = 0; at < cells.CELLS_PER_BRANCH; at++) {
      const [left, right] = [cells.partOf(a, at), cells.partOf(b, at)];
      const difference = left === right
        ? undefined
        : blockDifference(left, right, inner, cells.cellCorner(corner, at, inner));
      if (difference) return difference;
    }
  }
  if (typeof a === "object") equal.set(a, b);
}
