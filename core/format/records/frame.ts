import * as z from "zod";
import { named } from "../named.ts";
import { shape } from "../shapes/table.ts";
import { camera, frameSize, pixelRatio } from "../camera.ts";
import { FRAME_LAYER_FIELDS } from "./viewport.ts";
import { literalColor, style, transform } from "../values.ts";
import type { FrameRecord } from "../types.ts";

const immediateShape = named(
  "LayerShape",
  z.strictObject({
    shape,
    transform: transform.nullish().describe("Where the shape stands. Default: at the origin, not turned or scaled."),
    style: style.nullish().describe(
      "How the shape is drawn. Default: brass edges, 2 pixels wide, hidden behind the world.",
    ),
    on_surface: z.boolean().nullish().describe(
      "Whether it lies on a surface, and is pulled toward the camera so that it does not flicker. Default: false.",
    ),
  }).describe("A shape that is drawn in one frame only."),
);

const framePass = named(
  "FramePass",
  z.strictObject({
    samples: z.int().min(1).max(64).nullish().describe(
      "Samples for each pixel. With more than 1, a pixel of `result` that is not opaque lies on an edge, where samples differ. Default: 1.",
    ),
    depth_step: z.number().min(0).max(2 ** -16).nullish().describe(
      "The gap between two values of the depth buffer. Default: that of f32 in the camera's `clip`.",
    ),
  }).describe("How this library's own pass drew a frame."),
);

export const frame = z.strictObject({
  type: z.literal("frame"),
  size: frameSize,
  pixel_ratio: pixelRatio.nullish().describe(
    "Physical pixels for each logical one, from 0.25 to 8. It scales widths, sprites, gizmos and the sizes of chrome. Default: 1.",
  ),
  camera,
  background: literalColor.nullish().describe('The colour behind the recorded world. Default: "#000000".'),
  color: z.string().nullish().describe(
    "The picture before overlays, as a base64 PNG. Default: drawn from the recorded world.",
  ),
  depth: z.string().nullish().describe(
    "The engine's depth buffer, in the camera's `clip`, as base64 of zlib of little-endian f32, row by row from the top left. Default: drawn from the recorded world.",
  ),
  object_ids: z.string().nullish().describe(
    "Each pixel's object id for the outline, 0 for none, stored as `depth` is but as u32. Default: drawn from the recorded meshes.",
  ),
  pass: framePass.nullish().describe(
    "Present when this library drew `result`, so that its look of tokens, built-in layers, the outline and chrome is the one to have. Default: another engine drew it.",
  ),
  result: z.string().nullish().describe(
    "The engine's screenshot after overlays and before UI, as a base64 PNG. Default: not recorded.",
  ),
  layers: z.record(z.string(), z.array(immediateShape)).nullish().describe(
    "Owner → the shapes that it draws in this frame alone. Default: none.",
  ),
  ...FRAME_LAYER_FIELDS,
}).describe(
  "One picture: a camera, a backdrop, this frame's immediate content and, if recorded, the engine's screenshot.",
);

/** The fields of a frame that hold a value for each pixel. */
export const IMAGE_FIELDS = ["color", "depth", "object_ids", "result"] as const;
export type ImageField = typeof IMAGE_FIELDS[number];

/** Spread it over a frame to leave out all its pictures. */
export const NO_IMAGES: Partial<Record<ImageField, undefined>> = Object.fromEntries(
  IMAGE_FIELDS.map((field) => [field, undefined]),
);

export function hasImages(record: FrameRecord): boolean {
  return IMAGE_FIELDS.some((field) => record[field] != null);
}
