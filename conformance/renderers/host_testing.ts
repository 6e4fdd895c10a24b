/** A host engine for tests: it fills textures of any format with a frame's backdrop, and reads samples back. */
import type { Image } from "../../core/base/image.ts";
import type { Camera } from "../../core/base/math/camera.ts";
import { convertDepth } from "../../core/base/math/clip.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { Readbacks } from "../../gpu/readback.ts";
import type { OverlayTarget } from "../../gpu/target.ts";

/** How the host sets its textures up. */
export interface HostFormats {
  readonly color: GPUTextureFormat;
  readonly depth?: GPUTextureFormat;
  readonly samples?: number;
  /** What colour and depth have beside `RENDER_ATTACHMENT`. */
  readonly usage?: number;
  readonly viewFormats?: GPUTextureFormat[];
}

/** WebGPU's four sample positions, from the pixel's centre. */
export const SAMPLE_OFFSETS = [[-0.125, -0.375], [0.375, -0.125], [-0.375, 0.125], [0.125, 0.375]];

/** The camera that has this sample at each pixel's centre. Its jitter keeps the world where it was. */
export function seenFrom(camera: Camera, [right, down]: number[]): Camera {
  const [x, y] = [-2 * right / camera.width, 2 * down / camera.height];
  const clipFromEye = camera.clipFromEye.map((value, at, all) => value + [x, y, 0, 0][at % 4] * all[at | 3]);
  return { ...camera, clipFromEye, jitter: [camera.jitter[0] + right, camera.jitter[1] + down] };
}

const COVER = `
  @vertex fn cover(@builtin(vertex_index) at: u32) -> @builtin(position) vec4f {
    return vec4f(f32(at & 1) * 4 - 1, f32(at & 2) * 2 - 1, 0, 1);
  }
  fn decode(c: vec3f) -> vec3f { return select(pow((c + 0.055) / 1.055, vec3f(2.4)), c / 12.92, c <= vec3f(0.04045)); }
  fn encode(c: vec3f) -> vec3f { return select(1.055 * pow(c, vec3f(1 / 2.4)) - 0.055, c * 12.92, c <= vec3f(0.0031308)); }`;

const holdsLinear = (format: GPUTextureFormat) => /srgb|float/.test(format);

export class Host {
  readonly #pipelines = new Map<string, GPURenderPipeline>();
  readonly #readbacks: Readbacks;
  #textures: GPUTexture[] = [];

  constructor(readonly device: GPUDevice) {
    this.#readbacks = new Readbacks(device);
  }

  texture({ width, height }: Omit<Image, "data">, descriptor: Omit<GPUTextureDescriptor, "size">): GPUTexture {
    return this.#textures[this.#textures.length] = this.device.createTexture({ size: [width, height], ...descriptor });
  }

  /** Textures that hold the frame's backdrop in every sample. */
  draw(encoder: GPUCommandEncoder, frame: Frame, formats: HostFormats): OverlayTarget {
    const { image, depth: depths, objectIds } = drawBackdrop(frame);
    const { samples: sampleCount = 1, viewFormats } = formats;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | (formats.usage ?? GPUTextureUsage.TEXTURE_BINDING);
    const color = this.texture(image, { format: formats.color, sampleCount, usage, viewFormats });
    const colorOf = holdsLinear(color.format) ? "vec4f(decode(texel.rgb), texel.a)" : "texel";
    this.#fill(encoder, color, this.upload(image, "rgba8unorm", image.data), `@location(0) vec4f`, colorOf);
    const depth = formats.depth && this.texture(image, { format: formats.depth, sampleCount, usage });
    if (depth) {
      const stored = (depths ?? new Float32Array(image.data.length / 4)).map((z) => convertDepth(z, frame.camera.clip));
      this.#fill(encoder, depth, this.upload(image, "r32float", stored), "@builtin(frag_depth) f32", "texel.x");
    }
    return { color, depth, viewFormats, objectIds: objectIds && this.upload(image, "r32uint", objectIds) };
  }

  upload(size: Omit<Image, "data">, format: GPUTextureFormat, texels: ArrayBufferView): GPUTexture {
    const texture = this.texture(size, { format, usage: GPUTextureUsage.COPY_DST | GPUTextureUsage.TEXTURE_BINDING });
    const extent = [size.width, size.height];
    this.device.queue.writeTexture({ texture }, texels as BufferSource, { bytesPerRow: 4 * size.width }, extent);
    return texture;
  }

  /** Records the reading of one sample, as sRGB levels. Call the result after submitting. */
  read(encoder: GPUCommandEncoder, color: GPUTexture, sample = 0): () => Promise<Image> {
    const { RENDER_ATTACHMENT, COPY_SRC, COPY_DST, TEXTURE_BINDING } = GPUTextureUsage;
    const { width, height, format, sampleCount } = color;
    if (!(color.usage & TEXTURE_BINDING)) {
      const copy = this.texture(color, { format, sampleCount, usage: RENDER_ATTACHMENT | COPY_DST | TEXTURE_BINDING });
      encoder.copyTextureToTexture({ texture: color }, { texture: copy }, [width, height]);
      color = copy;
    }
    const levels = this.texture(color, { format: "rgba8unorm", usage: RENDER_ATTACHMENT | COPY_SRC });
    const value = holdsLinear(format) ? "vec4f(encode(texel.rgb), texel.a)" : "texel";
    this.#fill(encoder, levels, color, "@location(0) vec4f", value, sample);
    const read = this.#readbacks.record(encoder, levels);
    return async () => ({ width, height, data: new Uint8Array(await read()) });
  }

  /** Frees every texture made so far. */
  free(): void {
    for (const texture of this.#textures.splice(0)) texture.destroy();
    this.#readbacks.destroy();
  }

  #fill(encoder: GPUCommandEncoder, to: GPUTexture, from: GPUTexture, output: string, value: string, sample = 0): void {
    const { device } = this;
    const code = `${COVER}
      @group(0) @binding(0) var source: texture${from.sampleCount > 1 ? "_multisampled" : ""}_2d<f32>;
      @fragment fn fill(@builtin(position) at: vec4f) -> ${output} {
        let texel = textureLoad(source, vec2i(at.xy), ${sample});
        return ${value};
      }`;
    const { format, sampleCount } = to;
    const [isDepth, key] = [format.startsWith("depth"), `${code} ${format} ${sampleCount}`];
    if (!this.#pipelines.has(key)) {
      const module = device.createShaderModule({ code });
      const texture = { sampleType: "unfilterable-float", multisampled: from.sampleCount > 1 } as const;
      const group = device.createBindGroupLayout({
        entries: [{ binding: 0, visibility: GPUShaderStage.FRAGMENT, texture }],
      });
      this.#pipelines.set(
        key,
        device.createRenderPipeline({
          layout: device.createPipelineLayout({ bindGroupLayouts: [group] }),
          vertex: { module },
          fragment: { module, targets: isDepth ? [] : [{ format }] },
          depthStencil: isDepth ? { format, depthWriteEnabled: true, depthCompare: "always" } : undefined,
          multisample: { count: sampleCount },
        }),
      );
    }
    const [pipeline, view] = [this.#pipelines.get(key)!, to.createView()];
    const stencil = format.endsWith("stencil8") ? { stencilLoadOp: "clear", stencilStoreOp: "store" } as const : {};
    const pass = encoder.beginRenderPass({
      colorAttachments: isDepth ? [] : [{ view, loadOp: "clear", storeOp: "store" }],
      depthStencilAttachment: isDepth
        ? { view, depthLoadOp: "clear", depthClearValue: 0, depthStoreOp: "store", ...stencil }
        : undefined,
    });
    pass.setPipeline(pipeline);
    const entries = [{ binding: 0, resource: from.createView() }];
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.draw(3);
    pass.end();
  }
}
