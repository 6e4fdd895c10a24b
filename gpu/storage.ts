import type { Page } from "../core/draw/page.ts";
import type { Sheet } from "../core/pictures/sheet.ts";
import type { Pipelines } from "./pipelines.ts";

const WORD_BYTES = 4;

interface Copy {
  readonly buffer: GPUBuffer;
  readonly group: GPUBindGroup;
  /** The memory that it copies. A page or a sheet that grows gets new memory, and so a new buffer. */
  readonly memory: ArrayBuffer;
  sheetWords: number;
}

/** The GPU's copies of the draw list's pages and of sprites' sheets. Only what changed is uploaded. */
export class Storage {
  #copies = new Map<Page | Sheet, Copy>();
  /** Those of the last frame that this one has not used yet. */
  #unused = new Map<Page | Sheet, Copy>();

  constructor(readonly pipelines: Pipelines) {}

  page(page: Page): GPUBindGroup {
    return (this.#copies.get(page) ?? this.#sync(page, "page", () => page.takeChanges())).group;
  }

  sheet(sheet: Sheet): GPUBindGroup {
    const copy = this.#copies.get(sheet) ?? this.#sync(sheet, "sheet", ({ sheetWords }) => [sheetWords, sheet.length]);
    copy.sheetWords = sheet.length;
    return copy.group;
  }

  /** Frees what the frame just submitted did not use. Deno frees a buffer only when told to. */
  endFrame(): void {
    for (const { buffer } of this.#unused.values()) buffer.destroy();
    this.#unused = this.#copies;
    this.#copies = new Map();
  }

  destroy(): void {
    this.endFrame();
    this.endFrame();
  }

  #sync(source: Page | Sheet, label: string, changes: (copy: Copy) => [number, number] | undefined): Copy {
    const { device } = this.pipelines;
    const memory = source.floats.buffer;
    let copy = this.#unused.get(source);
    const isNew = copy?.memory !== memory;
    if (!copy || isNew) {
      const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
      const buffer = device.createBuffer({ label, size: memory.byteLength, usage });
      copy = { buffer, group: this.pipelines.bindGroup("storage", label, { buffer }), memory, sheetWords: 0 };
    } else this.#unused.delete(source);
    const changed = changes(copy);
    const [from, to] = isNew ? [0, source.floats.length] : changed ?? [0, 0];
    // An empty write ends the process in Deno.
    if (from < to) device.queue.writeBuffer(copy.buffer, from * WORD_BYTES, source.floats.subarray(from, to));
    this.#copies.set(source, copy);
    return copy;
  }
}
