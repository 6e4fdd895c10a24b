import type { BlendSpace } from "../core/base/math/color.ts";

/** An sRGB format makes the hardware blend in linear light; a plain one blends the encoded values. */
export const COLOR_FORMAT: Record<BlendSpace, GPUTextureFormat> = { linear: "rgba8unorm-srgb", srgb: "rgba8unorm" };
export const DEPTH_FORMAT: GPUTextureFormat = "depth32float";
export const OBJECT_ID_FORMAT: GPUTextureFormat = "r32uint";

export interface Target {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
}

/** The textures of frames of one size, each made when it is first needed. Every texel of each is four bytes. */
export class Targets {
  readonly #made = new Map<GPUTextureFormat, Target>();

  constructor(readonly device: GPUDevice, readonly width: number, readonly height: number) {}

  color(space: BlendSpace): Target {
    const { RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage;
    return this.#target("colour", COLOR_FORMAT[space], RENDER_ATTACHMENT | COPY_SRC | COPY_DST);
  }

  get depth(): Target {
    const { RENDER_ATTACHMENT, COPY_SRC, TEXTURE_BINDING } = GPUTextureUsage;
    return this.#target("depth", DEPTH_FORMAT, RENDER_ATTACHMENT | COPY_SRC | TEXTURE_BINDING);
  }

  get objectIds(): Target {
    return this.#target("object ids", OBJECT_ID_FORMAT, GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC);
  }

  get recordedDepth(): Target {
    return this.#target("recorded depth", "r32float", GPUTextureUsage.COPY_DST | GPUTextureUsage.TEXTURE_BINDING);
  }

  upload({ texture }: Target, texels: Uint8Array | Float32Array): void {
    const { width, height } = this;
    this.device.queue.writeTexture({ texture }, texels as BufferSource, { bytesPerRow: 4 * width }, { width, height });
  }

  destroy(): void {
    for (const { texture } of this.#made.values()) texture.destroy();
  }

  #target(label: string, format: GPUTextureFormat, usage: number): Target {
    let target = this.#made.get(format);
    if (!target) {
      const texture = this.device.createTexture({ label, format, usage, size: [this.width, this.height] });
      this.#made.set(format, target = { texture, view: texture.createView() });
    }
    return target;
  }
}
