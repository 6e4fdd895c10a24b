import { type Renderer, RendererError } from "../core/render/frame/frame.ts";
import { CpuRenderer } from "../core/render/raster/cpu_renderer.ts";
import { requestGpu } from "../gpu/device.ts";
import { GpuRenderer } from "../gpu/renderer.ts";
import type { RendererChoice } from "./flags.ts";
import { notice } from "./io/terminal.ts";

/** Opens the renderer that `--renderer` asks for, and names it on standard error. */
export async function openRenderer(choice: RendererChoice): Promise<Renderer> {
  const gpu = choice === "cpu" ? undefined : await requestGpu();
  if (!gpu && choice === "gpu") {
    throw new RendererError("there is no WebGPU adapter; `overlay doctor` says what to install");
  }
  const renderer = gpu ? new GpuRenderer(gpu) : new CpuRenderer();
  const reason = !gpu && choice === "auto" ? ", as there is no WebGPU adapter" : "";
  notice(`Drawing with ${renderer.description}${reason}.`);
  return renderer;
}
