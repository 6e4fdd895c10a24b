import { testNeeding } from "../cli/testing.ts";
import { requestGpu } from "./device.ts";
import { GpuRenderer } from "./renderer.ts";

const gpu = await requestGpu();

/** A test that gets a GPU renderer of its own. */
export function gpuTest(name: string, test: (renderer: GpuRenderer) => void | Promise<void>): void {
  testNeeding("WebGPU adapter", gpu, name, async (found) => {
    const renderer = new GpuRenderer(found);
    try {
      await test(renderer);
    } finally {
      renderer.destroy();
    }
  });
}
