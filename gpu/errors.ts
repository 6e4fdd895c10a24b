import { FindingError } from "../core/base/finding.ts";
import { RendererError } from "../core/render/frame/frame.ts";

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
    // Noted at once, and for good: frames already in flight may rest on what failed, and raise nothing themselves.
    const scopes = Promise.all(FILTERS.map(() => this.device.popErrorScope())).then((errors) => {
      this.#fatal ??= errors.findLast(Boolean)?.message;
    });
    const [result, popped] = await Promise.allSettled([outcome, scopes]);
    if (result.status === "fulfilled" && popped.status === "fulfilled" && this.#fatal === undefined) {
      return result.value;
    }
    // The frame is wrong, and the device can go on to the next.
    if (result.status === "rejected" && result.reason instanceof FindingError) throw result.reason;
    // A lost device first shows as some other call failing, and only a moment later as itself.
    await new Promise((resolve) => setTimeout(resolve));
    const cause = [result, popped].find((each) => each.status === "rejected")?.reason;
    throw new RendererError(`the GPU failed: ${this.#fatal ??= String(cause)}`, { cause });
  }
}
