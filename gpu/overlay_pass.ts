/**
 * The overlays as a pass in the host's own frame.
 *
 * Depth is tested by the hardware, against the host's own texture attached read-only, so it needs no other usage and
 * no conversion. The shaders turn our reversed depth into the host's instead.
 */
import { DrawList } from "../core/render/draw/draw_list.ts";
import { isInPlane, type Run } from "../core/render/draw/page.ts";
import type { Frame } from "../core/render/frame/frame.ts";
import { type DepthTest, HIDDEN_ALPHA, PARTS, TESTS_OF_MODE } from "../core/render/frame/look.ts";
import { drawAlong, routeFor } from "./color_route.ts";
import { attachmentView, Painter } from "./painter.ts";
import type { Program } from "./pipelines.ts";
import { Pool } from "./pool.ts";
import { drawChrome, drawOutline } from "./post_pass.ts";
import { resolvedDepth } from "./resolve.ts";
import { checkReadable, checkTarget, depthStepOf, type OverlayTarget, readable } from "./target.ts";

export const DEFAULT_PENDING_ENCODERS = 8;

/** How an {@linkcode OverlayPass} is used. */
export interface OverlayPassOptions {
  /**
   * The most encoders that you give to `encode` before you submit the first of them: 1 or more, 8 by default. Data that
   * changes on every frame is kept that many times. One encoder may hold any number of views.
   */
  readonly pendingEncoders?: number;
}

/**
 * Draws a frame's overlays, outline and chrome into your own textures. It neither submits nor reads back, draws no
 * backdrop, and never writes depth. It keeps a client's geometry on the GPU, so use one pass for each client.
 */
export class OverlayPass {
  #drawList = new DrawList();
  readonly #pool: Pool;

  /** The device needs no optional feature, and stays yours. */
  constructor(device: GPUDevice, { pendingEncoders = DEFAULT_PENDING_ENCODERS }: OverlayPassOptions = {}) {
    if (!(pendingEncoders >= 1)) throw new RangeError(`pendingEncoders is ${pendingEncoders}, and must be 1 or more`);
    this.#pool = new Pool(device, pendingEncoders);
  }

  /**
   * Adds the commands that draw one view. It reads the frame before it returns. If a texture cannot work, it throws a
   * `RendererError` that says what to change, and adds nothing.
   */
  encode(encoder: GPUCommandEncoder, frame: Frame, target: OverlayTarget): void {
    const { camera, theme: { space }, postPass } = frame;
    checkTarget(target, camera);
    const { color, depth, objectIds, origin = [0, 0] } = target;
    const { anchor, overlays, top } = this.#drawList.update(frame);
    const runs = overlays.concat(top);
    const outline = objectIds && postPass?.outline;
    const chrome = postPass?.chrome ?? [];

    const readsDepth = depth && runs.some((run) => run.onSurface && run.bucket !== "always");
    if (readsDepth) checkReadable("depth", depth, "to draw what lies on a surface, such as the grid or the cursor");
    if (outline) checkReadable("objectIds", objectIds, "to draw the outline");
    const blends = chrome.length > 0 || (outline?.color[3] ?? 1) < 1 ||
      runs.some((run) => isBlended(run) || (depth && run.bucket === "xray"));
    const route = routeFor(target, space, blends);

    const pool = this.#pool;
    pool.begin(encoder);
    const hasDepth = depth !== undefined, isForward = hasDepth && camera.clip !== "reversed";
    const depthStep = depth ? Math.max(depthStepOf(depth.format, isForward), frame.backdrop.depthStep ?? 0) : 0;
    const fringe = frame.look.isSmooth ? Math.min(2, color.sampleCount) : 0;
    const setup = { camera, anchor, space, writes: route.writes, hasDepth, isForward, depthStep, origin, fringe };
    const painter = new Painter(encoder, pool, setup);
    const tested = depth && depth.sampleCount > color.sampleCount ? resolvedDepth(encoder, pool, depth) : depth;
    const read = (texture: GPUTexture) => painter.pipelines.textureGroup(readable(encoder, pool, texture));
    const depths = readsDepth ? read(tested!) : undefined;
    const ids = outline && read(objectIds);
    painter.widen(runs);
    drawAlong(route, painter, target, (attachment) => {
      const depthStencilAttachment = tested &&
        { view: attachmentView(tested), depthReadOnly: true, stencilReadOnly: true };
      const formats = { color: route.format, depth: tested?.format, samples: color.sampleCount };
      painter.renderPass({ label: "overlays", colorAttachments: [attachment], depthStencilAttachment }, formats, () => {
        drawRuns(painter, frame, overlays, depths);
        if (ids) drawOutline(painter, outline, ids);
        drawChrome(painter, chrome);
        drawRuns(painter, frame, top, depths);
      });
    });
  }

  /** Frees what the pass holds on the GPU. Submit your encoders first. */
  destroy(): void {
    this.#pool.destroy();
    this.#drawList = new DrawList();
  }
}

/** `depths` is the scene's, and is given only when something that lies on a surface is tested. */
function drawRuns(painter: Painter, { buckets }: Frame, runs: readonly Run[], depths?: GPUBindGroup): void {
  const { hasDepth, isForward } = painter.setup;
  for (const bucket of buckets) {
    for (const part of PARTS) {
      const ofPart = runs.filter((run) => run.bucket === bucket && run.part === part);
      for (const step of TESTS_OF_MODE[bucket]) {
        // With nothing behind them, overlays are visible everywhere and hidden nowhere, and need no test.
        if (step === "hidden" && !hasDepth) continue;
        const test = hasDepth ? step : "always";
        for (const run of ofPart) {
          const biased = run.onSurface && test !== "always";
          const extra = run.sheet ? [painter.storage.sheet(run.sheet)] : [];
          if (biased) extra.push(depths!);
          painter.run(run, programOf(run, test, biased, isForward), ...extra);
        }
      }
    }
  }
}

function isBlended({ page, part, patches }: Run): boolean {
  return page.blends[part] || patches !== undefined || (part === "edge" && page.shapesSegments);
}

function programOf(run: Run, test: DepthTest, biased: boolean, isForward: boolean): Program {
  const blends = test === "hidden" || isBlended(run);
  return {
    ...entryPointsOf(run, test, biased, blends),
    vertexConstants: { alpha_scale: test === "hidden" ? HIDDEN_ALPHA : 1 },
    blends,
    compare: test === "always" ? "always" : (test === "visible") === isForward ? "less" : "greater",
  };
}

function entryPointsOf(
  { page, part, shows, patches }: Run,
  test: DepthTest,
  biased: boolean,
  blends: boolean,
): Pick<Program, "shader" | "vertex" | "fragment"> {
  // A patch and a sprite in a plane work out their own depth, which they may give only if there is one to test.
  const ink = biased ? "surface_ink_color" : test === "always" ? "ink_color" : "tested_ink_color";
  if (patches) {
    return { shader: part === "edge" ? "linePatches" : "facePatches", vertex: "patch_vertex", fragment: ink };
  }
  if (isInPlane(shows)) return { shader: shows, vertex: "plane_vertex", fragment: ink };
  if (shows) return { shader: "sprites", vertex: "sprite_vertex", fragment: `${shows}_color` };
  if (part === "edge" && page.shapesSegments) {
    const fragment = biased ? "surface_shaped_color" : page.hasRoundCaps ? "shaped_color" : "smooth_color";
    return { shader: "segments", vertex: "shaped_vertex", fragment };
  }
  const fragment = biased ? "surface_color" : blends ? "plain_color" : "opaque_color";
  return { shader: "shapes", vertex: `${part}_vertex`, fragment };
}
