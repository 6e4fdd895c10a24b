import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import type { SceneDepth } from "../../core/render/raster/scene_depth.ts";
import type { Source } from "../../core/render/raster/strokes.ts";
import type { Paint } from "./paint.ts";

/** A picture, and all that is known of it before any pixel is judged. Each step of the oracle works from this. */
export interface Setting {
  /** The picture's pixels. */
  readonly actual: Uint8Array;
  readonly frame: Frame;
  readonly sources: readonly Source[];
  readonly scene: SceneDepth;
  readonly backdrop: Readback;
  /** The backdrop's pixels. */
  readonly behind: Uint8Array;
  /** The backdrop is drawn from solids, whose edges only the evidence follows. */
  readonly hasSolids: boolean;
  /** The bits of `UNKNOWN` for each pixel. */
  readonly unknown: Uint8Array;
  /** Those bits for what the record lacks of the backdrop. */
  readonly missing: number;
  /** Some pixel may rest on a guess. */
  readonly isGuessing: boolean;
  /** The shades that tokens may have. Absent when our own look, of tokens and layers, is the one to have. */
  readonly shades?: ReadonlyMap<string, Paint>;
  /** A value of `COVER` for each pixel. It is worked out on first use. */
  cover(): Uint8Array;
}
