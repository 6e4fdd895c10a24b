/** The first two stages of a frame, on the GPU: the backdrop, and the one overlay pass. */
import { DrawList } from "../core/render/draw/draw_list.ts";
import type { Run } from "../core/render/draw/page.ts";
import type { Frame } from "../core/render/frame/frame.ts";
import { PARTS, TESTS_OF_MODE } from "../core/render/frame/look.ts";
import { type BlendSpace, CHANNEL_OF_LEVEL } from "../core/base/math/color.ts";
import { SEGMENTS_PER_WORKGROUP } from "./corners.ts";
import { Pipelines } from "./pipelines.ts";
import { Storage } from "./storage.ts";
import { Targets } from "./targets.ts";
import { type ViewName, Views } from "./view.ts";

/** As many as 16-bit indices reach. */
const QUADS_PER_DRAW = 16_383;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

/** The textures of a drawn frame. They hold it until the next is drawn. */
export interface DrawnTextures {
  readonly color: GPUTexture;
  /** Only when solids were drawn into it, and no recorded depth took their place. */
  readonly depth?: GPUTexture;
  /** Only when the frame's finish needs them. */
  readonly objectIds?: GPUTexture;
}

/** What the passes of one frame agree on. */
interface Setup {
  /** The blend space of the colour target. */
  readonly space: BlendSpace;
  readonly hasSolids: boolean;
  readonly hasDepth: boolean;
}

export class Passes {
  readonly #drawList = new DrawList();
  readonly #pipelines: Pipelines;
  readonly #storage: Storage;
  readonly #views: Views;
  readonly #quads: GPUBuffer;
  #targets: Targets;

  constructor(readonly device: GPUDevice) {
    this.#pipelines = new Pipelines(device);
    this.#storage = new Storage(this.#pipelines);
    this.#views = new Views(device, this.#pipelines.layouts.view);
    this.#targets = new Targets(device, 0, 0);
    const indices = new Uint16Array(6 * QUADS_PER_DRAW);
    for (let at = 0; at < indices.length; at++) indices[at] = at < 6 ? QUAD_INDICES[at] : indices[at - 6] + 4;
    const usage = GPUBufferUsage.INDEX | GPUBufferUsage.COPY_DST;
    this.#quads = device.createBuffer({ label: "quad indices", size: indices.byteLength, usage });
    device.queue.writeBuffer(this.#quads, 0, indices);
  }

  /** Draws a frame and submits it. `after` may add commands that read its textures. */
  draw<Result>(frame: Frame, after: (encoder: GPUCommandEncoder, textures: DrawnTextures) => Result): Result {
    const { camera, backdrop, theme } = frame;
    const { anchor, solids, overlays } = this.#drawList.update(frame);
    if (this.#targets.width !== camera.width || this.#targets.height !== camera.height) {
      this.#targets.destroy();
      this.#targets = new Targets(this.device, camera.width, camera.height);
    }
    const targets = this.#targets;
    const hasSolids = solids.length > 0;
    const hasDepth = hasSolids || backdrop.depth !== undefined;
    // Where nothing blends, encoding each colour once is much cheaper than a target that encodes each pixel.
    const blends = overlays.some((run) => run.page.blends[run.part] || (hasDepth && run.bucket === "xray"));
    const space = blends ? theme.space : "srgb";
    this.#views.write(camera, anchor, space !== theme.space);

    const writesIds = hasSolids && frame.finish?.needsObjectIds === true;
    // Submitted by itself, since recorded colour is uploaded over it.
    if (hasSolids) this.#drawSolids(frame, solids, space, writesIds);
    if (backdrop.color) targets.upload(targets.color(space), backdrop.color.data);
    const encoder = this.device.createCommandEncoder({ label: "frame" });
    if (backdrop.depth) this.#copyDepth(encoder, backdrop.depth);
    this.#widenSegments(encoder, overlays);
    this.#drawOverlays(encoder, frame, overlays, { space, hasSolids, hasDepth });
    const result = after(encoder, {
      color: targets.color(space).texture,
      depth: hasSolids && !backdrop.depth ? targets.depth.texture : undefined,
      objectIds: writesIds ? targets.objectIds.texture : undefined,
    });
    this.device.queue.submit([encoder.finish()]);
    this.#storage.endFrame();
    return result;
  }

  destroy(): void {
    this.#storage.destroy();
    this.#targets.destroy();
    this.#views.destroy();
    this.#quads.destroy();
  }

  #drawSolids(frame: Frame, runs: readonly Run[], space: BlendSpace, writesIds: boolean): void {
    const encoder = this.device.createCommandEncoder({ label: "backdrop" });
    const ids = writesIds ? [{ view: this.#targets.objectIds.view, loadOp: "clear", storeOp: "store" } as const] : [];
    const pass = encoder.beginRenderPass({
      label: "solids",
      colorAttachments: [this.#colorAttachment(frame, space, "clear"), ...ids],
      depthStencilAttachment: this.#clearedDepth(),
    });
    const draw = this.#drawerFor(pass, "solids");
    const pipeline = this.#pipelines.solids(space, writesIds);
    for (const run of runs) if (run.part === "fill") draw(run, pipeline);
    pass.end();
    this.device.queue.submit([encoder.finish()]);
  }

  #copyDepth(encoder: GPUCommandEncoder, depth: Float32Array): void {
    const { recordedDepth } = this.#targets;
    this.#targets.upload(recordedDepth, depth);
    const pass = encoder.beginRenderPass({
      label: "depth",
      colorAttachments: [],
      depthStencilAttachment: this.#clearedDepth(),
    });
    pass.setPipeline(this.#pipelines.copyDepth());
    pass.setBindGroup(0, this.#pipelines.bindGroup("texture", "recorded depth", recordedDepth.view));
    pass.draw(3);
    pass.end();
  }

  #widenSegments(encoder: GPUCommandEncoder, runs: readonly Run[]): void {
    const pages = new Set(runs.filter((run) => run.part === "edge").map((run) => run.page));
    if (pages.size === 0) return;
    const pass = encoder.beginComputePass({ label: "widen" });
    pass.setPipeline(this.#pipelines.widen());
    for (const page of pages) {
      pass.setBindGroup(0, this.#views.groups[page.isProjected ? "projected" : "overlays"]);
      pass.setBindGroup(1, this.#storage.page(page).group);
      pass.setBindGroup(2, this.#storage.corners(page).group);
      pass.dispatchWorkgroups(Math.ceil(page.segments.count / SEGMENTS_PER_WORKGROUP));
    }
    pass.end();
  }

  #drawOverlays(
    encoder: GPUCommandEncoder,
    frame: Frame,
    runs: readonly Run[],
    { space, hasSolids, hasDepth }: Setup,
  ): void {
    const { backdrop } = frame;
    const pass = encoder.beginRenderPass({
      label: "overlays",
      colorAttachments: [this.#colorAttachment(frame, space, hasSolids || backdrop.color ? "load" : "clear")],
      depthStencilAttachment: hasDepth ? { view: this.#targets.depth.view, depthReadOnly: true } : undefined,
    });
    const draw = this.#drawerFor(pass, "overlays");
    let sceneDepth: GPUBindGroup | undefined;
    for (const bucket of frame.buckets) {
      for (const part of PARTS) {
        const ofPart = runs.filter((run) => run.bucket === bucket && run.part === part);
        for (const step of TESTS_OF_MODE[bucket]) {
          // With nothing behind them, overlays are visible everywhere and hidden nowhere, and need no test.
          if (step === "hidden" && !hasDepth) continue;
          const test = hasDepth ? step : "always";
          for (const run of ofPart) {
            const biased = run.onSurface && test !== "always";
            const blends = test === "hidden" || run.page.blends[part];
            if (biased) sceneDepth ??= this.#pipelines.bindGroup("texture", "scene depth", this.#targets.depth.view);
            const extra = run.sheet ? this.#storage.sheet(run.sheet).group : biased ? sceneDepth : undefined;
            draw(
              run,
              this.#pipelines.overlay({ part, shows: run.shows, test, space, hasDepth, blends, biased }),
              extra,
            );
          }
        }
      }
    }
    pass.end();
  }

  /** A function that draws runs in a pass, setting only the state that differs from the last run's. */
  #drawerFor(
    pass: GPURenderPassEncoder,
    view: ViewName,
  ): (run: Run, pipeline: GPURenderPipeline, extra?: GPUBindGroup) => void {
    const bound: GPUBindGroup[] = [];
    const bind = (index: number, group: GPUBindGroup) => {
      if (bound[index] !== group) pass.setBindGroup(index, bound[index] = group);
    };
    let current: GPURenderPipeline | undefined;
    pass.setIndexBuffer(this.#quads, "uint16");
    return ({ page, part, first, count }, pipeline, extra) => {
      if (current !== pipeline) pass.setPipeline(current = pipeline);
      bind(0, this.#views.groups[page.isProjected ? "projected" : view]);
      bind(1, this.#storage.page(page).group);
      if (extra) bind(2, extra);
      if (part === "edge") pass.setVertexBuffer(0, this.#storage.corners(page).buffer);
      const firstQuad = part === "edge" ? first - page.segments.first : first;
      for (let done = 0; done < count; done += QUADS_PER_DRAW) {
        pass.drawIndexed(6 * Math.min(QUADS_PER_DRAW, count - done), 1, 0, 4 * (firstQuad + done));
      }
    };
  }

  #colorAttachment({ backdrop }: Frame, space: BlendSpace, loadOp: GPULoadOp): GPURenderPassColorAttachment {
    const [r, g, b] = backdrop.background.map((channel) => CHANNEL_OF_LEVEL[space][Math.round(255 * channel)]);
    return { view: this.#targets.color(space).view, loadOp, storeOp: "store", clearValue: { r, g, b, a: 1 } };
  }

  #clearedDepth(): GPURenderPassDepthStencilAttachment {
    return { view: this.#targets.depth.view, depthLoadOp: "clear", depthClearValue: 0, depthStoreOp: "store" };
  }
}
