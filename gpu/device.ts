import { RendererError } from "../core/frame/frame.ts";

/** A WebGPU device, and the name of its adapter. */
export interface Gpu {
  readonly device: GPUDevice;
  readonly description: string;
}

/** Opens the host's WebGPU. Gives nothing where there is none, or no adapter. */
export async function requestGpu(): Promise<Gpu | undefined> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return undefined;
  const { vendor, architecture, description: named } = adapter.info;
  const description = named || `${vendor} ${architecture}`.trim() || "an unnamed adapter";
  const device = await adapter.requestDevice({ label: "overlay" }).catch((error: Error) => {
    throw new RendererError(`${description} gave no device: ${error.message}`);
  });
  return { device, description };
}
