import { type Renderer, RendererError } from "../core/frame/frame.ts";
import { type Gpu, requestGpu } from "../gpu/device.ts";
import { GpuRenderer } from "../gpu/renderer.ts";
import { loadSharp } from "./codecs.ts";
import type { RendererChoice } from "./flags.ts";
import { notice } from "./io/terminal.ts";

export function openGpu(): Promise<Gpu | undefined> {
  // With no desktop session, Mesa's device-selection layer only prints an error about XDG_RUNTIME_DIR.
  if (Deno.build.os === "linux" && !Deno.env.has("XDG_RUNTIME_DIR")) Deno.env.set("NODEVICE_SELECT", "1");
  // With no Vulkan driver Deno would fall back, silently, to an OpenGL that cannot both test and read depth.
  if (!Deno.env.has("DENO_WEBGPU_BACKEND")) Deno.env.set("DENO_WEBGPU_BACKEND", "vulkan,metal,dx12");
  return requestGpu();
}

/** Opens the renderer that `--renderer` asks for, and names it on standard error. */
export async function openRenderer(choice: RendererChoice): Promise<Renderer> {
  const gpu = choice === "cpu" ? undefined : await openGpu();
  if (!gpu && choice === "gpu") {
    throw new RendererError("there is no WebGPU adapter; `overlay doctor` says what to install");
  }
  // Every frame ends as a PNG, so that library loads while the first is drawn. If it cannot, encoding will say so.
  const renderer = gpu
    ? new GpuRenderer(gpu, () => loadSharp().catch(() => {}))
    : new (await import("../core/raster/cpu_renderer.ts")).CpuRenderer();
  const reason = !gpu && choice === "auto" ? ", as there is no WebGPU adapter" : "";
  notice(`Drawing with ${renderer.description}${reason}.`);
  return renderer;
}
