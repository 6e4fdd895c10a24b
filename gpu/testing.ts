import { openGpu } from "../cli/renderer.ts";
import { testNeeding } from "../cli/testing.ts";
import { GpuRenderer } from "./renderer.ts";

const gpu = await openGpu();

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
