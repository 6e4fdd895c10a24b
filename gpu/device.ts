import { RendererError } from "../core/frame/frame.ts";

const LARGEST_ADAPTIVE_BLOCK = 31 << 20;

/** A WebGPU device, and the name of its adapter. */
export interface Gpu {
  readonly device: GPUDevice;
  readonly description: string;
}

/** Opens the host's WebGPU. Gives nothing where there is none, or no adapter. */
export async function requestGpu(): Promise<Gpu | undefined> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return undefined;
  keepFreedMemory();
  const { vendor, architecture, description: named } = adapter.info;
  const description = named || `${vendor} ${architecture}`.trim() || "an unnamed adapter";
  const device = await adapter.requestDevice({ label: "overlay" }).catch((error: Error) => {
    throw new RendererError(`${description} gave no device: ${error.message}`);
  });
  return { device, description };
}

/**
 * glibc hands freed memory back to the system until it has seen one large block freed, and then keeps up to twice that.
 * Without this, a software driver's bins and each readback fault in fresh pages on every frame. Elsewhere it does nothing.
 */
function keepFreedMemory(): void {
  new ArrayBuffer(LARGEST_ADAPTIVE_BLOCK).transfer?.(0);
}
