/** Widens a line's legs into convex pieces: a body for each, and its caps and joins. */
import type { Style } from "../../format/types.ts";
import { miterLimitOf } from "../frame/lines.ts";
import { type Leg, type Spot, spotAt } from "./legs.ts";
import { FRINGE } from "./patchwork.ts";
import { Piece } from "./piece.ts";

/** Half the line's width at a spot, in pixels. */
export type HalfWidth = (spot: Spot) => number;

/** A piece that has its depth, colour and width from the nearest point of a leg. */
class LegPiece extends Piece {
  constructor(readonly leg: Leg, readonly halfAt: HalfWidth, isSmooth: boolean) {
    super((x, y) => leg.from.color === leg.to.color ? leg.from.color : nearestSpot(leg, x, y).color);
    const { from, to, alongX, alongY, length } = leg;
    const slope = length > 0 ? (to.depth - from.depth) / length : 0;
    const base = nearerEnd(leg);
    this.lineWidth = 2 * Math.min(halfAt(from), halfAt(to));
    const reach = Math.max(halfAt(from), halfAt(to)) + (isSmooth ? FRINGE : 0);
    this.setDepthPlane(base.x, base.y, base.depth, slope * alongX, slope * alongY);
    this.setDepthRange(from.depth, to.depth, length > 0 ? Math.abs(slope) * reach : Infinity);
  }

  override widthAt(x: number, y: number): number {
    return 2 * this.halfAt(nearestSpot(this.leg, x, y));
  }

  /** Starts a region that lies within `reach` of the line between two spots. */
  around(a: Spot, b: Spot, reach: number): this {
    const [left, top] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    this.reset(left - reach, top - reach, Math.max(a.x, b.x) + reach, Math.max(a.y, b.y) + reach, false);
    return this;
  }

  /** Adds the two edges that run along a direction, `half` from a spot, and part by `taper` a pixel each. */
  addSides({ alongX, alongY }: Leg, { x, y }: Spot, half: number, taper = 0): void {
    const scale = 1 / Math.sqrt(1 + taper * taper);
    for (const side of [1, -1]) {
      this.addEdge(
        (taper * alongX - side * alongY) * scale,
        (taper * alongY + side * alongX) * scale,
        x,
        y,
        half * scale,
      );
    }
  }
}

function nearestSpot(leg: Leg, x: number, y: number): Spot {
  return spotAt(leg, (x - leg.from.x) * leg.alongX + (y - leg.from.y) * leg.alongY);
}

/** The end nearer the screen has the more precise position. */
function nearerEnd({ from, to }: Leg): Spot {
  return Math.abs(from.x) + Math.abs(from.y) <= Math.abs(to.x) + Math.abs(to.y) ? from : to;
}

export function piecesOf(legs: readonly Leg[], style: Style, halfAt: HalfWidth, isSmooth: boolean): Piece[] {
  const pieces: Piece[] = [];
  legs.forEach((leg, index) => {
    const { from, to, alongX, alongY, length, start, end } = leg;
    const add = (a: Spot, b: Spot, reach: number) =>
      pieces[pieces.length] = new LegPiece(leg, halfAt, isSmooth).around(a, b, reach);
    const addBar = (a: Spot, b: Spot, before: number, after: number, taper: number) => {
      const base = a === b ? a : nearerEnd(leg);
      const bar = add(a, b, Math.max(halfAt(a), halfAt(b)) * (Math.abs(alongX) + Math.abs(alongY)));
      bar.addEdge(alongX, alongY, a.x, a.y, before);
      bar.addEdge(-alongX, -alongY, b.x, b.y, after);
      bar.addSides(leg, base, halfAt(base), taper);
    };
    const taper = length > 0 ? (halfAt(to) - halfAt(from)) / length : 0;
    const [before, after] = [
      start === "square" ? halfAt(from) : 0,
      end === "square" ? halfAt(length > 0 ? to : from) : 0,
    ];
    if (taper !== 0) {
      addBar(from, to, 0, 0, taper);
      if (before > 0) addBar(from, from, before, 0, 0);
      if (after > 0) addBar(to, to, 0, after, 0);
    } else if (before + length + after > 0) addBar(from, length > 0 ? to : from, before, after, 0);
    for (const [spot, kind] of [[from, start], [length > 0 ? to : from, end]] as const) {
      if (kind === "round") add(spot, spot, halfAt(spot)).disc = { x: spot.x, y: spot.y, radius: halfAt(spot) };
    }
    if (start === "join") addJoin(add, legs.at(index - 1)!, leg, halfAt(from), style);
  });
  return pieces;
}

/** Fills the wedge that two legs leave open on the outside of their turn. */
function addJoin(
  add: (a: Spot, b: Spot, reach: number) => LegPiece,
  before: Leg,
  after: Leg,
  half: number,
  style: Style,
): void {
  const { x, y } = after.from;
  const [outX, outY] = [before.alongX - after.alongX, before.alongY - after.alongY];
  const sine = Math.hypot(outX, outY) / 2;
  if (sine < 1e-9) return;
  const cosine = Math.sqrt(Math.max(0, 1 - sine * sine));
  const isMiter = cosine * miterLimitOf(style) >= 1;
  const wedge = add(after.from, after.from, isMiter ? half / cosine : half);
  wedge.addEdge(before.alongX, before.alongY, x, y, 0);
  wedge.addEdge(-after.alongX, -after.alongY, x, y, 0);
  wedge.addSides(before, after.from, half);
  wedge.addSides(after, after.from, half);
  if (style.join === "round") wedge.disc = { x, y, radius: half };
  else if (!isMiter) wedge.addEdge(-outX / sine / 2, -outY / sine / 2, x, y, half * cosine);
}
