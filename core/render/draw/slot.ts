import type { Part } from "../frame/look.ts";
import { depthModeOf, type Drawable, isFilled, isOnSurface, type Look } from "../../state/scene/drawable.ts";
import { hasSimpleLines, type LineTraits, lineTraitsOf } from "../frame/lines.ts";
import { Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import { packedGeometry } from "../../format/shapes/packed.ts";
import { lower } from "../../format/shapes/table.ts";
import { withLabelsSet } from "../pictures/text/layout.ts";
import { ROW, UNITS_OF_PART } from "./layout.ts";
import type { PageMemory } from "./page_memory.ts";
import type { DepthMode } from "../../format/types.ts";

/** So that a slot fits in a page whatever it holds. */
const MAX_PRIMITIVES_OF_A_PART = 1 << 17;

/** An item's place in a page. An item too large for one page has several, each with a slice of its geometry. */
export class Slot {
  readonly shape: Drawable["shape"];
  readonly bucket: DepthMode;
  readonly filled: boolean;
  readonly onSurface: boolean;
  /** The parts that are drawn as patches, for each view. The page holds none of their primitives. */
  readonly isPatched: Record<Part, boolean>;
  /** All of the item's geometry, if any part is patched. Only its first slot has it. */
  whole: Geometry | undefined;
  readonly count: Record<Part, number>;
  /** The index in the page of the slot's first primitive of each part. */
  readonly first: Record<Part, number> = { fill: 0, edge: 0, sprite: 0 };
  /** The middle of its bounds, which its points are stored relative to, and half their size; in the item's space. */
  readonly bounds: number[] = [0, 0, 0, 0, 0, 0];
  /** The style that its row was written from. */
  style: Drawable["style"];
  page!: PageMemory;
  index = 0;
  /** The item's next slice. */
  next: Slot | undefined;
  #geometry: Geometry | undefined;
  readonly #isSlice: boolean;
  readonly #lines: LineTraits;

  /** A slice is given the slot that it was cut `from`. */
  constructor(public item: Drawable, readonly look: Look, slice?: Geometry, from?: Slot) {
    this.shape = item.shape;
    this.bucket = depthModeOf(item);
    this.filled = isFilled(item.shape, item.style);
    this.onSurface = isOnSurface(item);
    this.#isSlice = slice !== undefined;
    this.#geometry = slice;
    const { geometry } = this;
    this.#lines = from ? from.#lines : lineTraitsOf(geometry);
    const { fill, edge } = this.isPatched = from?.isPatched ?? {
      fill: this.filled && (look.isSmooth || geometry.faceColors.length > 0),
      edge: this.#patchesLines(item),
      sprite: false,
    };
    if (!from && (fill || edge)) this.whole = geometry;
    this.count = {
      fill: this.filled && !fill ? geometry.faces.length / NUMBERS_PER_FACE : 0,
      edge: edge ? 0 : geometry.segments.length / NUMBERS_PER_SEGMENT,
      sprite: geometry.sprites.length,
    };
  }

  /** Lowered again when needed: few slots ever come near enough to the camera to want their f64 points. */
  get geometry(): Geometry {
    return this.#geometry ??= packedGeometry(this.shape) ?? withLabelsSet(lower(this.shape, this.filled));
  }

  get units(): number {
    const { fill, edge, sprite } = this.count;
    return ROW.units + fill * UNITS_OF_PART.fill + edge * UNITS_OF_PART.edge + sprite * UNITS_OF_PART.sprite;
  }

  releaseGeometry(): void {
    if (!this.#isSlice && !this.whole) this.#geometry = undefined;
  }

  /** Whether the item can take this slot by a change of its row alone. */
  fits(item: Drawable): boolean {
    return item.shape === this.shape && depthModeOf(item) === this.bucket &&
      isFilled(item.shape, item.style) === this.filled && isOnSurface(item) === this.onSurface &&
      this.#patchesLines(item) === this.isPatched.edge;
  }

  #patchesLines(item: Drawable): boolean {
    return !hasSimpleLines(this.#lines, item, this.look);
  }
}

/** Lowers an item into its first slot, from which any others follow. */
export function slotOf(item: Drawable, look: Look): Slot {
  const whole = new Slot(item, look);
  const most = Math.max(whole.count.fill, whole.count.edge, whole.count.sprite);
  if (most <= MAX_PRIMITIVES_OF_A_PART) return whole;
  const { geometry } = whole;
  const slices: Slot[] = [];
  for (let from = 0, to = MAX_PRIMITIVES_OF_A_PART; from < most; from = to, to += MAX_PRIMITIVES_OF_A_PART) {
    const slice = new Geometry(
      geometry.segments.slice(from * NUMBERS_PER_SEGMENT, to * NUMBERS_PER_SEGMENT),
      geometry.faces.slice(from * NUMBERS_PER_FACE, to * NUMBERS_PER_FACE),
      geometry.sprites.slice(from, to),
    );
    slices.push(new Slot(item, look, slice, whole));
  }
  slices.forEach((slot, index) => slot.next = slices[index + 1]);
  slices[0].whole = whole.whole;
  return slices[0];
}
