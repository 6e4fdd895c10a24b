/** Follows a line across the screen, and gives the straight strokes that it draws: clipped, projected and dashed. */
import { mixColors, type Rgba } from "../../../base/math/color.ts";
import { NUMBERS_PER_SEGMENT } from "../../../format/shapes/geometry.ts";
import { DASH, SQUARE_BELOW } from "../../frame/look.ts";
import type { ClipPoint, Lens } from "../lens.ts";

/** A point of a line, on screen. */
export interface Stop {
  x: number;
  y: number;
  readonly depth: number;
  readonly overW: number;
  readonly color: Rgba;
}

/** A stroke's end is the line's own, or is cut by a gap between dashes, or meets the next stroke. */
export type Ending = "cap" | "gap" | "join";

export interface PenStroke {
  readonly a: Stop;
  readonly b: Stop;
  readonly length: number;
  /** Its direction, as a unit vector. */
  readonly dx: number;
  readonly dy: number;
  start: Ending;
  end: Ending;
}

function lerp(a: number, b: number, share: number): number {
  return a + share * (b - a);
}

function stopOf(lens: Lens, point: ClipPoint, color: Rgba): Stop {
  const { x, y, z, w } = lens.inPixels(point);
  return { x: x / w, y: y / w, depth: z / w, overW: 1 / w, color };
}

/** Draws the lines of one item. */
export class Pen {
  #strokes: PenStroke[] = [];
  /** Where the last stroke ended, or the line came into view. Absent while the line is out of view. */
  #at: Stop | undefined;
  /** The nearest point since the line came into view, while it has been too short to draw. */
  #dot: Stop | undefined;

  /** `colorOf` takes the index of a segment's end. */
  constructor(readonly lens: Lens, readonly segments: readonly number[], readonly colorOf: (end: number) => Rgba) {}

  strokesOf(first: number, count: number, closed: boolean): PenStroke[] {
    const { lens, segments } = this;
    const strokes = this.#strokes = [] as PenStroke[];
    let a = lens.point(segments, first * NUMBERS_PER_SEGMENT), aOutside = lens.outside(a);
    const loops = closed && aOutside === 0;
    for (let index = first; index < first + count; index++) {
      const b = lens.point(segments, index * NUMBERS_PER_SEGMENT + 3), bOutside = lens.outside(b);
      const aColor = this.colorOf(2 * index), bColor = this.colorOf(2 * index + 1);
      if ((aOutside | bOutside) === 0) this.#draw(stopOf(lens, a, aColor), stopOf(lens, b, bColor));
      else if ((aOutside & bOutside) === 0) {
        const [from, to] = lens.clip([{ point: a, values: aColor }, { point: b, values: bColor }]);
        if (from?.point.w > 0 && to.point.w > 0) {
          this.#draw(stopOf(lens, from.point, from.values as Rgba), stopOf(lens, to.point, to.values as Rgba));
        }
      }
      if (bOutside !== 0) this.#lift();
      a = b;
      aOutside = bOutside;
    }
    if (loops && this.#at && !this.#dot && strokes[0].length > 0) {
      strokes[0].start = "join";
      this.#at = undefined;
    } else this.#lift();
    return strokes;
  }

  #draw(a: Stop, b: Stop): void {
    if (!this.#at) this.#at = this.#dot = a;
    a.x = this.#at.x;
    a.y = this.#at.y;
    const length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
    if (length >= SQUARE_BELOW) {
      const start = this.#dot ? "cap" : "join";
      this.#strokes.push({ a, b, length, dx: (b.x - a.x) / length, dy: (b.y - a.y) / length, start, end: "join" });
      this.#at = b;
      this.#dot = undefined;
    } else if (this.#dot && b.depth > this.#dot.depth) this.#dot = { ...b, x: a.x, y: a.y };
  }

  #lift(): void {
    const dot = this.#dot;
    if (dot) this.#strokes.push({ a: dot, b: dot, length: 0, dx: 1, dy: 0, start: "cap", end: "cap" });
    else if (this.#at) this.#strokes[this.#strokes.length - 1].end = "cap";
    this.#at = this.#dot = undefined;
  }
}

function stopAlong({ a, b, length }: PenStroke, distance: number): Stop {
  const share = distance / length, overW = lerp(a.overW, b.overW, share);
  const color = mixColors(a.color, b.color, share * b.overW / overW);
  return { x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share), depth: lerp(a.depth, b.depth, share), overW, color };
}

/** The parts of a line's strokes that are in a dash. */
export function dashesOf(strokes: readonly PenStroke[], on: number, off: number): PenStroke[] {
  const dashes: PenStroke[] = [];
  let phase = 0, last = -1;
  strokes.forEach((stroke, index) => {
    const { length, dx, dy } = stroke;
    if (length === 0) dashes.push(stroke);
    for (let dash = -phase; dash < length - DASH.shortest; dash += on + off) {
      const from = Math.max(dash, 0), to = Math.min(dash + on, length);
      if (to - from <= DASH.shortest) continue;
      let start = from > DASH.shortest ? "gap" : stroke.start;
      const end = to < length - DASH.shortest ? "gap" : stroke.end;
      const before = dashes[dashes.length - 1];
      if (index > 0 && !(start === "join" && last === index - 1 && before.end === "join")) {
        if (start === "join") start = "gap";
        if (before?.end === "join") before.end = "gap";
      }
      dashes.push({ a: stopAlong(stroke, from), b: stopAlong(stroke, to), length: to - from, dx, dy, start, end });
      last = index;
    }
    phase = (phase + length) % (on + off);
  });
  const [head, tail] = [dashes[0], dashes[dashes.length - 1]];
  if (!(head?.start === "join" && tail.end === "join" && last === strokes.length - 1)) {
    if (head?.start === "join") head.start = "gap";
    if (tail?.end === "join") tail.end = "gap";
  }
  return dashes;
}
