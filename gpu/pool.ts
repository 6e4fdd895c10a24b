/**
 * The buffers and textures that a pass owns.
 *
 * A queue write lands before the commands of every encoder that is not yet submitted, and we never learn when the host
 * submits. So whatever one of the last few encoders used is neither written again nor destroyed. Copying through the
 * encoder was turned down: an encoder that the host dropped would leave the retained data wrong for good.
 */
import { getOrMake } from "../core/base/get_or_make.ts";

interface Pooled {
  destroy(): void;
}

export class Pool {
  readonly #entries = new Map<unknown, Pooled[]>();
  /** The number of the last encoder that used each. */
  readonly #lastUse = new WeakMap<Pooled, number>();
  readonly #seen = new WeakSet<GPUCommandEncoder>();
  #now = 0;

  /** `pendingEncoders` is how many may wait to be submitted at one time. */
  constructor(readonly device: GPUDevice, readonly pendingEncoders: number) {}

  /** Notes the encoder, and frees what has been idle since before those that may be pending. Deno frees nothing itself. */
  begin(encoder: GPUCommandEncoder): void {
    if (this.#seen.has(encoder)) return;
    this.#seen.add(encoder);
    this.#free(++this.#now - this.pendingEncoders);
  }

  /** Whether no command that waits to be submitted can read it. */
  readonly isWritable = (entry: Pooled): boolean => this.#lastUse.get(entry)! <= this.#now - this.pendingEncoders;

  /** All that is kept under a key. */
  under<Entry extends Pooled>(key: unknown): Entry[] {
    return getOrMake(this.#entries, key, () => []) as Entry[];
  }

  /** The last entry under a key that suits, or else a new one. */
  take<Entry extends Pooled>(key: unknown, suits: (entry: Entry) => boolean, make: () => Entry): Entry {
    const entries = this.under<Entry>(key);
    const entry = entries.findLast(suits) ?? (entries[entries.length] = make());
    this.#lastUse.set(entry, this.#now);
    return entry;
  }

  /** The one entry under a key, made if there is none. */
  only<Entry extends Pooled>(key: unknown, make: () => Entry): Entry {
    return this.take(key, () => true, make);
  }

  /**
   * A texture that can be drawn into and read, besides any `otherUsage`. Every view of a frame gets the same one, so
   * only commands may write it.
   */
  texture(
    label: string,
    like: TextureShape,
    format: GPUTextureFormat,
    otherUsage = 0,
    viewFormats?: GPUTextureFormat[],
  ): GPUTexture {
    const { width, height, sampleCount = 1 } = like;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING | otherUsage;
    return this.only(
      `${label} ${width} ${height} ${sampleCount} ${format} ${usage}`,
      () => this.device.createTexture({ label, size: [width, height], sampleCount, format, usage, viewFormats }),
    );
  }

  destroy(): void {
    this.#free(Infinity);
  }

  #free(usedBefore: number): void {
    for (const [key, entries] of this.#entries) {
      const kept = entries.filter((entry) => this.#lastUse.get(entry)! >= usedBefore || entry.destroy());
      if (kept.length === 0) this.#entries.delete(key);
      else this.#entries.set(key, kept);
    }
  }
}

interface TextureShape {
  readonly width: number;
  readonly height: number;
  readonly sampleCount?: number;
}
