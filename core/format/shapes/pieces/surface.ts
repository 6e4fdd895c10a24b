/** Faces between rows of points. Neighbours get the very same corners, so that no seam shows. */
import type { Vec3 } from "../../types.ts";
import type { Geometry } from "../geometry.ts";

/** A triangle from `apex` to each step along `rim`. */
export function lowerFan(apex: Vec3, rim: readonly Vec3[], out: Geometry): void {
  for (let at = 1; at < rim.length; at++) out.triangle(apex, rim[at - 1], rim[at]);
}

/** Faces from each row to the next. A row is a closed ring, of as many points as the others, or is one point. */
export function lowerSurface(rows: readonly (readonly Vec3[])[], out: Geometry): void {
  for (let row = 1; out.keepsFaces && row < rows.length; row++) {
    const [from, to] = [rows[row - 1], rows[row]];
    if (from.length === 1) lowerFan(from[0], [...to, to[0]], out);
    else if (to.length === 1) lowerFan(to[0], [...from, from[0]], out);
    else {
      for (let at = 0; at < from.length; at++) {
        const next = (at + 1) % from.length;
        out.quad(from[at], from[next], to[next], to[at]);
      }
    }
  }
}
