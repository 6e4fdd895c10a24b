import type { Rgba } from "../../base/math/color.ts";
import { Footprint } from "./footprint.ts";

/** A pixel's area is measured at this many points, on a lattice that has no two in one row, column or diagonal. */
export const SAMPLES = 61;
const LATTICE_STEP = 23;
const SAMPLE_X = Float64Array.from({ length: SAMPLES }, (_, at) => (at + 0.5) / SAMPLES - 0.5);
const SAMPLE_Y = SAMPLE_X.map((_, at) => SAMPLE_X[(at * LATTICE_STEP + 11) % SAMPLES]);

const BITS_IN_LOW = 31;
const [ALL_LOW, ALL_HIGH] = [2 ** BITS_IN_LOW - 1, 2 ** (SAMPLES - BITS_IN_LOW) - 1];

/** Some of a pixel's samples: one bit for each, in two words. */
export class Samples {
  low = 0;
  high = 0;

  get count(): number {
    return countBits(this.low) + countBits(this.high);
  }

  get isFull(): boolean {
    return this.low === ALL_LOW && this.high === ALL_HIGH;
  }
}

function countBits(bits: number): number {
  const pairs = bits - (bits >> 1 & 0x55555555), fours = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
  return Math.imul(fours + (fours >> 4) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A bit for each sample of a word where a·x + b·y + c is not negative. It does not branch: no guess would be right. */
function inHalfPlane(a: number, b: number, c: number, from: number, to: number): number {
  let bits = 0;
  for (let at = to - 1; at >= from; at--) bits = bits << 1 | +(c + a * SAMPLE_X[at] + b * SAMPLE_Y[at] >= -1e-9);
  return bits;
}

/** The same for a disc, from whose centre the pixel's lies at (`x`, `y`). */
function inDisc(x: number, y: number, radius: number, from: number, to: number): number {
  let bits = 0;
  for (let at = to - 1; at >= from; at--) {
    const right = x + SAMPLE_X[at], down = y + SAMPLE_Y[at];
    bits = bits << 1 | +(right * right + down * down <= radius * radius);
  }
  return bits;
}

/** A convex part of a line or a fill: a footprint that may also lie within a disc, and whose edges may be seams. */
export class Piece extends Footprint {
  disc: { readonly x: number; readonly y: number; readonly radius: number } | undefined;
  /** A bit for each edge beyond which another face of the shape goes on. Such an edge is never smoothed. */
  seams = 0;
  /** It is part of the other form that the rules allow for a short line, and is not drawn. */
  isAlternative = false;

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

  /** Adds to `all` the samples that it covers, seams aside, of the pixel whose centre is given. False if it has none. */
  addSamples(x: number, y: number, all: Samples): boolean {
    if (x + 0.5 <= this.left || x - 0.5 >= this.right || y + 0.5 <= this.top || y - 0.5 >= this.bottom) return false;
    if (this.distanceOutsideEdges(x, y, false) > Math.SQRT1_2) return false;
    const { edges, disc } = this;
    let low = ALL_LOW, high = ALL_HIGH;
    for (let at = 0, seams = this.seams; at < this.edgeEnd; at += 3, seams >>= 1) {
      const a = edges[at], b = edges[at + 1], inside = a * x + b * y + edges[at + 2];
      if (seams & 1 || inside > (Math.abs(a) + Math.abs(b)) / 2) continue;
      if (low) low &= inHalfPlane(a, b, inside, 0, BITS_IN_LOW);
      if (high) high &= inHalfPlane(a, b, inside, BITS_IN_LOW, SAMPLES);
    }
    if (disc && this.#outsideDisc(x, y) > -Math.SQRT1_2) {
      if (low) low &= inDisc(x - disc.x, y - disc.y, disc.radius, 0, BITS_IN_LOW);
      if (high) high &= inDisc(x - disc.x, y - disc.y, disc.radius, BITS_IN_LOW, SAMPLES);
    }
    all.low |= low;
    all.high |= high;
    return (low | high) !== 0;
  }

  #outsideDisc(x: number, y: number): number {
    const { disc } = this;
    return disc ? Math.sqrt((x - disc.x) ** 2 + (y - disc.y) ** 2) - disc.radius : -Infinity;
  }
}
