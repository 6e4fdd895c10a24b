import { errorAt, FindingError } from "../../base/finding.ts";
import type { Rgba } from "../../base/math/color.ts";
import { Footprint } from "./footprint.ts";
import { type Piece, type SampleMask, SAMPLES } from "./piece.ts";

/** How far from a smooth edge, in pixels, a pixel's centre may be and still be partly covered. */
export const FRINGE = 1;
/** Takes a centre that is exactly on an edge to the right and down, so that it belongs to one side only. */
const NUDGE = { x: 1e-6, y: 0.37e-6 };
/** Each pixel lists the pieces of a line that come near it, and the lists of one line are held at once. */
const MAX_LISTED = 2 ** 24;
const BLANK: Rgba = [0, 0, 0, 0];

/**
 * The union of some pieces: a line with its caps, joins and dashes, or one face. It covers a pixel once, however many
 * pieces lie there, and has the depth of the nearest of them. Each point has the colour of the nearest there.
 */
export class Patchwork extends Footprint {
  /** For a patchwork of several pieces, those that come near each pixel. */
  readonly #near = new Map<number, Piece[]>();
  #listed = 0;
  /** What it draws at the point that was last asked about. */
  #x = NaN;
  #y = NaN;
  #share = 0;
  #owner: Piece;

  constructor(
    readonly pieces: readonly Piece[],
    readonly isSmooth: boolean,
    /** Its colours are its points' own, and not the style's. */
    readonly hasOwnColors: boolean,
    readonly screen: { readonly width: number; readonly height: number },
  ) {
    super();
    this.#owner = pieces[0];
    this.reset(Infinity, Infinity, -Infinity, -Infinity, false);
    this.farthestDepth = this.lineWidth = Infinity;
    for (const piece of pieces) {
      this.left = Math.min(this.left, piece.left);
      this.top = Math.min(this.top, piece.top);
      this.right = Math.max(this.right, piece.right);
      this.bottom = Math.max(this.bottom, piece.bottom);
      this.farthestDepth = Math.min(this.farthestDepth, piece.farthestDepth);
      this.lineWidth = Math.min(this.lineWidth, piece.lineWidth);
      if (pieces.length > 1) this.#index(piece);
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
    this.#measure(x, y);
    return this.#owner.depthAt(x, y);
  }

  override widthAt(x: number, y: number): number {
    this.#measure(x, y);
    return this.#owner.widthAt(x, y);
  }

  override distanceOutside(x: number, y: number): number {
    return this.piecesAt(x, y).reduce((least, piece) => Math.min(least, piece.distanceOutside(x, y)), Infinity);
  }

  /** The same, as if it went on beyond its seams. */
  distanceOutsideSmooth(x: number, y: number): number {
    return this.pieces[0].seams ? this.pieces[0].distanceOutsideEdges(x, y, false) : this.distanceOutside(x, y);
  }

  /** Visits pixels one at a time: those that it draws or, with `grow`, those so near it. It grows by `FRINGE` at most. */
  override forEachSpan(
    width: number,
    height: number,
    grow: number,
    visit: (row: number, from: number, to: number) => void,
  ): void {
    const offer = (row: number, column: number) => {
      const x = column + 0.5, y = row + 0.5;
      if (grow === 0 ? this.shareAt(x, y) > 0 : this.distanceOutside(x, y) <= grow) visit(row, column, column + 1);
    };
    if (this.pieces.length === 1) return forEachPixelNear(this.pieces[0], width, height, offer);
    for (const pixel of this.#near.keys()) {
      const row = Math.floor(pixel / this.screen.width), column = pixel % this.screen.width;
      if (row < height && column < width) offer(row, column);
    }
  }

  #index(piece: Piece): void {
    const { width, height } = this.screen;
    forEachPixelNear(piece, width, height, (row, column) => {
      const pixel = row * width + column;
      if (!this.#near.get(pixel)?.push(piece)) this.#near.set(pixel, [piece]);
      this.#listed++;
    });
    if (this.#listed <= MAX_LISTED) return;
    const message = `the segments of one line cover more than ${MAX_LISTED} pixels between them`;
    throw new FindingError(errorAt([], "limit", message, "use fewer points, or a thinner line"));
  }

  #measure(x: number, y: number): void {
    if (x === this.#x && y === this.#y) return;
    this.#x = x;
    this.#y = y;
    const all: SampleMask = [0, 0];
    let nearest = -Infinity;
    for (const piece of this.piecesAt(x, y)) {
      if (!this.#covers(piece, x, y, all)) continue;
      const depth = piece.depthAt(x, y);
      if (depth > nearest) [nearest, this.#owner] = [depth, piece];
    }
    this.#share = nearest === -Infinity ? 0 : this.isSmooth ? (countBits(all[0]) + countBits(all[1])) / SAMPLES : 1;
  }

  /** The mean colour of a pixel's covered samples, so that the edge is smooth where a line crosses itself. */
  #mixedColor(x: number, y: number): Rgba {
    const all: SampleMask = [0, 0];
    let red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (const piece of this.piecesAt(x, y).toSorted((a, b) => b.depthAt(x, y) - a.depthAt(x, y))) {
      piece.addSamples(x, y, all);
      const gained = countBits(all[0]) + countBits(all[1]) - count;
      if (gained === 0) continue;
      const color = piece.colorAt(x, y), weight = gained * color[3];
      red += weight * color[0], green += weight * color[1], blue += weight * color[2];
      alpha += weight, count += gained;
    }
    return alpha > 0 ? [red / alpha, green / alpha, blue / alpha, alpha / count] : BLANK;
  }

  /** Whether a piece covers any of a pixel. A smooth one adds its samples to `all`. */
  #covers(piece: Piece, x: number, y: number, all: SampleMask): boolean {
    if (!this.isSmooth) return piece.distanceOutside(x + NUDGE.x, y + NUDGE.y) <= 0;
    if (piece.seams && piece.distanceOutsideEdges(x + NUDGE.x, y + NUDGE.y, true) > 0) return false;
    const own: SampleMask = [0, 0];
    piece.addSamples(x, y, own);
    all[0] |= own[0];
    all[1] |= own[1];
    return (own[0] | own[1]) !== 0;
  }
}

function forEachPixelNear(piece: Piece, width: number, height: number, visit: (row: number, column: number) => void) {
  piece.forEachSpan(width, height, FRINGE + NUDGE.x, (row, from, to) => {
    for (let column = from; column < to; column++) visit(row, column);
  });
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
