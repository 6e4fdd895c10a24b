/** Records the draws of one render pass. */
import { getOrMake } from "../core/base/get_or_make.ts";
import type { Page, Run } from "../core/render/draw/page.ts";
import type { PatchList } from "../core/render/draw/patches/patch_list.ts";
import { SEGMENTS_PER_WORKGROUP, SHAPE_OFFSETS } from "./corners.ts";
import { type PassFormats, Pipelines, type Program } from "./pipelines.ts";
import type { Pool } from "./pool.ts";
import { Storage } from "./storage.ts";
import { type ViewSetup, viewWords } from "./view.ts";

/** As many as 16-bit indices reach. */
export const QUADS_PER_DRAW = 16_383;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

const attachmentViews = new WeakMap<GPUTexture, Map<GPUTextureFormat, GPUTextureView>>();

/** A texture as an attachment. Deno frees a view only when it is collected, so each is made once. */
export function attachmentView(texture: GPUTexture, format = texture.format): GPUTextureView {
  const views = getOrMake(attachmentViews, texture, () => new Map());
  return getOrMake(views, format, () => texture.createView({ format, mipLevelCount: 1 }));
}

export function clearedDepth(depth: GPUTexture): GPURenderPassDepthStencilAttachment {
  return { view: attachmentView(depth), depthLoadOp: "clear", depthClearValue: 0, depthStoreOp: "store" };
}

/** Draws one view. It sets only the state that differs from the last draw's. */
export class Painter {
  readonly pipelines: Pipelines;
  readonly storage: Storage;
  readonly #views: GPUBindGroup[] = [];
  readonly #patches = new Map<PatchList, GPUBindGroup>();
  #pass!: GPURenderPassEncoder;
  #formats!: PassFormats;
  #pipeline: GPURenderPipeline | undefined;
  #groups: GPUBindGroup[] = [];

  constructor(readonly encoder: GPUCommandEncoder, readonly pool: Pool, readonly setup: ViewSetup) {
    this.pipelines = Pipelines.of(pool.device);
    this.storage = new Storage(this.pipelines, pool);
  }

  /** The uniform for points in the world, or for those that are projected already. */
  view(isProjected = false): GPUBindGroup {
    return this.#views[Number(isProjected)] ??= this.storage.once("view", "view", viewWords(this.setup, isProjected));
  }

  /** Turns the runs' segments into quads. It comes before the render pass that draws them. */
  widen(runs: readonly Run[]): void {
    const pages = new Set<Page>();
    for (const { part, page, patches } of runs) if (part === "edge" && !patches) pages.add(page);
    if (pages.size === 0) return;
    const pass = this.encoder.beginComputePass({ label: "widen" });
    for (const page of pages) {
      const groups = [this.view(page.isProjected), this.storage.page(page), this.storage.corners(page).group];
      pass.setPipeline(this.pipelines.widen(page.shapesSegments, groups));
      groups.forEach((group, index) => pass.setBindGroup(index, group));
      pass.dispatchWorkgroups(Math.ceil(page.segments.count / SEGMENTS_PER_WORKGROUP));
    }
    pass.end();
  }

  /** Records a render pass, in which `draw` reaches only the frame's own rectangle. */
  renderPass(descriptor: GPURenderPassDescriptor, formats: PassFormats, draw: () => void): void {
    const { origin: [left, top], camera: { width, height } } = this.setup;
    const pass = this.#pass = this.encoder.beginRenderPass(descriptor);
    [this.#formats, this.#pipeline, this.#groups] = [formats, undefined, []];
    pass.setViewport(left, top, width, height, 0, 1);
    pass.setScissorRect(left, top, width, height);
    pass.setIndexBuffer(this.#quadIndices(), "uint16");
    try {
      draw();
    } finally {
      pass.end();
    }
  }

  /** Draws a run of the draw list. `extra` is the third bind group, if the program has one. */
  run({ page, part, patches, first, count }: Run, program: Program, ...extra: GPUBindGroup[]): void {
    if (patches) {
      const list = getOrMake(this.#patches, patches, () => this.storage.once("patches", "storage", patches.words));
      return this.quads(program, [this.view(), list, ...extra], patches.firstQuad + first, count);
    }
    if (part === "edge") {
      const { buffer } = this.storage.corners(page);
      this.#pass.setVertexBuffer(0, buffer);
      if (page.shapesSegments) {
        SHAPE_OFFSETS.forEach((offset, at) => this.#pass.setVertexBuffer(1 + at, buffer, offset));
      }
    }
    const groups = [this.view(page.isProjected), this.storage.page(page), ...extra];
    this.quads(program, groups, part === "edge" ? first - page.segments.first : first, count);
  }

  quads(program: Program, groups: readonly GPUBindGroup[], first: number, count: number): void {
    this.#use(program, groups);
    for (let done = 0; done < count; done += QUADS_PER_DRAW) {
      this.#pass.drawIndexed(6 * Math.min(QUADS_PER_DRAW, count - done), 1, 0, 4 * (first + done));
    }
  }

  /** Runs a fragment shader on every pixel of the frame. */
  everyPixel(program: Omit<Program, "vertex">, groups: readonly GPUBindGroup[]): void {
    this.#use({ ...program, vertex: "cover_screen" }, groups);
    this.#pass.draw(3);
  }

  #use(program: Program, groups: readonly GPUBindGroup[]): void {
    const pipeline = this.pipelines.render(program, groups, this.#formats);
    if (this.#pipeline !== pipeline) this.#pass.setPipeline(this.#pipeline = pipeline);
    groups.forEach((group, index) => {
      if (this.#groups[index] !== group) this.#pass.setBindGroup(index, this.#groups[index] = group);
    });
  }

  #quadIndices(): GPUBuffer {
    return this.pool.only("quad indices", () => {
      const { device } = this.pool;
      const indices = new Uint16Array(6 * QUADS_PER_DRAW);
      for (let at = 0; at < indices.length; at++) indices[at] = at < 6 ? QUAD_INDICES[at] : indices[at - 6] + 4;
      const usage = GPUBufferUsage.INDEX | GPUBufferUsage.COPY_DST;
      const buffer = device.createBuffer({ label: "quad indices", size: indices.byteLength, usage });
      device.queue.writeBuffer(buffer, 0, indices);
      return buffer;
    });
  }
}
