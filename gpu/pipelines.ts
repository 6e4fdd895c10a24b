import { getOrMake } from "../core/base/get_or_make.ts";
import { VERTEX_BUFFERS } from "./corners.ts";
import { type ShaderName, shaderSource } from "./shaders/source.ts";

// The shader multiplies by alpha. NVIDIA's blender rounds alpha to 8 bits first, which is several levels in the dark.
// Alpha is the usual "over" with its terms swapped, so that no rounding can make an opaque target translucent.
const PREMULTIPLIED_OVER: GPUBlendState = {
  color: { srcFactor: "one", dstFactor: "one-minus-src-alpha" },
  alpha: { srcFactor: "one-minus-dst-alpha", dstFactor: "one" },
};

type LayoutName = "view" | "storage" | "output" | "texture" | "multisampled" | "ids";

/** The formats of a render pass, which each of its pipelines must share. */
export interface PassFormats {
  readonly color?: GPUTextureFormat;
  readonly depth?: GPUTextureFormat;
  readonly samples: number;
}

/** What a pipeline does, in a pass of any formats. */
export interface Program {
  readonly shader: ShaderName;
  readonly vertex: string;
  readonly fragment: string;
  /** Only those that `vertex` uses: given any other, some builds of Safari draw nothing (WebKit bug 317110). */
  readonly vertexConstants?: Record<string, number>;
  readonly blends?: boolean;
  readonly compare?: GPUCompareFunction;
  readonly writesDepth?: boolean;
}

const ofDevice = new WeakMap<GPUDevice, Pipelines>();

/** Makes each pipeline when it is first needed: on a software driver that is most of the time to a first frame. */
export class Pipelines {
  readonly #layouts: Record<LayoutName, GPUBindGroupLayout>;
  readonly #modules = new Map<string, GPUShaderModule>();
  readonly #pipelines = new Map<string, GPURenderPipeline>();
  readonly #textureGroups = new WeakMap<GPUTexture, GPUBindGroup>();
  readonly #layoutOfGroup = new WeakMap<GPUBindGroup, GPUBindGroupLayout>();
  readonly #widen: GPUComputePipeline[] = [];

  /** All passes on one device share their pipelines. */
  static of(device: GPUDevice): Pipelines {
    return getOrMake(ofDevice, device, () => new Pipelines(device));
  }

  private constructor(readonly device: GPUDevice) {
    const { VERTEX, FRAGMENT, COMPUTE } = GPUShaderStage;
    const layoutOf = (label: LayoutName, visibility: number, entry: Partial<GPUBindGroupLayoutEntry>) =>
      device.createBindGroupLayout({ label, entries: [{ binding: 0, visibility, ...entry }] });
    const sampleType = "unfilterable-float";
    this.#layouts = {
      view: layoutOf("view", VERTEX | FRAGMENT | COMPUTE, { buffer: { type: "uniform" } }),
      storage: layoutOf("storage", VERTEX | FRAGMENT | COMPUTE, { buffer: { type: "read-only-storage" } }),
      output: layoutOf("output", COMPUTE, { buffer: { type: "storage" } }),
      texture: layoutOf("texture", FRAGMENT, { texture: { sampleType } }),
      multisampled: layoutOf("multisampled", FRAGMENT, { texture: { sampleType, multisampled: true } }),
      ids: layoutOf("ids", FRAGMENT, { texture: { sampleType: "uint" } }),
    };
  }

  /** The pipeline takes bind groups like `groups`. */
  render(program: Program, groups: readonly GPUBindGroup[], { color, depth, samples }: PassFormats): GPURenderPipeline {
    const { shader, vertex, fragment, vertexConstants, blends, compare = "always", writesDepth } = program;
    const label = `${shader} ${vertex} ${fragment} ${JSON.stringify(vertexConstants)} blends:${blends} ${compare} ` +
      `${color} ${depth} ×${samples}`;
    return getOrMake(this.#pipelines, label, () => {
      const module = this.#module(shader, samples > 1);
      const targets = color ? [{ format: color, blend: blends ? PREMULTIPLIED_OVER : undefined }] : [];
      return this.device.createRenderPipeline({
        label,
        layout: this.#layoutFor(groups),
        vertex: { module, entryPoint: vertex, buffers: VERTEX_BUFFERS[vertex] ?? [], constants: vertexConstants },
        fragment: { module, entryPoint: fragment, targets },
        depthStencil: depth && { format: depth, depthWriteEnabled: writesDepth === true, depthCompare: compare },
        multisample: { count: samples },
      });
    });
  }

  widen(isShaped: boolean, groups: readonly GPUBindGroup[]): GPUComputePipeline {
    return this.#widen[Number(isShaped)] ??= this.device.createComputePipeline({
      label: "widen",
      layout: this.#layoutFor(groups),
      compute: {
        module: this.#module("widen", false),
        entryPoint: "widen",
        constants: { is_shaped: Number(isShaped) },
      },
    });
  }

  bindGroup(name: LayoutName, label: string, resource: GPUBindingResource): GPUBindGroup {
    const layout = this.#layouts[name];
    const group = this.device.createBindGroup({ label, layout, entries: [{ binding: 0, resource }] });
    this.#layoutOfGroup.set(group, layout);
    return group;
  }

  /** The bind group that lets a shader read a texture's colours, depths or ids. */
  textureGroup(texture: GPUTexture): GPUBindGroup {
    return getOrMake(this.#textureGroups, texture, ({ format, label, sampleCount }) => {
      const view = texture.createView({ aspect: format.endsWith("stencil8") ? "depth-only" : "all" });
      return this.bindGroup(
        format.endsWith("uint") ? "ids" : sampleCount > 1 ? "multisampled" : "texture",
        label,
        view,
      );
    });
  }

  #module(name: ShaderName, isMultisampled: boolean): GPUShaderModule {
    return getOrMake(
      this.#modules,
      isMultisampled ? `${name}, multisampled` : name,
      (label) => this.device.createShaderModule({ label, code: shaderSource(name, isMultisampled) }),
    );
  }

  #layoutFor(groups: readonly GPUBindGroup[]): GPUPipelineLayout {
    return this.device.createPipelineLayout({ bindGroupLayouts: groups.map((each) => this.#layoutOfGroup.get(each)!) });
  }
}
