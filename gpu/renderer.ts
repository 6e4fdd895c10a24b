import type { Frame, Renderer } from "../core/render/frame/frame.ts";
import type { Image } from "../core/base/image.ts";
import type { Gpu } from "./device.ts";
import { ErrorWatch } from "./errors.ts";
import { Passes } from "./passes.ts";
import { Readbacks } from "./readback.ts";

/**
 * Draws frames with WebGPU and reads them back. Start several before waiting for the first: they are then in flight
 * together. The device stays the caller's.
 */
export class GpuRenderer implements Renderer {
  readonly description: string;
  readonly #errors: ErrorWatch;
  readonly #readbacks: Readbacks;
  #passes: Passes | undefined;

  /**
   * `meanwhile` runs once a frame is submitted, before the wait for its pixels. Deno holds the thread during that wait,
   * so only work put here overlaps the GPU's.
   */
  constructor(readonly gpu: Gpu, readonly meanwhile?: () => Promise<unknown>) {
    this.description = gpu.description;
    this.#errors = new ErrorWatch(gpu.device);
    this.#readbacks = new Readbacks(gpu.device);
  }

  async render(frame: Frame, spent?: Image): Promise<Image> {
    const { camera: { width, height }, backdrop, finish } = frame;
    const [color, depth, objectIds] = await this.#errors.guard(async () => {
      const reads = this.#openPasses().draw(frame, (encoder, { color, depth, objectIds }) => [
        this.#readbacks.record(encoder, color, spent?.data.buffer as ArrayBuffer | undefined),
        depth && finish?.needsDepth ? this.#readbacks.record(encoder, depth) : undefined,
        objectIds && this.#readbacks.record(encoder, objectIds),
      ]);
      if (this.meanwhile) await this.meanwhile();
      return await Promise.all(reads.map((read) => read?.()));
    });
    const image = { width, height, data: new Uint8Array(color!) };
    finish?.paint({
      image,
      depth: depth ? new Float32Array(depth) : backdrop.depth,
      objectIds: objectIds && new Uint32Array(objectIds),
    });
    return image;
  }

  /**
   * Draws the backdrop and the overlays, and reads nothing back, so the frame's finish is not painted. `use` may add
   * commands that take the picture elsewhere, such as to a canvas. It resolves once the work is submitted and
   * has raised no error, and does not wait for the GPU: the caller sets the pace.
   */
  draw(frame: Frame, use?: (encoder: GPUCommandEncoder, color: GPUTexture) => void): Promise<void> {
    return this.#errors.guard(async () => {
      await this.#openPasses().draw(frame, (encoder, { color }) => use?.(encoder, color));
    });
  }

  destroy(): void {
    this.#passes?.destroy();
    this.#passes = undefined;
    this.#readbacks.destroy();
  }

  /** Made under the first frame's error scopes, so that a failure here is reported too. */
  #openPasses(): Passes {
    return this.#passes ??= new Passes(this.gpu.device);
  }
}
