import type { Frame, Renderer } from "../frame/frame.ts";
import type { Image } from "../../base/image.ts";
import { drawBackdrop } from "./backdrop.ts";
import { Blender } from "./blender.ts";
import { forEachDrawnRun } from "./fragments.ts";
import { forEachStroke, sourcesOf } from "./strokes.ts";

/** Draws a whole frame on the CPU. */
export function rasterize(frame: Frame): Image {
  const readback = drawBackdrop(frame);
  const { blend } = new Blender(readback.image.data, frame.theme.space);
  forEachStroke(
    frame,
    sourcesOf(frame),
    (stroke) => forEachDrawnRun(stroke, readback.scene, blend),
    () => frame.postPass?.paint(readback),
  );
  return readback.image;
}

/** The renderer that needs no GPU. It works in f64, and is the reference for the others. */
export class CpuRenderer implements Renderer {
  readonly description = "the CPU rasteriser";

  render(frame: Frame): Promise<Image> {
    return Promise.resolve(rasterize(frame));
  }

  destroy(): void {}
}
