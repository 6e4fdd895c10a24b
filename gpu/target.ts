/** The host's textures: what they may be, and what follows from their formats. */
import type { Camera } from "../core/base/math/camera.ts";
import type { BlendSpace, Rgba } from "../core/base/math/color.ts";
import { RendererError } from "../core/render/frame/frame.ts";
import type { Pool } from "./pool.ts";

/** The textures that {@linkcode OverlayPass} draws with. All have one size. */
export interface OverlayTarget {
  /** What is drawn on. Its colours are premultiplied by its alpha, so it may be transparent. */
  readonly color: GPUTexture;
  /** The scene's depth, as the camera's `clip` stores it. It is never written, and may have more samples than `color`. Without it, nothing is hidden. */
  readonly depth?: GPUTexture;
  /** The object id of each pixel, 0 for none, in an unsigned integer format. Without it, there is no outline. */
  readonly objectIds?: GPUTexture;
  /** Where a multisampled `color` is resolved to. By default it is not resolved. */
  readonly resolveTarget?: GPUTexture;
  /** Fills all of `color` first, with sRGB channels and alpha from 0 to 1. By default it keeps what it holds. */
  readonly clear?: Rgba;
  /** The frame's top left corner in larger textures, in pixels. By default the frame must have their size. */
  readonly origin?: readonly [number, number];
  /** What a shader writes to `color`. The default is `linear` for `-srgb` and float formats, and `srgb` for the rest. */
  readonly colorSpace?: BlendSpace;
  /** The `viewFormats` that `color` and `resolveTarget` were made with. An `-srgb` one can save a copy of `color`. */
  readonly viewFormats?: readonly GPUTextureFormat[];
}

const SPACE_OF_FORMAT: Partial<Record<GPUTextureFormat, BlendSpace>> = {
  "rgba8unorm": "srgb",
  "bgra8unorm": "srgb",
  "rgba8unorm-srgb": "linear",
  "bgra8unorm-srgb": "linear",
  "rgba16float": "linear",
  "rgb10a2unorm": "srgb",
};

const STEP_OF_FORMAT: Partial<Record<GPUTextureFormat, number>> = {
  "depth16unorm": 2 ** -16,
  "depth24plus": 2 ** -24,
  "depth24plus-stencil8": 2 ** -24,
  "depth32float": 0,
  "depth32float-stencil8": 0,
};

/** The space of what a shader writes to the colour texture. */
export function colorSpaceOf({ color, colorSpace }: OverlayTarget): BlendSpace {
  return colorSpace ?? SPACE_OF_FORMAT[color.format]!;
}

/** The gap between two stored depths, where it does not shrink with distance. Forward floats crowd up to 1. */
export function depthStepOf(format: GPUTextureFormat, isForward: boolean): number {
  return Math.max(STEP_OF_FORMAT[format]!, isForward ? 2 ** -24 : 0);
}

/** Throws an error that says what to change, unless a frame of this size can be drawn with the textures. */
export function checkTarget(target: OverlayTarget, frame: Pick<Camera, "width" | "height">): void {
  const { color, depth, objectIds, resolveTarget, origin } = target ?? {};
  checkTexture("color", color, color, Object.keys(SPACE_OF_FORMAT), color?.sampleCount);
  if (depth) {
    checkTexture("depth", depth, color, Object.keys(STEP_OF_FORMAT), Math.max(color.sampleCount, depth.sampleCount));
    if (depth.sampleCount > color.sampleCount) checkReadable("depth", depth, "as it has more samples than `color`");
  }
  if (objectIds) checkTexture("objectIds", objectIds, color, ["r32uint", "r16uint", "r8uint"], 1);
  if (resolveTarget) checkTexture("resolveTarget", resolveTarget, color, [color.format], 1);
  if (resolveTarget && color.sampleCount === 1) fail("`color` has one sample; leave `resolveTarget` out");
  const [left, top] = origin ?? [0, 0];
  const [right, below] = [color.width - left - frame.width, color.height - top - frame.height];
  if (!origin && (right !== 0 || below !== 0)) {
    fail(
      `the frame is ${sizeOf(frame)} and \`color\` is ${sizeOf(color)}; ` +
        "give the frame the texture's size in physical pixels, or give `origin` to draw into a part of the texture",
    );
  }
  if (![left, top, right, below].every((gap) => Number.isInteger(gap) && gap >= 0)) {
    fail(`\`origin\` is ${left},${top}; it must be whole pixels that keep the ${sizeOf(frame)} frame inside \`color\``);
  }
}

function checkTexture(
  name: keyof OverlayTarget,
  texture: GPUTexture,
  color: GPUTexture,
  formats: readonly string[],
  samples: number,
): void {
  if (typeof texture?.createView !== "function") fail(`\`${name}\` must be a GPUTexture; pass no view or wrapper`);
  const { format, dimension, depthOrArrayLayers, sampleCount, usage } = texture;
  if (!formats.includes(format)) fail(`\`${name}\` has the format ${format}; use ${formats.join(" or ")}`);
  if (dimension !== "2d" || depthOrArrayLayers !== 1) fail(`\`${name}\` must be a 2D texture with one layer`);
  if (texture.width !== color.width || texture.height !== color.height) {
    fail(`\`${name}\` is ${sizeOf(texture)} and \`color\` is ${sizeOf(color)}; make them again together on a resize`);
  }
  if (sampleCount !== samples) fail(`\`${name}\` has a sampleCount of ${sampleCount}; make it ${samples}`);
  if (name !== "objectIds" && !(usage & GPUTextureUsage.RENDER_ATTACHMENT)) {
    fail(`\`${name}\` cannot be drawn with; add GPUTextureUsage.RENDER_ATTACHMENT to its usage`);
  }
}

/** Throws unless {@linkcode readable} can serve. `why` is what this frame reads the texture for. */
export function checkReadable(name: keyof OverlayTarget, texture: GPUTexture, why: string, otherwise = ""): void {
  if (texture.usage & (GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_SRC)) return;
  fail(`\`${name}\` must be read ${why}; add GPUTextureUsage.TEXTURE_BINDING or COPY_SRC to its usage${otherwise}`);
}

/** The texture itself if a shader can read it, or else a copy. */
export function readable(encoder: GPUCommandEncoder, pool: Pool, texture: GPUTexture): GPUTexture {
  return texture.usage & GPUTextureUsage.TEXTURE_BINDING ? texture : copied(encoder, pool, texture);
}

/** A copy that a shader can read, of a texture that has `COPY_SRC`. */
export function copied(encoder: GPUCommandEncoder, pool: Pool, texture: GPUTexture): GPUTexture {
  const copy = pool.texture("copy", texture, texture.format, GPUTextureUsage.COPY_DST);
  encoder.copyTextureToTexture({ texture }, { texture: copy }, [texture.width, texture.height]);
  return copy;
}

function sizeOf({ width, height }: { width: number; height: number }): string {
  return `${width}×${height}`;
}

function fail(message: string): never {
  throw new RendererError(message);
}
