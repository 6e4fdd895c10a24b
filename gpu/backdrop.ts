/** What a host would have drawn before the overlays: a frame's recorded colour and depth, or else its solids. */
import { type Camera, jittered } from "../core/base/math/camera.ts";
import { SolidList } from "../core/render/draw/draw_list.ts";
import type { Run } from "../core/render/draw/page.ts";
import type { Frame } from "../core/render/frame/frame.ts";
import { hostAttachment } from "./color_route.ts";
import { attachmentView, clearedDepth, Painter } from "./painter.ts";
import { Pool } from "./pool.ts";
import type { OverlayTarget } from "./target.ts";

const COLOR_FORMAT = "rgba8unorm";
const DEPTH_FORMAT = "depth32float";
const VIEW_FORMATS: GPUTextureFormat[] = ["rgba8unorm-srgb"];
const SOLIDS = { shader: "shapes", vertex: "solid_vertex" } as const;

export class Backdrop {
  readonly #solids = new SolidList();
  readonly #pool: Pool;

  constructor(readonly device: GPUDevice) {
    this.#pool = new Pool(device, 1);
  }

  /** Draws it, with reversed depth. Submit the encoder before the next call. */
  encode(encoder: GPUCommandEncoder, frame: Frame): OverlayTarget {
    const { camera, theme: { space }, backdrop } = frame;
    const { COPY_SRC, COPY_DST } = GPUTextureUsage;
    const pool = this.#pool;
    pool.begin(encoder);
    const { anchor, runs } = this.#solids.update(frame);
    const view = { anchor, space, writes: "srgb", isForward: false, depthStep: 0, origin: [0, 0] } as const;
    const painter = new Painter(encoder, pool, { ...view, camera: jittered(camera) });
    const color = pool.texture("colour", camera, COLOR_FORMAT, COPY_SRC | COPY_DST, VIEW_FORMATS);
    const depth = runs.length > 0 || backdrop.depth ? pool.texture("depth", camera, DEPTH_FORMAT) : undefined;
    const [red, green, blue] = backdrop.background.map((channel) => Math.round(255 * channel) / 255);
    const clear = backdrop.color ? undefined : [red, green, blue, 1] as const;

    if (backdrop.color) this.#upload(color, backdrop.color.data);
    if (runs.length > 0) drawSolids(painter, runs, clear && { color, clear }, depth!);
    const objectIds = frame.postPass?.outline &&
      (backdrop.objectIds
        ? this.#uploaded("r32uint", camera, backdrop.objectIds)
        : runs.length > 0
        ? drawIds(painter, runs, depth!)
        : undefined);
    if (backdrop.depth) copyDepth(painter, this.#uploaded("r32float", camera, backdrop.depth), depth!);
    return { color, depth, objectIds, clear: runs.length > 0 ? undefined : clear, viewFormats: VIEW_FORMATS };
  }

  destroy(): void {
    this.#pool.destroy();
  }

  #uploaded(format: GPUTextureFormat, size: Camera, texels: ArrayBufferView): GPUTexture {
    const texture = this.#pool.texture("recorded", size, format, GPUTextureUsage.COPY_DST);
    this.#upload(texture, texels);
    return texture;
  }

  #upload(texture: GPUTexture, texels: ArrayBufferView): void {
    const { width, height } = texture;
    this.device.queue.writeTexture({ texture }, texels as BufferSource, { bytesPerRow: 4 * width }, { width, height });
  }
}

/** Without a target, only their depth is drawn. */
function drawSolids(
  painter: Painter,
  runs: readonly Run[],
  target: OverlayTarget | undefined,
  depth: GPUTexture,
): void {
  const colorAttachments = target ? [hostAttachment(target, COLOR_FORMAT, "srgb")] : [];
  const descriptor = { label: "solids", colorAttachments, depthStencilAttachment: clearedDepth(depth) };
  const program = { ...SOLIDS, fragment: "plain_color", compare: "greater-equal", writesDepth: true } as const;
  painter.renderPass(descriptor, { color: target?.color.format, depth: DEPTH_FORMAT, samples: 1 }, () => {
    for (const run of runs) painter.run(run, program);
  });
}

function drawIds(painter: Painter, runs: readonly Run[], depth: GPUTexture): GPUTexture {
  const ids = painter.pool.texture("object ids", depth, "r32uint");
  const colorAttachments = [{ view: attachmentView(ids), loadOp: "clear", storeOp: "store" } as const];
  const program = { ...SOLIDS, fragment: "solid_id" };
  painter.renderPass({ label: "object ids", colorAttachments }, { color: ids.format, samples: 1 }, () => {
    for (const run of runs) painter.run(run, program, painter.pipelines.textureGroup(depth));
  });
  return ids;
}

function copyDepth(painter: Painter, from: GPUTexture, to: GPUTexture): void {
  const descriptor = { label: "depth", colorAttachments: [], depthStencilAttachment: clearedDepth(to) };
  const program = { shader: "copy", fragment: "copy_depth", writesDepth: true } as const;
  const groups = [painter.pipelines.textureGroup(from)];
  painter.renderPass(descriptor, { depth: DEPTH_FORMAT, samples: 1 }, () => painter.everyPixel(program, groups));
}
