/** Turns projected corners into footprints. */
import type { Footprint } from "./footprint.ts";
import type { Projector } from "./projector.ts";

// An edge this short, for its distance from the screen, is rounding left by a cut and has no meaningful direction.
const NEGLIGIBLE_EDGE = 1e-10;

export function projectedLength({ columns, rows }: Projector): number {
  return Math.sqrt((columns[1] - columns[0]) ** 2 + (rows[1] - rows[0]) ** 2);
}

/** Of two corners, the one nearer the screen: lines are measured from it, as it has the more precise position. */
function nearerCorner({ columns, rows }: Projector, a: number, b: number): number {
  const difference = Math.abs(columns[a]) + Math.abs(rows[a]) - (Math.abs(columns[b]) + Math.abs(rows[b]));
  // The same corner either way round, so that two faces agree on the edge that they share.
  return (difference || columns[a] - columns[b] || rows[a] - rows[b]) <= 0 ? a : b;
}

/** The rectangle `width` across that reaches half as far beyond each end of a projected segment. */
export function outlineSegment(projected: Projector, width: number, out: Footprint): void {
  const { columns, rows, depths } = projected;
  const length = projectedLength(projected);
  const alongX = (columns[1] - columns[0]) / length;
  const alongY = (rows[1] - rows[0]) / length;
  const half = width / 2;
  const reach = half * (Math.abs(alongX) + Math.abs(alongY));
  out.reset(
    Math.min(columns[0], columns[1]) - reach,
    Math.min(rows[0], rows[1]) - reach,
    Math.max(columns[0], columns[1]) + reach,
    Math.max(rows[0], rows[1]) + reach,
    true,
  );
  const base = nearerCorner(projected, 0, 1);
  out.addEdge(alongX, alongY, columns[0], rows[0], half);
  out.addEdge(-alongX, -alongY, columns[1], rows[1], half);
  out.addEdge(-alongY, alongX, columns[base], rows[base], half);
  out.addEdge(alongY, -alongX, columns[base], rows[base], half);
  const slope = (depths[1] - depths[0]) / length;
  out.setDepthPlane(columns[base], rows[base], depths[base], slope * alongX, slope * alongY);
  out.setDepthRange(depths[0], depths[1], Math.abs(slope) * half);
}

/** The axis-aligned square of a segment that is seen end on. It may have any depth between the ends. */
export function outlineEndOn({ columns, rows, depths }: Projector, width: number, out: Footprint): void {
  const x = (columns[0] + columns[1]) / 2;
  const y = (rows[0] + rows[1]) / 2;
  out.setRectangle(x - width / 2, y - width / 2, x + width / 2, y + width / 2);
  out.setDepthPlane(x, y, Math.max(depths[0], depths[1]), 0, 0);
  out.setDepthRange(depths[0], depths[1], Infinity);
}

/** A projected convex polygon of `count` corners, wound either way. `onEdge` is given the corners of each edge, clockwise. */
export function outlineFace(
  projected: Projector,
  count: number,
  out: Footprint,
  onEdge?: (from: number, to: number) => void,
): void {
  const { columns, rows, depths } = projected;
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity, farthest = Infinity, nearest = 0;
  let base = 0;
  for (let corner = 0; corner < count; corner++) {
    left = Math.min(left, columns[corner]);
    right = Math.max(right, columns[corner]);
    top = Math.min(top, rows[corner]);
    bottom = Math.max(bottom, rows[corner]);
    farthest = Math.min(farthest, depths[corner]);
    nearest = Math.max(nearest, depths[corner]);
    base = nearerCorner(projected, base, corner);
  }
  out.reset(left, top, right, bottom, false);

  // Summed over a fan, these are the area and the area times each slope of the depth.
  let area = 0, byColumn = 0, byRow = 0;
  for (let a = 0; a < count; a++) {
    const b = (a + 1) % count;
    const ax = columns[a] - columns[base], ay = rows[a] - rows[base], az = depths[a] - depths[base];
    const bx = columns[b] - columns[base], by = rows[b] - rows[base], bz = depths[b] - depths[base];
    area += ax * by - ay * bx;
    byColumn += az * by - bz * ay;
    byRow += ax * bz - bx * az;
  }
  const edgeOn = area === 0;
  out.setDepthPlane(columns[base], rows[base], depths[base], edgeOn ? 0 : byColumn / area, edgeOn ? 0 : byRow / area);
  out.setDepthRange(farthest, nearest, edgeOn ? Infinity : 0);

  const inward = area < 0 ? -1 : 1;
  for (let a = 0; a < count; a++) {
    const b = (a + 1) % count;
    const dx = columns[b] - columns[a], dy = rows[b] - rows[a];
    const length = Math.sqrt(dx * dx + dy * dy);
    const from = nearerCorner(projected, a, b);
    if (length <= NEGLIGIBLE_EDGE * (1 + Math.abs(columns[from]) + Math.abs(rows[from]))) continue;
    out.addEdge(-inward * dy / length, inward * dx / length, columns[from], rows[from], 0);
    onEdge?.(inward > 0 ? a : b, inward > 0 ? b : a);
  }
}
