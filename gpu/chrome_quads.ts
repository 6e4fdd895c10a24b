/**
 * Chrome as quads for the shader. A primitive may reach 10³⁸ px off screen, so each is described from a point on the
 * screen, in f64, and f32 then holds only what is small wherever it matters.
 */
import type { ChromeShape } from "../core/render/frame/frame.ts";

/** One quad, in units of four words. */
export const CHROME = {
  /** Two units: four corners, in pixels. */
  corners: 0,
  color: 2,
  /** A point on the screen that pixels are counted from, the reversed depth, and 1 for a circle. */
  base: 3,
  /** Two units. See `#band` and `#circle`. */
  form: 4,
  units: 6,
} as const;

/** Half of the ramp at an edge. */
const RAMP = 0.5;
/** So that a quad covers every sample of each pixel that it colours. */
const PADDING = 1;

type Pair = readonly [number, number];

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export class ChromeQuads {
  readonly words: number[] = [];
  /** No pixel is this far from a point on the screen. */
  readonly #far: number;

  constructor(readonly width: number, readonly height: number) {
    this.#far = Math.hypot(width, height) + 2 * PADDING;
  }

  add(shape: ChromeShape): void {
    const { primitive, depth = 1 } = shape;
    // Past the far plane, even an empty scene hides it.
    if (depth < 0) return;
    if (primitive.kind === "circle") return this.#circle(shape, primitive.center, primitive.radius + RAMP);
    const reach = primitive.width / 2 + RAMP;
    if (primitive.kind === "line") this.#line(shape, primitive.from, primitive.to, reach);
    else this.#diamond(shape, primitive.center, primitive.radius, reach);
  }

  #line(shape: ChromeShape, a: Pair, b: Pair, reach: number): void {
    const [from, to] = Math.hypot(...a) <= Math.hypot(...b) ? [a, b] : [b, a];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length === 0) return;
    const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const base = this.#onScreen(from);
    const [dx, dy] = [from[0] - base[0], from[1] - base[1]];
    const start = dx * x + dy * y;
    this.#band(shape, base, [x, y], dy * x - dx * y, reach, [start - RAMP, start + length + RAMP], [0, 0]);
  }

  /** Each side keeps to its own quarter, so no pixel blends twice. One quad for all would be mostly empty. */
  #diamond(shape: ChromeShape, center: Pair, radius: number, reach: number): void {
    const base = this.#onScreen(center);
    const [dx, dy] = [center[0] - base[0], center[1] - base[1]];
    for (const quarter of [[1, 1], [-1, 1], [-1, -1], [1, -1]] as const) {
      const [right, down] = quarter;
      if (right * dx > 0 || down * dy > 0) continue;
      const [x, y] = [down * Math.SQRT1_2, -right * Math.SQRT1_2];
      const [middle, half] = [dx * x + dy * y, radius * Math.SQRT1_2 + reach + 1];
      const across = dy * x - dx * y + radius * Math.SQRT1_2;
      this.#band(shape, base, [x, y], across, reach, [middle - half, middle + half], quarter);
    }
  }

  /** A strip along `direction`, `across` from the base. Its coverage falls to 0 at `reach` from its middle, and at `ends`. */
  #band(
    shape: ChromeShape,
    base: Pair,
    direction: Pair,
    across: number,
    reach: number,
    ends: Pair,
    quarter: Pair,
  ): void {
    const far = this.#far;
    if (Math.abs(across) > far + reach) return;
    const [x, y] = direction;
    const [start, end] = [clamp(ends[0], -far, far), clamp(ends[1], -far, far)];
    const [left, right] = [across - reach - PADDING, across + reach + PADDING];
    const at = (along: number, side: number) => [base[0] + along * x - side * y, base[1] + along * y + side * x];
    const [first, last] = [start - PADDING, end + PADDING];
    const corners = [at(first, left), at(last, left), at(last, right), at(first, right)];
    this.#quad(shape, corners, base, [x, y, across, reach, start, end, ...quarter]);
  }

  /** The shader finds reach − distance as (reach² − distance²) ÷ (reach + distance), with both parts scaled to fit f32. */
  #circle(shape: ChromeShape, center: Pair, reach: number): void {
    const base = this.#onScreen(center);
    const [dx, dy] = [base[0] - center[0], base[1] - center[1]];
    const distance = Math.hypot(dx, dy);
    if (distance > reach) return;
    const [left, top] = this.#onScreen([center[0] - reach - PADDING, center[1] - reach - PADDING]);
    const [right, bottom] = this.#onScreen([center[0] + reach + PADDING, center[1] + reach + PADDING]);
    const inside = (reach - distance) * (1 + distance / reach);
    const corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    this.#quad(shape, corners, base, [dx / reach, dy / reach, 1 / reach, inside, 0, 0, 0, 0]);
  }

  #quad({ primitive, color, depth = 1 }: ChromeShape, corners: number[][], base: Pair, form: number[]): void {
    for (const [x, y] of corners) this.words.push(x, y);
    this.words.push(...color, ...base, depth, Number(primitive.kind === "circle"), ...form);
  }

  #onScreen([x, y]: Pair): Pair {
    return [clamp(x, 0, this.width), clamp(y, 0, this.height)];
  }
}
