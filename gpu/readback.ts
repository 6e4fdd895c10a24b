const TEXEL_BYTES = 4;
const ROW_ALIGNMENT = 256;

/** Reads textures back. Each read has a buffer to itself, because a wait costs about 11 ms but waits overlap. */
export class Readbacks {
  #free: GPUBuffer[] = [];
  #size = 0;
  /** Reads that have been asked for and are not done. */
  #reading = 0;
  /** Starts each of those that are held back. */
  readonly #held: (() => void)[] = [];
  #rangesAreCopies: boolean | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly device: GPUDevice) {}

  /** Records the copy. Call the function that it returns after submitting, for the texels without row padding. */
  record(encoder: GPUCommandEncoder, texture: GPUTexture, reuse?: ArrayBuffer): () => Promise<ArrayBuffer> {
    this.#release();
    const { width, height } = texture;
    const rowBytes = width * TEXEL_BYTES;
    const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const buffer = this.#take(bytesPerRow * height);
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, { width, height });
    return async () => {
      try {
        const mapped = this.#map(buffer);
        // Faulting fresh pages in takes longer than the copy, so it is done during the wait.
        const room = reuse?.byteLength === rowBytes * height ? reuse : new Uint8Array(rowBytes * height).fill(1).buffer;
        await mapped;
        const texels = this.#texelsOf(buffer, rowBytes, bytesPerRow, room);
        buffer.unmap();
        return texels;
      } finally {
        this.#reading--;
        if (buffer.size === this.#size) this.#free.push(buffer);
        else buffer.destroy();
      }
    };
  }

  /** Frees the idle buffers; each that is still being read goes when it is done. */
  destroy(): void {
    for (const buffer of this.#free) buffer.destroy();
    this.#free = [];
    this.#size = 0;
  }

  /**
   * Deno's `mapAsync` holds the thread until the GPU is idle. So while frames overlap, it is put off until the next is
   * about to be submitted, and the thread copies an earlier frame's pixels while this one is drawn.
   */
  #map(buffer: GPUBuffer): Promise<unknown> {
    if (this.#reading++ === 0) return buffer.mapAsync(GPUMapMode.READ);
    this.#timer ??= setTimeout(() => this.#release());
    return new Promise((resolve) => this.#held.push(() => resolve(buffer.mapAsync(GPUMapMode.READ))));
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const start of this.#held.splice(0)) start();
  }

  #texelsOf(buffer: GPUBuffer, rowBytes: number, bytesPerRow: number, room: ArrayBuffer): ArrayBuffer {
    const isPacked = bytesPerRow === rowBytes;
    // Freed first, so that a range which is a copy takes its pages.
    if (isPacked && this.#rangesAreCopies !== false && !room.detached) room.transfer?.(0);
    const range = buffer.getMappedRange();
    const padded = new Uint8Array(range);
    if (isPacked && (this.#rangesAreCopies ??= probeIsCopy(padded, buffer))) return range.transfer();
    const texels = room.detached ? new Uint8Array(buffer.size / bytesPerRow * rowBytes) : new Uint8Array(room);
    for (let from = 0, to = 0; to < texels.length; from += bytesPerRow, to += rowBytes) {
      texels.set(padded.subarray(from, from + rowBytes), to);
    }
    return texels.buffer;
  }

  #take(size: number): GPUBuffer {
    if (size !== this.#size) this.destroy();
    this.#size = size;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    return this.#free.pop() ?? this.device.createBuffer({ label: "readback", size, usage });
  }
}

/**
 * Deno gives a mapped range as a copy, which we can keep. Elsewhere it is the buffer's own memory, and goes with it. A
 * change through a second range, at once undone, tells which.
 */
function probeIsCopy(range: Uint8Array, buffer: GPUBuffer): boolean {
  try {
    const again = new Uint8Array(buffer.getMappedRange(0, TEXEL_BYTES));
    again[0] ^= 1;
    const isApart = again[0] !== range[0];
    again[0] ^= 1;
    return isApart;
  } catch {
    // The standard lets no two ranges overlap.
    return false;
  }
}
