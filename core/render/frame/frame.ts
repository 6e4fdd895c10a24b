/**
 * A frame, as every renderer takes it. It is drawn in this order: the backdrop, the overlays, the post-pass (the
 * outline, then 2D chrome), and the gizmos' handles.
 */
import type { Finding } from "../../base/finding.ts";
import type { ChromePrimitive, DepthMode } from "../../format/types.ts";
import type { Camera } from "../../base/math/camera.ts";
import type { Rgba } from "../../base/math/color.ts";
import type { Pictures } from "../pictures/pictures.ts";
import type { Drawable, Look } from "../../state/scene/drawable.ts";
import type { Scene } from "../../state/scene/scene.ts";
import type { Theme } from "../../state/scene/theme.ts";
import type { Image } from "../../base/image.ts";

/** What one layer emitted for one frame. */
export interface LayerContent {
  /** Such as `manifold:telegraphs`. */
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
  /** The recorded picture before overlays. */
  readonly color?: Image;
  /** Reversed depth, row by row from the top left. */
  readonly depth?: Float32Array;
  /** The step between the values of the buffer that `depth` came from, if it is coarser than the camera's `clip` implies. */
  readonly depthStep?: number;
  /** The recorded object id of each pixel, which stands in for those of `solids`. */
  readonly objectIds?: Uint32Array;
  /** Blocks and meshes: the faces of each are shaded from its `style.fill`. */
  readonly solids: readonly Drawable[];
}

/** A drawn frame, with the parts of the backdrop that its post-pass asked for. */
export interface Readback {
  /** The pixels. */
  readonly image: Image;
  /** Absent also when it is 0 everywhere. */
  readonly depth?: Float32Array;
  /** Absent also when they are 0 everywhere. */
  readonly objectIds?: Uint32Array;
}

/** The outline of some objects. */
export interface OutlineShape {
  readonly objectIds: ReadonlySet<number>;
  /** In the blend space. */
  readonly color: Rgba;
  /** In whole pixels. */
  readonly width: number;
}

/** A 2D primitive, ready to paint. */
export interface ChromeShape {
  /** Its width and radius are in physical pixels. */
  readonly primitive: ChromePrimitive & { readonly width: number };
  /** In the blend space. */
  readonly color: Rgba;
  /** Reversed, and rounded to f32. Absent when it is always on top. */
  readonly depth?: number;
}

/** The outline, then 2D chrome. */
export interface PostPass {
  readonly outline?: OutlineShape;
  /** In drawing order. */
  readonly chrome: readonly ChromeShape[];
  /** Paints it on the CPU, which is the reference for the GPU. */
  paint(readback: Readback): void;
}

/** What the viewport adds to a frame. */
export interface ImmediateContent {
  /** In drawing order. */
  readonly layers: readonly LayerContent[];
  /** The meshes, for the backdrop. */
  readonly solids: readonly Drawable[];
  /** @internal */
  readonly postPass?: PostPass;
  /** Such as a layer that threw. */
  readonly findings: readonly Finding[];
}

/** All that decides one picture. `scene` and `theme` are the client's own: draw it before applying another record. */
export interface Frame extends Omit<ImmediateContent, "solids"> {
  /** What it is seen through. It has the size of the picture. */
  readonly camera: Camera;
  /** The retained nodes. */
  readonly scene: Scene;
  /** The colours that tokens stand for. */
  readonly theme: Theme;
  /** The header's `edges` and `cap`. */
  readonly look: Look;
  /** The three depth modes, in drawing order. */
  readonly buckets: readonly DepthMode[];
  /** What lies behind the overlays. */
  readonly backdrop: Backdrop;
  /** @internal */
  readonly pictures: Pictures;
}

/** How one frame is drawn. */
export interface RenderOptions {
  /**
   * An earlier image that is no longer needed. Its memory may be taken over, which leaves its `data` empty and can halve
   * the time to read a large frame back.
   */
  readonly reuse?: Image;
  /**
   * Work for this thread, which a renderer may run while its GPU draws. Waiting for a picture holds the thread.
   * @internal
   */
  readonly whileDrawing?: () => Promise<unknown>;
}

/** Draws frames. */
export interface Renderer {
  /** Names the adapter, or the CPU rasteriser. */
  readonly description: string;
  /**
   * Reads the frame before it returns, so the caller may apply more records and start more frames while it waits.
   * Rejects with a {@linkcode RendererError} if the renderer breaks.
   */
  render(frame: Frame, options?: RenderOptions): Promise<Image>;
  /** Frees what the renderer holds. */
  destroy(): void;
}

/** The renderer broke, through no fault of the input. */
export class RendererError extends Error {
  /** For a check that needs no `instanceof`. */
  override readonly name = "RendererError";
}
