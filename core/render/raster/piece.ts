import type { Rgba } from "../../base/math/color.ts";
import { Footprint } from "./footprint.ts";

/** A pixel's area is measured at this many points, on a lattice that has no two in one row, column or diagonal. */
export const SAMPLES = 61;
const LATTICE_STEP = 23;
const SAMPLE_X = Float64Array.from({ length: SAMPLES }, (_, at) => (at + 0.5) / SAMPLES - 0.5);
const SAMPLE_Y = SAMPLE_X.map((_, at) => SAMPLE_X[(at * LATTICE_STEP + 11) % SAMPLES]);

/** One bit for each sample, in two words. */
export type SampleMask = [low: number, high: number];
const BITS_IN_LOW = 31;

/** A convex part of a line or a fill: a footprint that may also lie within a disc, and whose edges may be seams. */
export class Piece extends Footprint {
  disc: { readonly x: number; readonly y: number; readonly radius: number } | undefined;
  /** A bit for each edge beyond which another face of the shape goes on. Such an edge is never smoothed. */
  seams = 0;

  constructor(readonly colorAt: (x: number, y: number) => Rgba) {
    super();
  }

  override distanceOutside(x: number, y: number): number {
    return Math.max(super.distanceOutside(x, y), this.#outsideDisc(x, y));
  }

  /** How far a point is outside its seams, or outside its other edges. */
  distanceOutsideEdges(x: number, y: number, ofSeams: boolean): number {
    const { edges } = this;
    let most = ofSeams ? -Infinity : this.#outsideDisc(x, y);
    for (let at = 0, seams = this.seams; at < this.edgeEnd; at += 3, seams >>= 1) {
      if ((seams & 1) === Number(ofSeams)) most = Math.max(most, -(edges[at] * x + edges[at + 1] * y + edges[at + 2]));
    }
    return most;
  }

  /** Adds to `mask` the samples that it covers, seams aside, of the pixel whose centre is given. */
  addSamples(x: number, y: number, mask: SampleMask): void {
    if (x + 0.5 <= this.left || x - 0.5 >= this.right || y + 0.5 <= this.top || y - 0.5 >= this.bottom) return;
    const { edges, disc } = this;
    let low = 2 ** BITS_IN_LOW - 1, high = 2 ** (SAMPLES - BITS_IN_LOW) - 1;
    const drop = (sample: number) =>
      sample < BITS_IN_LOW ? low &= ~(1 << sample) : high &= ~(1 << sample - BITS_IN_LOW);
    for (let at = 0, seams = this.seams; at < this.edgeEnd; at += 3, seams >>= 1) {
      const a = edges[at], b = edges[at + 1], inside = a * x + b * y + edges[at + 2];
      if (seams & 1 || inside > Math.SQRT1_2) continue;
      if (inside < -Math.SQRT1_2) return;
      for (let each = 0; each < SAMPLES; each++) {
        if (inside + a * SAMPLE_X[each] + b * SAMPLE_Y[each] < -1e-9) drop(each);
      }
    }
    if (disc && this.#outsideDisc(x, y) > -Math.SQRT1_2) {
      for (let each = 0; each < SAMPLES; each++) {
        if (this.#outsideDisc(x + SAMPLE_X[each], y + SAMPLE_Y[each]) > 0) drop(each);
      }
    }
    mask[0] |= low;
    mask[1] |= high;
  }

  #outsideDisc(x: number, y: number): number {
    const { disc } = this;
    return disc ? Math.sqrt((x - disc.x) ** 2 + (y - disc.y) ** 2) - disc.radius : -Infinity;
  }
}
