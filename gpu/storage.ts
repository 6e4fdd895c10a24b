import type { Page } from "../core/render/draw/page.ts";
import type { Sheet } from "../core/render/pictures/sheet.ts";
import { CORNER_BYTES_PER_SEGMENT } from "./corners.ts";
import type { Pipelines } from "./pipelines.ts";

const WORD_BYTES = 4;

/** A buffer, and the bind group that gives it to a shader. */
export interface Bound {
  readonly buffer: GPUBuffer;
  readonly group: GPUBindGroup;
}

interface Copy extends Bound {
  /** How much of a sheet has been uploaded. */
  sheetWords: number;
  corners?: Bound;
}

/** The GPU's copies of the draw list's pages and of sprites' sheets. Only what changed is uploaded. */
export class Storage {
  // Keyed by the memory that they copy: a page or a sheet that grows gets new memory, and so a new buffer.
  #copies = new Map<ArrayBuffer, Copy>();
  /** Those of the last frame that this one has not used yet. */
  #unused = new Map<ArrayBuffer, Copy>();

  constructor(readonly pipelines: Pipelines) {}

  page(page: Page): Copy {
    const changes = page.takeChanges();
    return this.#copyOf(page.floats, "page", () => changes ?? [0, 0]);
  }

  sheet(sheet: Sheet): Bound {
    const copy = this.#copyOf(sheet.floats, "sheet", ({ sheetWords }) => [sheetWords, sheet.length]);
    copy.sheetWords = sheet.length;
    return copy;
  }

  /** Where a page's widened segments go. */
  corners(page: Page): Bound {
    const copy = this.page(page);
    const size = page.segments.count * CORNER_BYTES_PER_SEGMENT;
    if (copy.corners && copy.corners.buffer.size >= size) return copy.corners;
    // A buffer that has had to grow will probably have to again.
    const headroom = copy.corners ? 4 * Math.floor(size / 16) : 0;
    copy.corners?.buffer.destroy();
    return copy.corners = this.#create("corners", size + headroom, GPUBufferUsage.VERTEX, "output");
  }

  /** Frees what the frame just submitted did not use. Deno frees a buffer only when told to. */
  endFrame(): void {
    for (const { buffer, corners } of this.#unused.values()) {
      buffer.destroy();
      corners?.buffer.destroy();
    }
    this.#unused = this.#copies;
    this.#copies = new Map();
  }

  destroy(): void {
    this.endFrame();
    this.endFrame();
  }

  #copyOf(words: Float32Array<ArrayBuffer>, label: string, changes: (copy: Copy) => [number, number]): Copy {
    const old = this.#copies.get(words.buffer) ?? this.#unused.get(words.buffer);
    const copy = old ?? { ...this.#create(label, words.byteLength, GPUBufferUsage.COPY_DST, "storage"), sheetWords: 0 };
    const [from, to] = old ? changes(old) : [0, words.length];
    // An empty write ends the process in Deno.
    if (from < to) this.pipelines.device.queue.writeBuffer(copy.buffer, from * WORD_BYTES, words.subarray(from, to));
    this.#unused.delete(words.buffer);
    this.#copies.set(words.buffer, copy);
    return copy;
  }

  #create(label: string, size: number, usage: number, layout: "storage" | "output"): Bound {
    const buffer = this.pipelines.device.createBuffer({ label, size, usage: usage | GPUBufferUsage.STORAGE });
    return { buffer, group: this.pipelines.bindGroup(layout, label, { buffer }) };
  }
}
