/** The checks of what frames are drawn with. */
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import { type Gpu, requestGpu } from "../../gpu/device.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import type { Advice } from "./advice.ts";
import { attempt, type Check } from "./check.ts";
import { drawTestFrame } from "./test_frame.ts";

const DRIVER_SETTINGS = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "DENO_WEBGPU_BACKEND"];
/** WebGPU cannot list adapters, but these requests between them reach each one that it would ever give. */
const REQUESTS: readonly GPURequestAdapterOptions[] = [{ powerPreference: "low-power" }, {
  forceFallbackAdapter: true,
}];
const MIB = 2 ** 20;

export async function* checkDrawing(advice: Advice): AsyncGenerator<Check> {
  const settings = DRIVER_SETTINGS.filter((name) => Deno.env.has(name)).map((name) => `${name}=${Deno.env.get(name)}`);
  const help = advice.driver + (settings.length > 0 ? `; or unset what chooses the driver: ${settings.join(" ")}` : "");
  let gpu: Gpu | undefined;
  yield await attempt("adapter", async () => {
    gpu = await requestGpu();
    if (gpu && !isOpenGlChosen()) return await describeAdapters(gpu);
    if (gpu) return { status: "failed", message: `${gpu.description}, on OpenGL, which cannot draw our frames`, help };
    const found = await hasOpenGl() ? "there is no Vulkan driver, and OpenGL is not enough" : "there is none";
    return { status: "warning", message: `${found}, so frames are drawn on the CPU, more slowly`, help };
  }, help);
  if (gpu) yield describeLimits(gpu.device.limits);
  const renderer = gpu ? new GpuRenderer(gpu) : new CpuRenderer();
  yield await attempt("test_frame", () => drawTestFrame(renderer), gpu && help);
  renderer.destroy();
}

async function describeAdapters({ description, device }: Gpu): Promise<Omit<Check, "name">> {
  const adapters = await Promise.all(REQUESTS.map((request) => navigator.gpu.requestAdapter(request)));
  const others = [...new Set(adapters.map((each) => each?.info.description))].filter((name) =>
    name && name !== description
  );
  const software = device.adapterInfo.isFallbackAdapter;
  return {
    status: "ok",
    message: `${description}, in ${software ? "software" : "hardware"}${
      others.map((name) => `; also ${name}`).join("")
    }`,
    details: { adapter: description, software, others },
  };
}

function describeLimits(
  { maxTextureDimension2D, maxBufferSize, maxStorageBufferBindingSize }: GPUSupportedLimits,
): Check {
  return {
    name: "limits",
    status: "ok",
    message: `textures of ${maxTextureDimension2D} px a side, buffers of ${Math.round(maxBufferSize / MIB)} MiB, ` +
      `storage bindings of ${Math.round(maxStorageBufferBindingSize / MIB)} MiB`,
    details: {
      max_texture_side: maxTextureDimension2D,
      max_buffer_bytes: maxBufferSize,
      max_storage_binding_bytes: maxStorageBufferBindingSize,
    },
  };
}

function isOpenGlChosen(): boolean {
  return /^(opengl|gles|gl)$/i.test(Deno.env.get("DENO_WEBGPU_BACKEND") ?? "");
}

/** Left to itself, Deno would take OpenGL without a word. It reads its setting once, so another process must ask. */
async function hasOpenGl(): Promise<boolean> {
  const args = ["eval", "--no-config", "Deno.exit(await navigator.gpu.requestAdapter() ? 0 : 1)"];
  return (await new Deno.Command(Deno.execPath(), { args, env: { DENO_WEBGPU_BACKEND: "gl" } }).output()).success;
}
