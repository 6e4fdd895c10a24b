/**
 * A frame, as every renderer takes it. It is drawn in three stages: the backdrop, the overlay pass, and a finish that
 * the CPU paints on the pixels read back.
 */
import type { Finding } from "../../base/finding.ts";
import type { DepthMode } from "../../format/values.ts";
import type { Camera } from "../../base/math/camera.ts";
import type { Rgba } from "../../base/math/color.ts";
import type { Pictures } from "../pictures/pictures.ts";
import type { Drawable } from "../../state/scene/drawable.ts";
import type { Scene } from "../../state/scene/scene.ts";
import type { Theme } from "../../state/scene/theme.ts";
import type { Image } from "../../base/image.ts";

/** What one layer emitted for one frame. */
export interface LayerContent {
  readonly name: string;
  /** In drawing order. While a layer emits the same shape objects as in the last frame, none is uploaded again. */
  readonly items: readonly Drawable[];
  /** The look is ours, not the capture's, so a screenshot cannot be compared under it. */
  readonly lookIsGuessed: boolean;
}

/** What lies behind the overlays. Where `color` or `depth` is absent, that half is drawn from `solids`. */
export interface Backdrop {
  /** In sRGB. */
  readonly background: Rgba;
  readonly color?: Image;
  /** Reversed depth, row by row from the top left. */
  readonly depth?: Float32Array;
  /** Blocks and meshes: the faces of each are shaded from its `style.fill`. */
  readonly solids: readonly Drawable[];
}

/** A drawn frame, with the parts of the backdrop that its finish asked for. */
export interface Readback {
  readonly image: Image;
  /** Absent also when it is 0 everywhere. */
  readonly depth?: Float32Array;
  /** Absent also when they are 0 everywhere. */
  readonly objectIds?: Uint32Array;
}

/** The last stage: the outline, then 2D chrome. It holds all that it needs, since it runs after later records. */
export interface Finish {
  readonly needsDepth: boolean;
  readonly needsObjectIds: boolean;
  paint(readback: Readback): void;
}

/** What the viewport adds to a frame. */
export interface ImmediateContent {
  /** In drawing order. */
  readonly layers: readonly LayerContent[];
  readonly solids: readonly Drawable[];
  readonly finish?: Finish;
  /** Such as a layer that threw. */
  readonly findings: readonly Finding[];
}

/** All that decides one picture. `scene` and `theme` are the client's own: draw it before applying another record. */
export interface Frame extends Omit<ImmediateContent, "solids"> {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly theme: Theme;
  readonly buckets: readonly DepthMode[];
  readonly backdrop: Backdrop;
  readonly pictures: Pictures;
}

/** Draws frames. */
export interface Renderer {
  /** Names the adapter, or the CPU rasteriser. */
  readonly description: string;
  /**
   * Reads the frame before it returns, so the caller may apply more records and start more frames while it waits.
   * Rejects with a {@linkcode RendererError} if the renderer breaks. `spent` is an earlier image that is no longer needed:
   * its memory may be taken over, which can halve the time to read a large frame back.
   */
  render(frame: Frame, spent?: Image): Promise<Image>;
  /** Frees what the renderer holds. */
  destroy(): void;
}

/** The renderer broke, through no fault of the input. */
export class RendererError extends Error {
  override readonly name = "RendererError";
}
