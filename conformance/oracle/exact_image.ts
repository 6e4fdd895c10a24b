import type { Image } from "../../core/base/image.ts";
import { CHANNEL_OF_LEVEL, type Rgba } from "../../core/base/math/color.ts";
import { forEachDrawnRun } from "../../core/render/raster/fragments.ts";
import { forEachStroke } from "../../core/render/raster/strokes.ts";
import { LevelScale } from "./levels.ts";
import type { Setting } from "./setting.ts";

/** Kept from one picture to the next: at 25 MB for 1080p, a new one each time keeps the collector running. */
let scratch = new Float32Array();

/** The overlay pass with every edge and depth taken exactly, and colour rounded only at the end. */
export interface ExactImage {
  readonly image: Image;
  /** For each pixel, the translucent layers above its last opaque one. */
  readonly layers: Uint8ClampedArray;
}

export function drawExactly({ frame, sources, backdrop, scene }: Setting): ExactImage {
  const { width, height } = backdrop.image;
  const [channelOf, scale] = [CHANNEL_OF_LEVEL[frame.theme.space], LevelScale.of[frame.theme.space]];
  const data = new Uint8Array(backdrop.image.data);
  const layers = new Uint8ClampedArray(width * height);
  const isDrawn = new Uint8Array(width * height);
  if (scratch.length < 3 * width * height) scratch = new Float32Array(3 * width * height);
  const channels = scratch;
  const blend = (from: number, to: number, color: Rgba) => {
    const alpha = color[3];
    for (let pixel = from; pixel < to && alpha > 0; pixel++) {
      for (let channel = 0; channel < 3; channel++) {
        const below = isDrawn[pixel] ? channels[3 * pixel + channel] : channelOf[data[4 * pixel + channel]];
        channels[3 * pixel + channel] = color[channel] * alpha + below * (1 - alpha);
      }
      isDrawn[pixel] = 1;
      layers[pixel] = alpha === 1 ? 0 : layers[pixel] + 1;
    }
  };
  const image = { width, height, data };
  const round = () => {
    for (let pixel = isDrawn.indexOf(1); pixel >= 0; pixel = isDrawn.indexOf(1, pixel + 1)) {
      for (let channel = 0; channel < 3; channel++) {
        data[4 * pixel + channel] = scale.levelOf(channels[3 * pixel + channel]);
      }
      isDrawn[pixel] = 0;
    }
  };
  forEachStroke(frame, sources, (stroke) => forEachDrawnRun(stroke, scene, blend), () => {
    if (frame.postPass) round();
    frame.postPass?.paint({ ...backdrop, image });
  });
  round();
  return { image, layers };
}
