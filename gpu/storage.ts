import type { Page } from "../core/render/draw/page.ts";
import type { Sheet } from "../core/render/pictures/sheet.ts";
import { CORNER_BYTES_PER_SEGMENT } from "./corners.ts";
import type { Pipelines } from "./pipelines.ts";
import type { Pool } from "./pool.ts";

const WORD_BYTES = 4;

/** A buffer, and the bind group that gives it to a shader. */
interface Bound {
  readonly buffer: GPUBuffer;
  readonly group: GPUBindGroup;
  /** The words that are out of date. */
  from: number;
  to: number;
  destroy(): void;
}

/** The GPU's copies of the draw list's pages, of sprites' sheets and of each view's own data. Only changes are uploaded. */
export class Storage {
  constructor(readonly pipelines: Pipelines, readonly pool: Pool) {}

  /** Keyed by the memory that it copies: a page that grows gets new memory, and so a new buffer. */
  page(page: Page): GPUBindGroup {
    const { floats } = page;
    const changes = page.takeChanges();
    const copies = this.pool.under<Bound>(floats.buffer);
    for (const copy of changes ? copies : []) {
      copy.from = Math.min(copy.from, changes![0]);
      copy.to = Math.max(copy.to, changes![1]);
    }
    const suits = copies.some(isCurrent) ? isCurrent : this.pool.isWritable;
    const copy = this.pool.take<Bound>(floats.buffer, suits, () => this.#create("page", floats.byteLength, "storage"));
    this.#write(copy, floats, copy.from, copy.to);
    [copy.from, copy.to] = [Infinity, 0];
    return copy.group;
  }

  /** A sheet is only added to, so one copy serves every view. */
  sheet({ floats, length }: Sheet): GPUBindGroup {
    const copy = this.pool.only(floats.buffer, () => this.#create("sheet", floats.byteLength, "storage"));
    this.#write(copy, floats, copy.from, length);
    copy.from = length;
    return copy.group;
  }

  /** Data that only the view now being encoded reads. */
  once(label: string, layout: "view" | "storage", words: Float32Array): GPUBindGroup {
    const size = 2 ** Math.ceil(Math.log2(words.byteLength));
    const copy = this.pool.take(`${label} ${size}`, this.pool.isWritable, () => this.#create(label, size, layout));
    this.#write(copy, words, 0, words.length);
    return copy.group;
  }

  /** Where a page's widened segments go. Commands write it, so one serves every view. */
  corners(page: Page): Bound {
    // One more, since the last corners are also read at `SHAPE_OFFSETS`.
    const size = (page.segments.count + 1) * CORNER_BYTES_PER_SEGMENT;
    // A buffer that has had to grow will probably have to again.
    const headroom = this.pool.under(page).length > 0 ? 4 * Math.floor(size / 16) : 0;
    const make = () => this.#create("corners", size + headroom, "output");
    return this.pool.take<Bound>(page, ({ buffer }) => buffer.size >= size, make);
  }

  #write({ buffer }: Bound, words: Float32Array, from: number, to: number): void {
    // An empty write ends the process in Deno.
    if (from >= to) return;
    this.pipelines.device.queue.writeBuffer(buffer, from * WORD_BYTES, words.subarray(from, to) as BufferSource);
  }

  #create(label: string, size: number, layout: "view" | "storage" | "output"): Bound {
    const { UNIFORM, STORAGE, VERTEX, COPY_DST } = GPUBufferUsage;
    const usage = { view: UNIFORM | COPY_DST, storage: STORAGE | COPY_DST, output: STORAGE | VERTEX }[layout];
    const buffer = this.pipelines.device.createBuffer({ label, size, usage });
    const group = this.pipelines.bindGroup(layout, label, { buffer });
    return { buffer, group, from: 0, to: size / WORD_BYTES, destroy: () => buffer.destroy() };
  }
}

function isCurrent({ from, to }: Bound): boolean {
  return from >= to;
}
