import { RendererError } from "../core/frame/frame.ts";

// Outermost first. Running out of memory also makes later calls invalid, so it is the one to report.
const FILTERS: readonly GPUErrorFilter[] = ["out-of-memory", "internal", "validation"];

/** WebGPU throws for almost nothing, and goes on with an all-zero image. This turns each of its errors into ours. */
export class ErrorWatch {
  #fatal: string | undefined;

  constructor(readonly device: GPUDevice) {
    device.addEventListener("uncapturederror", (event) => {
      this.#fatal ??= (event as GPUUncapturedErrorEvent).error.message;
    });
    device.lost.then(({ message, reason }) => this.#fatal ??= `the device was lost: ${message || reason}`);
  }

  /** Runs `work`, which makes its GPU calls before it first waits. Rejects with the cause if any of them failed. */
  async guard<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const filter of FILTERS) this.device.pushErrorScope(filter);
    const outcome = work();
    const scopes = Promise.all(FILTERS.map(() => this.device.popErrorScope()));
    const [result, errors] = await Promise.allSettled([outcome, scopes]);
    // A lost device first shows as some other call failing, and only a moment later as itself.
    if (result.status === "rejected") await new Promise((resolve) => setTimeout(resolve));
    const cause = this.#fatal ??
      (errors.status === "fulfilled" ? errors.value.findLast(Boolean)?.message : errors.reason);
    if (cause === undefined && result.status === "fulfilled") return result.value;
    // What the renderer retains is now in doubt, so every later frame fails too.
    this.#fatal = String(cause ?? (result as PromiseRejectedResult).reason);
    throw new RendererError(`the GPU failed: ${this.#fatal}`, { cause: result.status === "rejected" && result.reason });
  }
}
