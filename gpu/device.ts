import { RendererError } from "../core/render/frame/frame.ts";

const DEVICE_CHOICES = ["MESA_VK_DEVICE_SELECT", "MESA_VK_DEVICE_SELECT_FORCE_DEFAULT_DEVICE", "DRI_PRIME"];

/** A WebGPU device, and the name of its adapter. */
export interface Gpu {
  /** The open device. */
  readonly device: GPUDevice;
  /** Names the adapter. */
  readonly description: string;
}

/**
 * Opens the host's WebGPU. Gives nothing where there is none, or no adapter. In Deno it first sets the environment to
 * leave OpenGL out, if it has that permission.
 */
export async function requestGpu(): Promise<Gpu | undefined> {
  if ("Deno" in globalThis) chooseDenoDrivers();
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return undefined;
  const { vendor, architecture, description: named } = adapter.info;
  const description = named || `${vendor} ${architecture}`.trim() || "an unnamed adapter";
  const device = await adapter.requestDevice({ label: "overlay" }).catch((error: Error) => {
    throw new RendererError(`${description} gave no device: ${error.message}`);
  });
  return { device, description };
}

function chooseDenoDrivers(): void {
  // OpenGL cannot both test and read depth, yet Deno falls back to it silently. Even when it is only loaded, its
  // clean-up at exit races with that of the thread that loaded it, which now and then aborts `deno test`.
  if (isKnownUnset("DENO_WEBGPU_BACKEND")) Deno.env.set("DENO_WEBGPU_BACKEND", "vulkan,metal,dx12");
  // With no desktop session, Mesa's device-selection layer prints an error about XDG_RUNTIME_DIR. It stays on for a user
  // who has chosen a device, because that layer is what reads the choice.
  if (Deno.build.os === "linux" && ["XDG_RUNTIME_DIR", "NODEVICE_SELECT", ...DEVICE_CHOICES].every(isKnownUnset)) {
    Deno.env.set("NODEVICE_SELECT", "1");
  }
}

/** WebGPU itself needs no permission, so we prompt for none. */
function isKnownUnset(variable: string): boolean {
  return Deno.permissions.querySync({ name: "env", variable }).state === "granted" && !Deno.env.has(variable);
}
