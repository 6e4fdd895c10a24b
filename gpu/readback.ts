const TEXEL_BYTES = 4;
const ROW_ALIGNMENT = 256;

/** Reads textures back. Each read has a buffer to itself, because a wait costs about 11 ms but waits overlap. */
export class Readbacks {
  #free: GPUBuffer[] = [];
  #size = 0;

  constructor(readonly device: GPUDevice) {}

  /** Records the copy. Call the function that it returns after submitting, for the texels without row padding. */
  record(encoder: GPUCommandEncoder, texture: GPUTexture, spent?: ArrayBuffer): () => Promise<ArrayBuffer> {
    const { width, height } = texture;
    const rowBytes = width * TEXEL_BYTES;
    const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const buffer = this.#take(bytesPerRow * height);
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, { width, height });
    return async () => {
      try {
        await buffer.mapAsync(GPUMapMode.READ);
        const padded = new Uint8Array(buffer.getMappedRange());
        const texels = new Uint8Array(
          spent?.byteLength === rowBytes * height ? spent : new ArrayBuffer(rowBytes * height),
        );
        if (bytesPerRow === rowBytes) texels.set(padded);
        else {
          for (let row = 0; row < height; row++) {
            texels.set(padded.subarray(row * bytesPerRow, row * bytesPerRow + rowBytes), row * rowBytes);
          }
        }
        buffer.unmap();
        return texels.buffer;
      } finally {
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

  #take(size: number): GPUBuffer {
    if (size !== this.#size) this.destroy();
    this.#size = size;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    return this.#free.pop() ?? this.device.createBuffer({ label: "readback", size, usage });
  }
}
