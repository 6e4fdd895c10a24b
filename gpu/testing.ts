import { openGpu } from "../cli/renderer.ts";
import { GpuRenderer } from "./renderer.ts";

const gpu = await openGpu();

/** A test that gets a GPU renderer. With no adapter it is skipped, which under CI is a failure. */
export function gpuTest(name: string, test: (renderer: GpuRenderer) => void | Promise<void>): void {
  Deno.test({ name, ignore: !gpu && Deno.env.get("CI") !== "true" }, async () => {
    if (!gpu) throw new Error("There is no WebGPU adapter, and under CI a GPU test may not be skipped.");
    const renderer = new GpuRenderer(gpu);
    try {
      await test(renderer);
    } finally {
      renderer.destroy();
    }
  });
}
