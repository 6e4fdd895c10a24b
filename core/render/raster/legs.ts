/** Cuts a line into the straight legs that it has on screen: clipped, projected and dashed. */
import { distancesWithin } from "../../base/math/bounds.ts";
import { mixColors, type Rgba } from "../../base/math/color.ts";
import { NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import type { Cap } from "../../format/types.ts";
import type { DashCount } from "../frame/dash_count.ts";
import { DASH, SQUARE_BELOW } from "../frame/look.ts";
import type { Projector } from "./projector.ts";

/** A point of a line, on screen. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly overW: number;
  readonly color: Rgba;
}

export interface Leg {
  readonly from: Spot;
  readonly to: Spot;
  /** A unit vector. */
  readonly alongX: number;
  readonly alongY: number;
  /** It is 0 for a line that is seen end on. */
  readonly length: number;
  start: Cap | "join";
  end: Cap | "join";
}

/** The spot at a distance along a leg, kept between its ends. Colour changes evenly in the world, not on screen. */
export function spotAt({ from, to, length }: Leg, distance: number): Spot {
  if (distance <= 0 || length === 0) return from;
  if (distance >= length) return to;
  const share = distance / length;
  const overW = from.overW + share * (to.overW - from.overW);
  return {
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    depth: from.depth + share * (to.depth - from.depth),
    overW,
    color: mixColors(from.color, to.color, share * to.overW / overW),
  };
}

/** The legs of `count` segments from `first` on. `colorOf` takes the index of a segment's end. */
export function legsOf(
  projector: Projector,
  segments: readonly number[],
  { first, count, closed }: { first: number; count: number; closed: boolean },
  colorOf: (end: number) => Rgba,
  cap: Cap,
  shortest: number = SQUARE_BELOW,
): Leg[] {
  const legs: Leg[] = [];
  /** Where the line has got to, and the first leg since it came into view. */
  let pen: Spot | undefined, since = 0;
  /** The ends of what has been too short to draw, since it came into view. */
  let short: Spot[] = [];
  const finish = () => {
    if (legs.length > since) legs[legs.length - 1].end = cap;
    else if (pen) legs.push(dotOf(short, cap));
    [pen, since, short] = [undefined, legs.length, []];
  };
  const spotOf = (index: number, end: number, share: number): Spot => ({
    x: projector.columns[end],
    y: projector.rows[end],
    depth: projector.depths[end],
    overW: 1 / projector.ws[end],
    color: mixColors(colorOf(2 * index), colorOf(2 * index + 1), share),
  });
  let startsInView = false;
  for (let index = first; index < first + count; index++) {
    if (projector.project(segments, index * NUMBERS_PER_SEGMENT, 2) === 0) continue;
    const shares = projector.keptShares(segments, index * NUMBERS_PER_SEGMENT);
    const start = spotOf(index, 0, shares[0]), to = spotOf(index, 1, shares[1]);
    if (index === first) startsInView = shares[0] === 0;
    pen ??= start;
    const from = { ...start, x: pen.x, y: pen.y };
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length >= shortest) {
      const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
      legs.push({ from, to, alongX, alongY, length, start: legs.length > since ? "join" : cap, end: "join" });
      pen = to;
    } else if (legs.length === since) short.push(start, to);
    if (shares[1] < 1) finish();
  }
  if (closed && startsInView && legs.length > since && legs[0].length > 0) legs[0].start = "join";
  else finish();
  return legs;
}

/** A line that is seen end on. */
function dotOf(spots: readonly Spot[], cap: Cap): Leg {
  const { x, y } = spots[0];
  const from = { ...spots.reduce((a, b) => b.depth > a.depth ? b : a), x, y };
  const to = { ...spots.reduce((a, b) => b.depth < a.depth ? b : a), x, y };
  return { from, to, alongX: 1, alongY: 0, length: 0, start: cap, end: cap };
}

/** The dashes of a line's legs. `cut` is how a dash ends. */
export function dashed(
  legs: readonly Leg[],
  lengths: readonly number[],
  cut: Cap,
  { width, height, pixelRatio }: Projector["camera"],
  count: DashCount,
): Leg[] {
  const dashes: Leg[] = [];
  const [margin, on, off] = [DASH.margin, ...lengths].map((pixels) => pixels * pixelRatio);
  let travelled = 0;
  for (const leg of legs) {
    const [enterX, leaveX] = distancesWithin(leg.from.x, leg.alongX, -margin, width + margin);
    const [enterY, leaveY] = distancesWithin(leg.from.y, leg.alongY, -margin, height + margin);
    const enter = Math.max(0, enterX, enterY);
    // The diagonal keeps the count of dashes finite where rounding has ruined the ends.
    const span = Math.min(Math.min(leg.length, leaveX, leaveY) - enter, width + height + 4 * margin);
    if (!(span >= 0)) continue;
    count.add(span, on + off);
    if (leg.length === 0) dashes.push(leg);
    for (let begins = -(travelled % (on + off)); begins < span; begins += on + off) {
      const [from, to] = [enter + Math.max(0, begins), enter + Math.min(span, begins + on)];
      if (to - from <= DASH.shortest) continue;
      dashes.push({
        ...leg,
        from: spotAt(leg, from),
        to: spotAt(leg, to),
        length: to - from,
        start: from <= DASH.shortest ? leg.start : cut,
        end: to >= leg.length - DASH.shortest ? leg.end : cut,
      });
    }
    travelled += span;
  }
  dashes.forEach((dash, index) => {
    const before = dashes.at(index - 1)!;
    const meet = Math.hypot(before.to.x - dash.from.x, before.to.y - dash.from.y) <= SQUARE_BELOW;
    if (meet && before.end === "join" && dash.start === "join") return;
    if (before.end === "join") before.end = cut;
    if (dash.start === "join") dash.start = cut;
  });
  return dashes;
}
