/** Sorts the legs of one line into square tiles of the screen. Each tile that has any becomes a patch. */
import type { PatchList } from "./patch_list.ts";

/** In pixels. Smaller tiles shade fewer pixels and cost the CPU more. */
const TILE = 16;

export class Tiles {
  /** How many times a leg has been added to a tile. */
  listed = 0;
  readonly #columns: number;
  /** For each tile, the head of its list of legs, and the bounds of what they may cover in it. */
  readonly #heads: Int32Array;
  readonly #bounds: Float64Array;
  readonly #used: number[] = [];

  constructor(readonly width: number, readonly height: number) {
    this.#columns = Math.ceil(width / TILE);
    this.#heads = new Int32Array(this.#columns * Math.ceil(height / TILE));
    this.#bounds = new Float64Array(4 * this.#heads.length);
  }

  /** Adds the leg at `unit` to each tile that comes within `reach` of the line from (`x`, `y`) by (`dx`, `dy`). */
  add(list: PatchList, unit: number, x: number, y: number, dx: number, dy: number, reach: number): void {
    const top = Math.max(0, Math.min(y, y + dy) - reach), bottom = Math.min(this.height, Math.max(y, y + dy) + reach);
    for (let row = Math.floor(top / TILE); row * TILE < bottom; row++) {
      const rowTop = Math.max(top, row * TILE), rowBottom = Math.min(bottom, (row + 1) * TILE);
      const first = dy === 0 ? x : x + dx * Math.min(1, Math.max(0, (rowTop - reach - y) / dy));
      const last = dy === 0 ? x + dx : x + dx * Math.min(1, Math.max(0, (rowBottom + reach - y) / dy));
      const left = Math.max(0, Math.min(first, last) - reach);
      const right = Math.min(this.width, Math.max(first, last) + reach);
      for (let column = Math.floor(left / TILE); column * TILE < right && left < right; column++) {
        const tile = row * this.#columns + column;
        this.#enclose(tile, Math.max(left, column * TILE), rowTop, Math.min(right, (column + 1) * TILE), rowBottom);
        this.#heads[tile] = list.add(unit, this.#heads[tile], 0, 0);
        this.listed++;
      }
    }
  }

  /** Ends the line, and adds its patches. */
  flush(list: PatchList): void {
    const bounds = this.#bounds;
    for (let tile = this.#used.pop(); tile !== undefined; tile = this.#used.pop()) {
      list.addPatch(
        bounds[4 * tile],
        bounds[4 * tile + 1],
        bounds[4 * tile + 2],
        bounds[4 * tile + 3],
        this.#heads[tile],
      );
      this.#heads[tile] = 0;
    }
  }

  #enclose(tile: number, left: number, top: number, right: number, bottom: number): void {
    const bounds = this.#bounds, at = 4 * tile, isNew = this.#heads[tile] === 0;
    if (isNew) this.#used.push(tile);
    if (isNew || left < bounds[at]) bounds[at] = left;
    if (isNew || top < bounds[at + 1]) bounds[at + 1] = top;
    if (isNew || right > bounds[at + 2]) bounds[at + 2] = right;
    if (isNew || bottom > bounds[at + 3]) bounds[at + 3] = bottom;
  }
}
