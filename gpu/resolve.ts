/** Takes the host's textures, with any number of samples, into ours, which have one. */
import { attachmentView, clearedDepth } from "./painter.ts";
import { Pipelines, type Program } from "./pipelines.ts";
import type { Pool } from "./pool.ts";
import { readable } from "./target.ts";

/** One full-screen draw with a fragment shader of resolve.wgsl. */
interface Resolving {
  readonly fragment: string;
  readonly to: GPUTexture;
  /** One for each bind group. The first decides how many samples there are. */
  readonly from: readonly GPUTexture[];
  /** The pixel of the host's textures that becomes the first of `to`. */
  readonly origin?: readonly [number, number];
  readonly constants?: { readonly holds_linear: number; readonly converts: number };
}

export function resolve(encoder: GPUCommandEncoder, pool: Pool, resolving: Resolving): void {
  const { fragment, to, from, origin: [left, top] = [0, 0], constants } = resolving;
  const pipelines = Pipelines.of(pool.device);
  const groups = from.map((texture) => pipelines.textureGroup(readable(encoder, pool, texture)));
  const [isDepth, samples] = [to.format.startsWith("depth"), from[0].sampleCount];
  const pass = encoder.beginRenderPass({
    label: fragment,
    colorAttachments: isDepth ? [] : [{ view: attachmentView(to), loadOp: "clear", storeOp: "store" }],
    depthStencilAttachment: isDepth ? clearedDepth(to) : undefined,
  });
  const program: Program = {
    shader: samples > 1 ? "resolveMultisampled" : "resolve",
    vertex: "resolve_vertex",
    fragment,
    vertexConstants: { holds_linear: 0, converts: 0, ...constants, samples },
    writesDepth: isDepth,
  };
  pass.setPipeline(pipelines.render(program, groups, { [isDepth ? "depth" : "color"]: to.format, samples: 1 }));
  groups.forEach((group, index) => pass.setBindGroup(index, group));
  pass.draw(3, 1, 0, left + top * 2 ** 16);
  pass.end();
}

/** A multisampled depth, for a colour that the host has already resolved. */
export function resolvedDepth(encoder: GPUCommandEncoder, pool: Pool, depth: GPUTexture): GPUTexture {
  const to = pool.texture("resolved depth", { width: depth.width, height: depth.height }, "depth32float");
  resolve(encoder, pool, { fragment: "resolve_depth", to, from: [depth] });
  return to;
}
