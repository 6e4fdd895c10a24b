import * as z from "zod";
import { shape } from "../shapes/table.ts";
import { camera, frameSize } from "../camera.ts";
import { FRAME_LAYER_FIELDS } from "./viewport.ts";
import { literalColor, style, transform } from "../values.ts";

const immediateShape = z.strictObject({
  shape,
  transform: transform.nullish(),
  style: style.nullish(),
  on_surface: z.boolean().nullish(),
});

export const frame = z.strictObject({
  type: z.literal("frame"),
  size: frameSize,
  camera,
  background: literalColor.nullish(),
  color: z.string().nullish(),
  depth: z.string().nullish(),
  result: z.string().nullish(),
  layers: z.record(z.string(), z.array(immediateShape)).nullish(),
  ...FRAME_LAYER_FIELDS,
});

/** One picture: a camera, a backdrop, this frame's immediate content and, if recorded, the engine's screenshot. */
export type FrameRecord = z.infer<typeof frame>;

export function hasImages({ color, depth, result }: FrameRecord): boolean {
  return (color ?? depth ?? result) != null;
}
