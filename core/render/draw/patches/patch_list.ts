/**
 * Patches: what one view needs of polylines, dashes, widths in blocks, and smooth or coloured faces.
 *
 * Joins, dashes and seams all depend on the camera, so these are projected in f64 for each view, and not kept in pages.
 * A patch is a rectangle of whole pixels that points to a face, or to a list of the legs of one line that cross it. The
 * patches of a line do not overlap, so it blends once. A stencil was turned down, as the depth texture is the host's.
 */
import { grown } from "../../../base/grown.ts";
import type { Camera } from "../../../base/math/camera.ts";
import type { Rgba } from "../../../base/math/color.ts";
import { WORDS_PER_UNIT } from "../layout.ts";

/** A straight part of a line, in units of four words. Lengths are in pixels. */
export const LEG = {
  /** Where it starts, and its direction. */
  place: 0,
  /** Its length, half its width at each end, and the `END` of its start plus 4 × that of its end. */
  size: 1,
  /** Its depth at each end, and 1/w at each. */
  depth: 2,
  /** The direction of the leg before; how far a miter's tip is past a round join; how far short of one a bevel is. */
  join: 3,
  /** One unit for each end. */
  colors: 4,
  units: 6,
} as const;

/** A face. A plane is three numbers a, b, c, for a·x + b·y + c. */
export const PATCH_FACE = {
  /** The point that its depth and weights are measured from, then its farthest and nearest depth. */
  origin: 0,
  /** The plane of its depth, and its count of edges. */
  depth: 1,
  /** Its colour. A negative alpha says that three planes of weights and three colours follow its edges. */
  color: 2,
  /** For each edge, the plane of the distance inside it, and 1 if it is smooth. */
  edges: 3,
} as const;

/** Past this, a new list is started. WebGPU promises a shader 128 MiB of a buffer. */
const FULL_UNITS = 1 << 21;
const UNITS_PER_PATCH = 4;

export interface PatchTarget {
  readonly camera: Camera;
  /** The list to write to. It changes when `makeRoom` is called. */
  readonly list: PatchList;
  makeRoom(): void;
}

/** A block of memory that is filled anew for each view: legs and faces, and then four corners for each patch. */
export class PatchList {
  floats: Float32Array<ArrayBuffer> = new Float32Array(1024);
  /** The index, as a quad, of the first patch. It is known once the list is finished. */
  firstQuad = 0;
  #words = 0;
  /** Five numbers a patch. */
  readonly #patches: number[] = [];
  count = 0;

  get isFull(): boolean {
    return this.#words / WORDS_PER_UNIT + UNITS_PER_PATCH * this.count > FULL_UNITS;
  }

  get words(): Float32Array {
    return this.floats.subarray(0, this.#words);
  }

  clear(): void {
    this.#words = this.count = 0;
    // So that 0 can end a list.
    this.add(0, 0, 0, 0);
  }

  /** Adds a unit, and gives its index. Indices are stored as floats, which hold them exactly. */
  add(x: number, y: number, z: number, w: number): number {
    const at = this.#words;
    if (at === this.floats.length) this.floats = grown(this.floats, 2 * at);
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    floats[at + 3] = w;
    this.#words = at + WORDS_PER_UNIT;
    return at / WORDS_PER_UNIT;
  }

  addColor(color: Rgba): void {
    this.add(color[0], color[1], color[2], color[3]);
  }

  /** Adds a patch over the pixels that a rectangle touches. It draws what is at `unit`. */
  addPatch(left: number, top: number, right: number, bottom: number, unit: number): void {
    const patches = this.#patches, at = 5 * this.count++;
    patches[at] = Math.floor(left);
    patches[at + 1] = Math.floor(top);
    patches[at + 2] = Math.ceil(right);
    patches[at + 3] = Math.ceil(bottom);
    patches[at + 4] = unit;
  }

  finish(): void {
    while (this.#words % (UNITS_PER_PATCH * WORDS_PER_UNIT) !== 0) this.add(0, 0, 0, 0);
    this.firstQuad = this.#words / WORDS_PER_UNIT / UNITS_PER_PATCH;
    const patches = this.#patches;
    for (let at = 0; at < 5 * this.count; at += 5) {
      this.add(patches[at], patches[at + 1], patches[at + 4], 0);
      this.add(patches[at + 2], patches[at + 1], patches[at + 4], 0);
      this.add(patches[at + 2], patches[at + 3], patches[at + 4], 0);
      this.add(patches[at], patches[at + 3], patches[at + 4], 0);
    }
  }
}
