import type { PictureClass } from "../core/render/draw/page.ts";
import { type DepthTest, HIDDEN_ALPHA, type Part } from "../core/render/frame/look.ts";
import type { BlendSpace } from "../core/base/math/color.ts";
import { CORNER_LAYOUT } from "./corners.ts";
import { SHADER_SOURCES } from "./shaders/source.ts";
import { COLOR_FORMAT, DEPTH_FORMAT, OBJECT_ID_FORMAT } from "./targets.ts";

// The shader multiplies by alpha. NVIDIA's blender rounds alpha to 8 bits first, which is several levels in the dark.
const PREMULTIPLIED_ONTO_OPAQUE: GPUBlendState = {
  color: { srcFactor: "one", dstFactor: "one-minus-src-alpha" },
  alpha: { srcFactor: "zero", dstFactor: "one" },
};
const COMPARE: Record<DepthTest, GPUCompareFunction> = { always: "always", visible: "greater", hidden: "less" };

/** All that tells one pipeline of the overlay pass from another. */
export interface OverlayVariant {
  readonly part: Part;
  readonly shows: PictureClass | undefined;
  readonly test: DepthTest;
  readonly space: BlendSpace;
  /** The pass has a depth attachment. */
  readonly hasDepth: boolean;
  readonly blends: boolean;
  /** The fragment shader makes the depth test, with the surface bias. */
  readonly biased: boolean;
}

type LayoutName = "view" | "storage" | "texture" | "output";

/** Makes each pipeline when it is first needed: on a software driver that is most of the time to a first frame. */
export class Pipelines {
  readonly layouts: Record<LayoutName, GPUBindGroupLayout>;
  readonly #modules = new Map<string, GPUShaderModule>();
  readonly #pipelines = new Map<string, GPURenderPipeline>();
  #widen: GPUComputePipeline | undefined;

  constructor(readonly device: GPUDevice) {
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT | GPUShaderStage.COMPUTE;
    const layoutOf = (label: LayoutName, entry: Partial<GPUBindGroupLayoutEntry>) =>
      device.createBindGroupLayout({ label, entries: [{ binding: 0, visibility, ...entry }] });
    this.layouts = {
      view: layoutOf("view", { buffer: { type: "uniform" } }),
      storage: layoutOf("storage", { buffer: { type: "read-only-storage" } }),
      output: layoutOf("output", { visibility: GPUShaderStage.COMPUTE, buffer: { type: "storage" } }),
      texture: layoutOf("texture", { texture: { sampleType: "unfilterable-float" } }),
    };
  }

  overlay({ part, shows, test, space, hasDepth, blends, biased }: OverlayVariant): GPURenderPipeline {
    return this.#cached(`${shows ?? part} ${test} ${space} depth:${hasDepth} blend:${blends} bias:${biased}`, () => {
      const isSprite = part === "sprite";
      const module = this.#module(isSprite ? "sprites" : "shapes");
      const fragment = isSprite
        ? { entryPoint: `${shows}_color`, constants: { blends_in_linear_light: Number(space === "linear") } }
        : biased
        ? { entryPoint: "surface_color", constants: { draws_hidden: Number(test === "hidden") } }
        : { entryPoint: "plain_color" };
      return {
        layout: this.#layout(
          "view",
          "storage",
          ...(isSprite ? ["storage" as const] : biased ? ["texture" as const] : []),
        ),
        vertex: {
          module,
          entryPoint: `${part}_vertex`,
          buffers: part === "edge" ? [CORNER_LAYOUT] : [],
          constants: { alpha_scale: test === "hidden" ? HIDDEN_ALPHA : 1 },
        },
        fragment: {
          ...fragment as Pick<GPUFragmentState, "entryPoint" | "constants">,
          module,
          targets: [{ format: COLOR_FORMAT[space], blend: blends ? PREMULTIPLIED_ONTO_OPAQUE : undefined }],
        },
        depthStencil: hasDepth
          ? { format: DEPTH_FORMAT, depthWriteEnabled: false, depthCompare: COMPARE[biased ? "always" : test] }
          : undefined,
      };
    });
  }

  widen(): GPUComputePipeline {
    return this.#widen ??= this.device.createComputePipeline({
      label: "widen",
      layout: this.#layout("view", "storage", "output"),
      compute: { module: this.#module("widen"), entryPoint: "widen" },
    });
  }

  solids(space: BlendSpace, writesIds: boolean): GPURenderPipeline {
    return this.#cached(`solids ${space} ids:${writesIds}`, () => ({
      layout: this.#layout("view", "storage"),
      vertex: { module: this.#module("shapes"), entryPoint: "solid_vertex" },
      fragment: {
        module: this.#module("shapes"),
        entryPoint: writesIds ? "solid_with_id" : "plain_color",
        targets: [{ format: COLOR_FORMAT[space] }, ...(writesIds ? [{ format: OBJECT_ID_FORMAT }] : [])],
      },
      depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: "greater" },
    }));
  }

  copyDepth(): GPURenderPipeline {
    return this.#cached("copy depth", () => ({
      layout: this.#layout("texture"),
      vertex: { module: this.#module("copyDepth"), entryPoint: "cover_screen" },
      fragment: { module: this.#module("copyDepth"), entryPoint: "copy_depth", targets: [] },
      depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: "always" },
    }));
  }

  bindGroup(layout: LayoutName, label: string, resource: GPUBindingResource): GPUBindGroup {
    return this.device.createBindGroup({ label, layout: this.layouts[layout], entries: [{ binding: 0, resource }] });
  }

  #cached(label: string, describe: () => GPURenderPipelineDescriptor): GPURenderPipeline {
    let pipeline = this.#pipelines.get(label);
    if (!pipeline) this.#pipelines.set(label, pipeline = this.device.createRenderPipeline({ label, ...describe() }));
    return pipeline;
  }

  #module(label: keyof typeof SHADER_SOURCES): GPUShaderModule {
    let module = this.#modules.get(label);
    if (!module) {
      this.#modules.set(label, module = this.device.createShaderModule({ label, code: SHADER_SOURCES[label] }));
    }
    return module;
  }

  #layout(...groups: LayoutName[]): GPUPipelineLayout {
    return this.device.createPipelineLayout({ bindGroupLayouts: groups.map((name) => this.layouts[name]) });
  }
}
