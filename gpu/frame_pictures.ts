/** One frame's colour, depth, object ids and screenshot, kept on the GPU in the forms that a record has. */
import { getOrMake } from "../core/base/get_or_make.ts";
import type { Frame } from "../core/render/frame/frame.ts";
import type { RawPictures } from "../core/tools/record/bug_report.ts";
import { hostAttachment, routeFor } from "./color_route.ts";
import { attachmentView } from "./painter.ts";
import type { Pool } from "./pool.ts";
import type { Readbacks } from "./readback.ts";
import { resolve } from "./resolve.ts";
import { colorSpaceOf, depthStepOf, type OverlayTarget } from "./target.ts";

const FORMATS = {
  color: "rgba8unorm",
  result: "rgba8unorm",
  depth: "r32float",
  ids: "r32uint",
  /** One texel with the frame's number. It tells whether the host submitted the commands. */
  stamp: "r32uint",
} as const;
type Part = keyof typeof FORMATS;

export class FramePictures {
  /** The number of the frame that they show. */
  frame = 0;
  #pass: RawPictures["pass"] = {};
  #hasIds = false;
  readonly #textures = new Map<Part, GPUTexture>();

  constructor(readonly pool: Pool, readonly width: number, readonly height: number) {}

  /** Adds the commands that take the pictures, around those that `draw` adds. */
  take(encoder: GPUCommandEncoder, number: number, frame: Frame, target: OverlayTarget, draw: () => void): void {
    const { color, depth, objectIds, clear, origin } = target;
    const { camera: { clip }, theme: { space }, postPass } = frame;
    const constants = {
      holds_linear: Number(colorSpaceOf(target) === "linear"),
      converts: Number(routeFor(target, space, true).usesLayer),
    };
    const write = (part: Part, fragment: string, ...from: GPUTexture[]) =>
      resolve(encoder, this.pool, { fragment, to: this.#texture(part), from, origin, constants });
    const fill = (part: Part, value: number) => {
      const view = attachmentView(this.#texture(part));
      encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: "clear", clearValue: [value, 0, 0, 0], storeOp: "store" }],
      }).end();
    };
    write("color", "record_color", clear ? this.#cleared(encoder, target) : color);
    draw();
    const before = this.#texture("color");
    if (depth && color.sampleCount > 1) write("result", "record_sampled_result", color, before, depth);
    else write("result", "record_result", color, before);
    if (depth) write("depth", "record_depth", depth);
    else fill("depth", clip === "reversed" ? 0 : 1);
    this.#hasIds = postPass?.outline !== undefined;
    if (this.#hasIds && objectIds) write("ids", "record_ids", objectIds);
    else if (this.#hasIds) fill("ids", 0);
    fill("stamp", this.frame = number);
    const step = depth && depthStepOf(depth.format, clip !== "reversed");
    this.#pass = { samples: color.sampleCount, depth_step: step || undefined };
  }

  /** Records the copies. Call the result after submitting. It gives nothing if the host never submitted the frame. */
  read(encoder: GPUCommandEncoder, readbacks: Readbacks): () => Promise<RawPictures | undefined> {
    const { width, height, frame } = this, pass = this.#pass;
    const parts: Part[] = ["stamp", "color", "result", "depth", ...this.#hasIds ? ["ids" as const] : []];
    const reads = parts.map((part) => readbacks.record(encoder, this.#texture(part)));
    return async () => {
      const [stamp, color, result, depth, ids] = await Promise.all(reads.map((read) => read()));
      if (new Uint32Array(stamp)[0] !== frame) return undefined;
      return {
        pass,
        color: { width, height, data: new Uint8Array(color) },
        result: { width, height, data: new Uint8Array(result) },
        depth: new Float32Array(depth),
        objectIds: ids && new Uint32Array(ids),
      };
    };
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy();
  }

  /** What the host's colour will hold once the pass has cleared it. */
  #cleared(encoder: GPUCommandEncoder, target: OverlayTarget): GPUTexture {
    const { color: { width, height, format }, clear } = target;
    const color = this.pool.texture("cleared", { width, height }, format);
    encoder.beginRenderPass({ colorAttachments: [hostAttachment({ color, clear }, format, colorSpaceOf(target))] })
      .end();
    return color;
  }

  #texture(part: Part): GPUTexture {
    return getOrMake(this.#textures, part, () => {
      const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_SRC } = GPUTextureUsage;
      const size = part === "stamp" ? [1, 1] : [this.width, this.height];
      const usage = RENDER_ATTACHMENT | TEXTURE_BINDING | COPY_SRC;
      return this.pool.device.createTexture({ label: `recorded ${part}`, size, format: FORMATS[part], usage });
    });
  }
}
