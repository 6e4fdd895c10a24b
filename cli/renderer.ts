import { unseenIn } from "../core/render/draw/unseen.ts";
import { type Frame, type Renderer, RendererError } from "../core/render/frame/frame.ts";
import { primitivesOf } from "../core/render/frame/size.ts";
import { CpuRenderer } from "../core/render/raster/cpu_renderer.ts";
import { requestGpu } from "../gpu/device.ts";
import { GpuRenderer } from "../gpu/renderer.ts";
import type { RendererChoice } from "./flags.ts";
import { notice } from "./io/terminal.ts";

/** A GPU holds all of a frame at once. The CPU rasteriser holds one shape at a time. */
const MOST_BYTES_ON_GPU = 600e6;
/** What each adds to the process, as measured on a software driver. */
const BYTES = { primitive: 400, smoothPrimitive: 800, imagePixel: 18 };

/** Opens the renderer that `--renderer` asks for, and names it on standard error. */
export async function openRenderer(choice: RendererChoice): Promise<Renderer> {
  const gpu = choice === "cpu" ? undefined : await requestGpu();
  if (!gpu && choice === "gpu") {
    throw new RendererError("there is no WebGPU adapter; `overlay doctor` says what to install");
  }
  const renderer = gpu ? new GpuRenderer(gpu) : new CpuRenderer();
  const reason = !gpu && choice === "auto" ? ", as there is no WebGPU adapter" : "";
  notice(`Drawing with ${renderer.description}${reason}.`);
  return gpu && choice === "auto" ? sparingMemory(renderer) : renderer;
}

function sparingMemory(gpu: Renderer): Renderer {
  const cpu = new CpuRenderer();
  let hasTold = false;
  return {
    description: gpu.description,
    render(frame, options) {
      if (!isTooLargeForGpu(frame)) return gpu.render(frame, options);
      if (!hasTold) notice(`To spare memory, the largest frames are drawn with ${cpu.description}.`);
      hasTold = true;
      return cpu.render(frame);
    },
    destroy: () => gpu.destroy(),
  };
}

function isTooLargeForGpu(frame: Frame): boolean {
  const room = MOST_BYTES_ON_GPU - frame.pictures.imagePixels * BYTES.imagePixel;
  const most = room / (frame.look.isSmooth ? BYTES.smoothPrimitive : BYTES.primitive);
  const primitives = primitivesOf(frame);
  if (primitives <= most) return false;
  const isUnseen = unseenIn(frame);
  const spared = frame.scene.nodes().filter((node) => !node.visible || isUnseen(node));
  return spared.reduce((left, node) => left - node.segments - node.triangles, primitives) > most;
}
