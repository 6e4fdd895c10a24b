export type VisitSpan = (row: number, from: number, to: number) => void;

/**
 * The part of the screen that one primitive covers, and its depth there. It is a convex region held as half-planes,
 * which stay exact on screen when a corner lies a billion pixels off it.
 */
export class Footprint {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** Its corners are right angles, so the distance past one is known exactly. */
  rectangular = false;
  nearestDepth = 0;
  farthestDepth = 0;
  /** How far from {@linkcode depthAt} the rules let a pixel's depth be. */
  depthSlack = 0;
  depthPerColumn = 0;
  depthPerRow = 0;
  /** The least width of the line that it is, in pixels. */
  lineWidth = 0;
  #depthAtOrigin = 0;
  /** For each edge a, b, c, where a·x + b·y + c is the distance inside it in pixels. */
  protected readonly edges: number[] = [];
  protected edgeEnd = 0;

  /** Starts a new region, which lies within these bounds. */
  reset(left: number, top: number, right: number, bottom: number, rectangular: boolean): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.rectangular = rectangular;
    this.edgeEnd = 0;
  }

  setRectangle(left: number, top: number, right: number, bottom: number): void {
    this.reset(left, top, right, bottom, true);
    this.addEdge(1, 0, left, top, 0);
    this.addEdge(0, 1, left, top, 0);
    this.addEdge(-1, 0, right, bottom, 0);
    this.addEdge(0, -1, right, bottom, 0);
  }

  /** Adds the edge with the inward unit normal (`a`, `b`) that lies `beyond` pixels outside the point (`x`, `y`). */
  addEdge(a: number, b: number, x: number, y: number, beyond: number): void {
    this.edges[this.edgeEnd++] = a;
    this.edges[this.edgeEnd++] = b;
    this.edges[this.edgeEnd++] = beyond - (a * x + b * y);
  }

  setDepthRange(oneEnd: number, otherEnd: number, slack: number): void {
    this.nearestDepth = Math.max(oneEnd, otherEnd);
    this.farthestDepth = Math.min(oneEnd, otherEnd);
    this.depthSlack = slack;
  }

  setDepthPlane(x: number, y: number, depth: number, perColumn: number, perRow: number): void {
    this.depthPerColumn = perColumn;
    this.depthPerRow = perRow;
    this.#depthAtOrigin = depth - perColumn * x - perRow * y;
  }

  depthAt(x: number, y: number): number {
    return this.clampDepth(this.planeDepthAt(x, y));
  }

  widthAt(_x: number, _y: number): number {
    return this.lineWidth;
  }

  /** The depth that the primitive would have if it went on without end. */
  planeDepthAt(x: number, y: number): number {
    return this.#depthAtOrigin + this.depthPerColumn * x + this.depthPerRow * y;
  }

  clampDepth(depth: number): number {
    return depth > this.nearestDepth ? this.nearestDepth : depth < this.farthestDepth ? this.farthestDepth : depth;
  }

  /** How far a point is outside the region, in pixels. Inside, it is negative. */
  distanceOutside(x: number, y: number): number {
    const edges = this.edges;
    let most = -Infinity;
    let squares = 0;
    for (let at = 0; at < this.edgeEnd; at += 3) {
      const outside = -(edges[at] * x + edges[at + 1] * y + edges[at + 2]);
      most = Math.max(most, outside);
      if (outside > 0) squares += outside * outside;
    }
    if (this.rectangular) return most > 0 ? Math.sqrt(squares) : most;
    return Math.max(most, this.left - x, x - this.right, this.top - y, y - this.bottom);
  }

  /** Whether it draws a pixel. */
  covers(column: number, row: number): boolean {
    if (this.right < column || this.bottom < row) return false;
    let found = false;
    this.forEachSpan(column + 1, row + 1, 0, (spanRow, _from, to) => found ||= spanRow === row && to > column);
    return found;
  }

  /**
   * Visits each row's run of pixels, `from` up to but not including `to`, whose centres are in the region grown by
   * `grow` pixels. A centre exactly on an edge belongs to the region to its right or below it, and so to one only.
   */
  forEachSpan(width: number, height: number, grow: number, visit: VisitSpan): void {
    const edges = this.edges;
    const lastRow = Math.min(height, Math.ceil(this.bottom + grow - 0.5));
    for (let row = Math.max(0, Math.ceil(this.top - grow - 0.5)); row < lastRow; row++) {
      let left = Math.max(0, this.left - grow);
      let right = Math.min(width, this.right + grow);
      for (let at = 0; at < this.edgeEnd; at += 3) {
        const a = edges[at];
        const inside = edges[at + 1] * (row + 0.5) + edges[at + 2] + grow;
        if (a > 0) left = Math.max(left, -inside / a);
        else if (a < 0) right = Math.min(right, -inside / a);
        else if (inside < 0 || (inside === 0 && edges[at + 1] < 0)) right = 0;
      }
      const from = Math.ceil(left - 0.5);
      const to = Math.ceil(right - 0.5);
      if (from < to) visit(row, from, to);
    }
  }
}
