/** A glyph as a grid of signed distances to its outline: one small grid serves every size, and the halo too. */
import { GLYPH_GRID } from "../../../format/shapes/font_metrics.ts";

/** A closed polygon, in ems right of and below the pen. */
export type Contour = [x: number, y: number][];

type Edge = readonly [x0: number, y0: number, x1: number, y1: number];

/** Distances stop here, in ems. Greater ones would show only in text of under two pixels. */
const FARTHEST = 0.35;
/** Ink that is farther from its pen, in ems, is cut off. */
export const MAX_INK = 12;
const HAIR = 1e-5;

/** A grid, and its place in texels from the pen. */
export interface Grid {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** In ems, at the texels' centres, and negative inside by the non-zero winding rule. */
  readonly distances: Float32Array;
}

export function distanceGrid(contours: Contour[]): Grid {
  const { texelsPerEm, margin } = GLYPH_GRID;
  const edges = contours.flatMap((points) => points.map((to, at): Edge => [...points.at(at - 1)!, ...to]));
  const span = (axis: 0 | 1) => {
    const low = edges.reduce((least, edge) => Math.min(least, edge[axis]), MAX_INK);
    const high = edges.reduce((most, edge) => Math.max(most, edge[axis]), low);
    const start = Math.floor(Math.max(low, -MAX_INK) * texelsPerEm) - margin;
    return [start, Math.max(0, Math.ceil(Math.min(high, MAX_INK) * texelsPerEm) - start) + margin];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  const texelAt = (ems: number, start: number, size: number) =>
    Math.min(size, Math.max(0, Math.round(ems * texelsPerEm) - start));

  const distances = new Float32Array(width * height).fill(FARTHEST ** 2);
  for (const [x0, y0, x1, y1] of outerEdges(edges)) {
    const dx = x1 - x0, dy = y1 - y0, inverseSquare = 1 / (dx * dx + dy * dy);
    const firstColumn = texelAt(Math.min(x0, x1) - FARTHEST, left, width);
    const endColumn = texelAt(Math.max(x0, x1) + FARTHEST, left, width);
    const endRow = texelAt(Math.max(y0, y1) + FARTHEST, top, height);
    for (let row = texelAt(Math.min(y0, y1) - FARTHEST, top, height); row < endRow; row++) {
      const y = (top + row + 0.5) / texelsPerEm - y0;
      for (let column = firstColumn, at = row * width + column; column < endColumn; column++, at++) {
        const x = (left + column + 0.5) / texelsPerEm - x0;
        const t = Math.min(1, Math.max(0, (x * dx + y * dy) * inverseSquare));
        const squared = (x - t * dx) ** 2 + (y - t * dy) ** 2;
        if (squared < distances[at]) distances[at] = squared;
      }
    }
  }
  for (let row = 0, at = 0; row < height; row++) {
    const y = (top + row + 0.5) / texelsPerEm;
    const crossing = edges.filter((edge) => edge[1] <= y !== edge[3] <= y);
    for (let column = 0; column < width; column++, at++) {
      distances[at] = Math.sqrt(distances[at]) * (isInside(crossing, (left + column + 0.5) / texelsPerEm, y) ? -1 : 1);
    }
  }
  return { left, top, width, height, distances };
}

function isInside(edges: readonly Edge[], x: number, y: number): boolean {
  let winding = 0;
  for (const edge of edges) {
    const x0 = edge[0], y0 = edge[1], x1 = edge[2], y1 = edge[3];
    if (y0 <= y !== y1 <= y && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)) winding += Math.sign(y1 - y0);
  }
  return winding !== 0;
}

/** The parts of the edges that have ink on one side only. The strokes of a variable font overlap, and would show seams. */
function outerEdges(edges: readonly Edge[]): Edge[] {
  const outer: Edge[] = [];
  for (const [x0, y0, x1, y1] of edges) {
    const dx = x1 - x0, dy = y1 - y0, aside = HAIR / Math.hypot(dx, dy);
    if (aside === Infinity) continue;
    const cuts = [0, 1];
    for (const other of edges) {
      const x = other[0] - x0, y = other[1] - y0, otherDx = other[2] - other[0], otherDy = other[3] - other[1];
      const turn = dx * otherDy - dy * otherDx;
      const t = (x * otherDy - y * otherDx) / turn, onOther = (x * dy - y * dx) / turn;
      if (t > HAIR && t < 1 - HAIR && onOther >= -HAIR && onOther <= 1 + HAIR) cuts.push(t);
    }
    cuts.sort((a, b) => a - b);
    for (let at = 1; at < cuts.length; at++) {
      const from = cuts[at - 1], to = cuts[at];
      const x = x0 + dx * (from + to) / 2, y = y0 + dy * (from + to) / 2;
      if (isInside(edges, x - dy * aside, y + dx * aside) === isInside(edges, x + dy * aside, y - dx * aside)) continue;
      if (to - from > HAIR) outer.push([x0 + dx * from, y0 + dy * from, x0 + dx * to, y0 + dy * to]);
    }
  }
  return outer;
}
