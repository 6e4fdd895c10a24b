/**
 * How a frame's colours get into the host's texture. Hardware blends the values that a shader writes, so a texture can
 * blend in one space only, and a canvas's is not the one that the rules ask for.
 */
import { type BlendSpace, type Rgba, srgbToLinear } from "../core/base/math/color.ts";
import { attachmentView, type Painter } from "./painter.ts";
import { checkReadable, colorSpaceOf, copied, type OverlayTarget } from "./target.ts";

const LAYER_FORMAT = "rgba16float";

/** What the overlays are drawn into. */
export interface ColorRoute {
  /** The format of the view that they are drawn through. */
  readonly format: GPUTextureFormat;
  /** The space of what their shaders write. */
  readonly writes: BlendSpace;
  /** They go into a transparent layer of ours, which a shader then lays over the host's colours. */
  readonly usesLayer: boolean;
}

/** The cheapest route that gives the right colours. */
export function routeFor(target: OverlayTarget, space: BlendSpace, blends: boolean): ColorRoute {
  const { color, clear, viewFormats } = target;
  const writes = colorSpaceOf(target);
  // Where nothing blends, converting each colour once is much cheaper than a target that converts each pixel.
  if (writes === space || !blends) return { format: color.format, writes, usesLayer: false };
  const twin = (space === "linear" ? `${color.format}-srgb` : color.format.replace("-srgb", "")) as GPUTextureFormat;
  if (twin !== color.format && viewFormats?.includes(twin)) return { format: twin, writes: space, usesLayer: false };
  if (!clear) {
    const why = `to blend in ${space === "linear" ? "linear light" : "sRGB"}, which ${color.format} does not do`;
    checkReadable("color", color, why, ` (a canvas's is set in configure()), or give the header "blend":"${writes}"`);
  }
  return { format: LAYER_FORMAT, writes: space, usesLayer: true };
}

/** Records `draw`, which is given its colour attachment, and whatever the route needs around it. */
export function drawAlong(
  route: ColorRoute,
  painter: Painter,
  target: OverlayTarget,
  draw: (attachment: GPURenderPassColorAttachment) => void,
): void {
  if (!route.usesLayer) return draw(hostAttachment(target, route.format, route.writes));
  const { color } = target;
  const layer = painter.pool.texture("overlays", color, LAYER_FORMAT);
  draw({ view: attachmentView(layer), loadOp: "clear", storeOp: "store" });
  const groups = [layer, colorsUnder(painter, target)].map((texture) => painter.pipelines.textureGroup(texture));
  painter.renderPass(
    { label: "overlays onto colour", colorAttachments: [hostAttachment(target, color.format, colorSpaceOf(target))] },
    { color: color.format, samples: color.sampleCount },
    () => painter.everyPixel({ shader: "copy", fragment: `over_in_${route.writes}` }, groups),
  );
}

/** What the host's texture holds, in one of ours: a pass cannot read the texture that it draws on. */
function colorsUnder(painter: Painter, target: OverlayTarget): GPUTexture {
  const { color, clear } = target;
  if (!clear && color.usage & GPUTextureUsage.COPY_SRC) return copied(painter.encoder, painter.pool, color);
  const under = painter.pool.texture("colour under the overlays", color, color.format);
  const attachment = hostAttachment({ color: under, clear }, color.format, colorSpaceOf(target));
  painter.renderPass({ colorAttachments: [attachment] }, { color: color.format, samples: color.sampleCount }, () => {
    if (clear) return;
    const groups = [painter.pipelines.textureGroup(color)];
    painter.everyPixel({ shader: "copy", fragment: "copy_color" }, groups);
  });
  return under;
}

/** The colour texture seen through `format`, to which a shader writes in `space`. */
export function hostAttachment(
  { color, resolveTarget, clear }: OverlayTarget,
  format: GPUTextureFormat,
  space: BlendSpace,
): GPURenderPassColorAttachment {
  return {
    view: attachmentView(color, format),
    resolveTarget: resolveTarget && attachmentView(resolveTarget, format),
    loadOp: clear ? "clear" : "load",
    clearValue: clear && premultiplied(clear, space),
    storeOp: "store",
  };
}

function premultiplied([red, green, blue, a]: Rgba, space: BlendSpace): GPUColor {
  const [r, g, b] = [red, green, blue].map((channel) => a * (space === "linear" ? srgbToLinear(channel) : channel));
  return { r, g, b, a };
}
