import { DEPTH_MODES } from "../../format/values.ts";
import type { Sprite } from "../../format/shapes/sprite.ts";
import { type Part, PARTS } from "../frame/look.ts";
import type { Sheet } from "../pictures/sheet.ts";
import { PAGE, rowUnit, UNITS_OF_PART, WORDS_PER_UNIT } from "./layout.ts";
import { PageMemory } from "./page_memory.ts";
import type { PatchList } from "./patches/patch_list.ts";
import { measure, WRITE_PART } from "./primitives.ts";
import { NUMBERS_PER_SPHERE, type PackContext, writeRow } from "./rows.ts";
import type { Slot } from "./slot.ts";
import type { DepthMode } from "../../format/types.ts";

/** 32 MiB. Widened, a page's segments take three times that, and WebGPU promises a shader only 128 MiB of a buffer. */
const MAX_PAGE_UNITS = 1 << 21;
/** The header, and the gaps that start each part at a multiple of its primitives' size. */
const OVERHEAD_UNITS = PAGE.rows + PARTS.length * Math.max(...Object.values(UNITS_OF_PART));

export type PictureClass = "figure" | "glyph" | "image" | "planeGlyph" | "planeImage";

export function isInPlane(shows: PictureClass | undefined): shows is "planeGlyph" | "planeImage" {
  return shows === "planeGlyph" || shows === "planeImage";
}

function classOf({ picture: { kind }, plane }: Sprite): PictureClass {
  if (kind === "figure") return kind;
  if (kind === "image") return plane ? "planeImage" : kind;
  return plane ? "planeGlyph" : "glyph";
}

/** Consecutive primitives of a page that one draw call can take. */
export interface Run {
  readonly page: Page;
  readonly bucket: DepthMode;
  readonly part: Part;
  readonly onSurface: boolean;
  /** Where a run of sprites has its pictures. */
  readonly sheet?: Sheet;
  /** What a run of sprites shows. Each kind has its own shader, as a software driver runs every branch of one. */
  readonly shows?: PictureClass;
  /** In a page's own list, it stands for the patches of this slot, and has no primitives. */
  readonly patched?: Slot;
  /** It is a range of these patches, and not of the page's primitives. */
  readonly patches?: PatchList;
  readonly first: number;
  count: number;
}

/** Whether one draw call could go on from `last` to the primitives of `run` from `first` on. */
export function continues(last: Run, run: Run, first: number): boolean {
  return last.first + last.count === first && (last.patches ?? last.page) === (run.patches ?? run.page) &&
    !last.patched && last.part === run.part &&
    last.bucket === run.bucket && last.onSurface === run.onSurface && last.sheet === run.sheet &&
    last.shows === run.shows;
}

/** The rows and primitives of some consecutive items. */
export class Page extends PageMemory {
  slots: readonly Slot[] = [];
  /** By part, then bucket, then drawing order. */
  runs: Run[] = [];

  pack(slots: readonly Slot[], context: PackContext, isProjected: boolean): void {
    this.#reserve(slots);
    this.slots = slots;
    this.runs = [];
    this.blends.fill =
      this.blends.edge =
      this.shapesSegments =
      this.hasRoundCaps =
        false;
    this.isProjected = isProjected;
    slots.forEach((slot, index) => {
      slot.page = this;
      slot.index = index;
      // A projected depth may be tiny, and rebasing it would round it away.
      if (!isProjected) measure(slot);
      writeRow(slot, context);
    });
    const byBucket = DEPTH_MODES.flatMap((bucket) => slots.filter((slot) => slot.bucket === bucket));
    let unit = rowUnit(slots.length);
    for (const part of PARTS) {
      const first = Math.ceil(unit / UNITS_OF_PART[part]);
      const end = byBucket.reduce((next, slot) => this.#packPart(slot, part, next, context), first);
      if (part === "edge") this.segments = { first, count: end - first };
      unit = end * UNITS_OF_PART[part];
    }
    this.ints.set([this.segments.first, this.segments.count], PAGE.segments * WORDS_PER_UNIT);
    for (const slot of slots) slot.releaseGeometry();
    this.markChanged(0, unit * WORDS_PER_UNIT);
  }

  #reserve(slots: readonly Slot[]): void {
    const units = slots.reduce((sum, slot) => sum + slot.units, OVERHEAD_UNITS);
    if (units * WORDS_PER_UNIT > this.floats.length) {
      const grown = Math.min(MAX_PAGE_UNITS * WORDS_PER_UNIT, 2 * this.floats.length);
      this.floats = new Float32Array(Math.max(units * WORDS_PER_UNIT, grown));
      this.ints = new Int32Array(this.floats.buffer);
    }
    const numbers = slots.length * NUMBERS_PER_SPHERE;
    if (numbers > this.spheres.length) this.spheres = new Float64Array(Math.max(numbers, 2 * this.spheres.length));
  }

  #packPart(slot: Slot, part: Part, first: number, { pictures }: PackContext): number {
    const count = slot.count[part];
    slot.first[part] = first;
    if (slot.whole && slot.isPatched[part]) {
      const { bucket, onSurface } = slot;
      this.runs.push({ page: this, bucket, part, onSurface, patched: slot, first, count });
    }
    if (count === 0) return first;
    WRITE_PART[part](slot, pictures);
    if (part !== "sprite") this.#addRun(slot, part, first, count);
    else {
      slot.geometry.sprites.forEach((sprite, index) => {
        this.#addRun(slot, part, first + index, 1, pictures.regionOf(sprite.picture).sheet, classOf(sprite));
      });
    }
    return first + count;
  }

  #addRun(slot: Slot, part: Part, first: number, count: number, sheet?: Sheet, shows?: PictureClass): void {
    const { bucket } = slot;
    const onSurface = slot.onSurface && (part !== "sprite" || isInPlane(shows));
    const run = { page: this, bucket, part, onSurface, sheet, shows, first, count };
    const last = this.runs[this.runs.length - 1];
    if (last && continues(last, run, first)) last.count += count;
    else this.runs.push(run);
  }
}

/** Packs slots, and the slices that follow each, into as few pages as hold them. It takes from `spare` first. */
export function packPages(slots: readonly Slot[], spare: Page[], context: PackContext, isProjected = false): Page[] {
  const groups: Slot[][] = [];
  let room = 0;
  for (const first of slots) {
    for (let slot: Slot | undefined = first; slot; slot = slot.next) {
      if (slot.units > room) {
        groups.push([]);
        room = MAX_PAGE_UNITS - OVERHEAD_UNITS;
      }
      groups[groups.length - 1].push(slot);
      room -= slot.units;
    }
  }
  return groups.map((group) => {
    const page = spare.shift() ?? new Page();
    page.pack(group, context, isProjected);
    return page;
  });
}

/** Rewrites the rows of an item that {@linkcode Slot.fits} its slot. */
export function refill(first: Slot, item: Slot["item"], context: PackContext): void {
  for (let slot: Slot | undefined = first; slot; slot = slot.next) {
    slot.item = item;
    writeRow(slot, context);
  }
}
