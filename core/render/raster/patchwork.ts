import { errorAt, FindingError } from "../../base/finding.ts";
import type { Rgba } from "../../base/math/color.ts";
import { Footprint, type VisitSpan } from "./footprint.ts";
import { type Piece, SAMPLES, Samples } from "./piece.ts";

/** How far from a smooth edge, in pixels, a pixel's centre may be and still be partly covered. */
export const FRINGE = 1;
/** Takes a centre that is exactly on an edge to the right and down, so that it belongs to one side only. */
const NUDGE = { x: 1e-6, y: 0.37e-6 };
const NEAR = FRINGE + NUDGE.x;
/** Each pixel lists the pieces of a line that come near it, and the lists of one line are held at once. */
const MAX_LISTED = 2 ** 24;
/** A smaller piece has too few whole pixels to be worth finding them. */
const LEAST_WITH_RUNS = 8;
const BLANK: Rgba = [0, 0, 0, 0];

/**
 * The union of some pieces: a line with its caps, joins and dashes, or one face. It covers a pixel once, however many
 * pieces lie there, and has the depth of the nearest of them. Each point has the colour of the nearest there.
 */
export class Patchwork extends Footprint {
  #index: Map<number, Piece[]> | undefined;
  /** What it draws at the point that was last asked about. */
  #x = NaN;
  #y = NaN;
  #share = 0;
  #owner: Piece;
  /** Some of its pieces are another form that it may have. */
  readonly hasAlternative: boolean;

  constructor(
    readonly pieces: readonly Piece[],
    readonly isSmooth: boolean,
    /** Its colours are its points' own, and not the style's. */
    readonly hasOwnColors: boolean,
    readonly screen: { readonly width: number; readonly height: number },
  ) {
    super();
    this.#owner = pieces[0];
    this.hasAlternative = pieces.some((piece) => piece.isAlternative);
    this.reset(Infinity, Infinity, -Infinity, -Infinity, false);
    this.farthestDepth = this.lineWidth = Infinity;
    for (const piece of pieces) {
      this.left = Math.min(this.left, piece.left);
      this.top = Math.min(this.top, piece.top);
      this.right = Math.max(this.right, piece.right);
      this.bottom = Math.max(this.bottom, piece.bottom);
      this.farthestDepth = Math.min(this.farthestDepth, piece.farthestDepth);
      this.lineWidth = Math.min(this.lineWidth, piece.lineWidth);
    }
  }

  /** The pieces that may reach the pixel that holds a point. */
  piecesAt(x: number, y: number): readonly Piece[] {
    if (this.pieces.length === 1) return this.pieces;
    return this.#near.get(Math.floor(y) * this.screen.width + Math.floor(x)) ?? [];
  }

  /** The share that it covers of the pixel with this centre. */
  shareAt(x: number, y: number): number {
    this.#measure(x, y);
    return this.#share;
  }

  /** Its colour at a pixel's centre, with the share that it covers in the alpha. */
  readonly shading = (x: number, y: number): Rgba => {
    const share = this.shareAt(x, y);
    if (share === 0) return BLANK;
    const isMixed = this.isSmooth && this.hasOwnColors && this.piecesAt(x, y).length > 1;
    const color = isMixed ? this.#mixedColor(x, y) : this.#owner.colorAt(x, y);
    return share === 1 ? color : [color[0], color[1], color[2], color[3] * share];
  };

  override depthAt(x: number, y: number): number {
    return this.#ownerAt(x, y).depthAt(x, y);
  }

  override widthAt(x: number, y: number): number {
    return this.#ownerAt(x, y).widthAt(x, y);
  }

  override distanceOutside(x: number, y: number): number {
    let least = Infinity;
    for (const piece of this.piecesAt(x, y)) least = Math.min(least, piece.distanceOutside(x, y));
    return least;
  }

  /** The same, as if it went on beyond its seams. */
  distanceOutsideSmooth(x: number, y: number): number {
    return this.pieces[0].seams ? this.pieces[0].distanceOutsideEdges(x, y, false) : this.distanceOutside(x, y);
  }

  /**
   * Visits the pixels that it draws or, with `grow`, those so near it. It grows by `FRINGE` at most. They come one at a
   * time, but for runs that are wholly covered.
   */
  override forEachSpan(width: number, height: number, grow: number, visit: VisitSpan): void {
    const offer = (row: number, column: number) => {
      const x = column + 0.5, y = row + 0.5;
      if (grow === 0 ? this.shareAt(x, y) > 0 : this.distanceOutside(x, y) <= grow) visit(row, column, column + 1);
    };
    if (this.pieces.length > 1) {
      for (const pixel of this.#near.keys()) {
        const row = Math.floor(pixel / this.screen.width), column = pixel - row * this.screen.width;
        if (row < height && column < width) offer(row, column);
      }
      return;
    }
    const [piece] = this.pieces;
    const runs = grow >= 0 ? wholeRunsOf(piece, width, height) : undefined;
    piece.forEachSpan(width, height, NEAR, (row, from, to) => {
      const run = runs?.get(row);
      for (let column = from; column < to; column++) {
        if (column !== run?.from) offer(row, column);
        else {
          visit(row, run.from, run.to);
          column = run.to - 1;
        }
      }
    });
  }

  /** The pieces that come near each pixel. It is made on first use, as the oracle passes over many patchworks. */
  get #near(): Map<number, Piece[]> {
    return this.#index ??= piecesByPixel(this.pieces, this.screen);
  }

  #ownerAt(x: number, y: number): Piece {
    if (this.pieces.length > 1) this.#measure(x, y);
    return this.#owner;
  }

  #measure(x: number, y: number): void {
    if (x === this.#x && y === this.#y) return;
    this.#x = x;
    this.#y = y;
    const all = new Samples();
    let nearest = -Infinity;
    for (const piece of this.piecesAt(x, y)) {
      if (piece.isAlternative) continue;
      const depth = piece.depthAt(x, y);
      // Such a piece could change nothing.
      if (depth <= nearest && (!this.isSmooth || all.isFull)) continue;
      if (!(this.#covers(piece, x, y, all) && depth > nearest)) continue;
      nearest = depth;
      this.#owner = piece;
    }
    this.#share = nearest === -Infinity ? 0 : this.isSmooth ? all.count / SAMPLES : 1;
  }

  /** The mean colour of a pixel's covered samples, so that the edge is smooth where a line crosses itself. */
  #mixedColor(x: number, y: number): Rgba {
    const all = new Samples();
    let red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (const piece of this.piecesAt(x, y).toSorted((a, b) => b.depthAt(x, y) - a.depthAt(x, y))) {
      if (!piece.isAlternative) piece.addSamples(x, y, all);
      const gained = all.count - count;
      if (gained === 0) continue;
      const color = piece.colorAt(x, y), weight = gained * color[3];
      red += weight * color[0], green += weight * color[1], blue += weight * color[2];
      alpha += weight, count += gained;
    }
    return alpha > 0 ? [red / alpha, green / alpha, blue / alpha, alpha / count] : BLANK;
  }

  /** Whether a piece covers any of a pixel. A smooth one adds its samples to `all`. */
  #covers(piece: Piece, x: number, y: number, all: Samples): boolean {
    if (!this.isSmooth) return piece.distanceOutside(x + NUDGE.x, y + NUDGE.y) <= 0;
    if (piece.seams && piece.distanceOutsideEdges(x + NUDGE.x, y + NUDGE.y, true) > 0) return false;
    return piece.addSamples(x, y, all);
  }
}

/** For each row of a large piece, the pixels that lie well inside all its edges. */
function wholeRunsOf(piece: Piece, width: number, height: number) {
  if (piece.disc || Math.min(piece.right - piece.left, piece.bottom - piece.top) < LEAST_WITH_RUNS) return undefined;
  const runs = new Map<number, { from: number; to: number }>();
  piece.forEachSpan(width, height, -FRINGE, (row, from, to) => runs.set(row, { from, to }));
  return runs;
}

function piecesByPixel(pieces: readonly Piece[], { width, height }: Patchwork["screen"]): Map<number, Piece[]> {
  const near = new Map<number, Piece[]>();
  let listed = 0;
  for (const piece of pieces) {
    piece.forEachSpan(width, height, NEAR, (row, from, to) => {
      for (let pixel = row * width + from; pixel < row * width + to; pixel++) {
        if (!near.get(pixel)?.push(piece)) near.set(pixel, [piece]);
      }
      listed += to - from;
    });
    if (listed <= MAX_LISTED) continue;
    const message = `the segments of one line cover more than ${MAX_LISTED} pixels between them`;
    throw new FindingError(errorAt([], "limit", message, "use fewer points, or a thinner line"));
  }
  return near;
}
