import type { Frame, Renderer, RenderOptions } from "../core/render/frame/frame.ts";
import type { Image } from "../core/base/image.ts";
import { depthStep } from "../core/base/math/clip.ts";
import { Backdrop } from "./backdrop.ts";
import type { Gpu } from "./device.ts";
import { ErrorWatch } from "./errors.ts";
import { OverlayPass } from "./overlay_pass.ts";
import { Readbacks } from "./readback.ts";

/**
 * An {@linkcode OverlayPass} with a backdrop before it and a readback after it. Start several frames before waiting for
 * the first: they are then in flight together. The device stays the caller's.
 */
export class GpuRenderer implements Renderer {
  readonly description: string;
  readonly #errors: ErrorWatch;
  readonly #backdrop: Backdrop;
  readonly #pass: OverlayPass;
  readonly #readbacks: Readbacks;

  /** Draws with the device that `requestGpu` gave. */
  constructor(readonly gpu: Gpu) {
    this.description = gpu.description;
    this.#errors = new ErrorWatch(gpu.device);
    this.#backdrop = new Backdrop(gpu.device);
    this.#pass = new OverlayPass(gpu.device, { pendingEncoders: 1 });
    this.#readbacks = new Readbacks(gpu.device);
  }

  async render(frame: Frame, { reuse, whileDrawing }: RenderOptions = {}): Promise<Image> {
    const { width, height } = frame.camera;
    const room = reuse?.data.buffer as ArrayBuffer | undefined;
    const texels = await this.#errors.guard(async () => {
      const read = this.#submit(frame, (encoder, color) => this.#readbacks.record(encoder, color, room));
      // Its failure is not the GPU's.
      if (whileDrawing) await whileDrawing().catch(() => {});
      return await read();
    });
    return { width, height, data: new Uint8Array(texels) };
  }

  /**
   * Draws a frame and reads nothing back. `use` may add commands that take the picture elsewhere. It resolves once the
   * work is submitted and has raised no error, and does not wait for the GPU: the caller sets the pace.
   */
  draw(frame: Frame, use?: (encoder: GPUCommandEncoder, color: GPUTexture) => void): Promise<void> {
    return this.#errors.guard(async () => await this.#submit(frame, (encoder, color) => use?.(encoder, color)));
  }

  destroy(): void {
    this.#backdrop.destroy();
    this.#pass.destroy();
    this.#readbacks.destroy();
  }

  #submit<Result>(frame: Frame, after: (encoder: GPUCommandEncoder, color: GPUTexture) => Result): Result {
    const { device } = this.gpu;
    const encoder = device.createCommandEncoder({ label: "frame" });
    const target = this.#backdrop.encode(encoder, frame);
    // The backdrop's depth is reversed, whatever the engine's was, but it is no finer for that.
    const backdrop = { ...frame.backdrop, depthStep: frame.backdrop.depthStep ?? depthStep(frame.camera.clip) };
    this.#pass.encode(encoder, { ...frame, backdrop, camera: { ...frame.camera, clip: "reversed" } }, target);
    const result = after(encoder, target.color);
    device.queue.submit([encoder.finish()]);
    return result;
  }
}
