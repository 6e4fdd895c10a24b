import * as z from "zod";
import { CLIPS } from "../base/math/clip.ts";
import { named } from "./named.ts";
import { position, quaternion } from "./values.ts";

export const MAX_FRAME_SIDE = 8192;

const side = z.int().min(1).max(MAX_FRAME_SIDE);
const matrix = z.array(z.number()).length(16);

export const clip = z.enum(CLIPS);

export const frameSize = named(
  "Size",
  z.tuple([side, side]).describe("Width and height in physical pixels, each from 1 to 8,192."),
);

export const pixelRatio = z.number().min(0.25).max(8);

export const camera = named(
  "CameraSpec",
  z.strictObject({
    position: position.nullish().describe("The eye, in blocks. Default: [0, 0, 0]."),
    rotation: quaternion.nullish().describe("A quaternion, `[x, y, z, w]`. Default: no rotation, which looks down −Z."),
    look_at: position.nullish().describe(
      "The point to face, in blocks, with +Y up. Default: none, so `rotation` holds.",
    ),
    fov_y: z.number().gt(0).lt(180).nullish().describe(
      "The vertical field of view, in degrees above 0 and below 180. Default: 70.",
    ),
    ortho_height: z.number().gt(0).nullish().describe(
      "The height of an orthographic view, in blocks. Default: none, so the view is perspective.",
    ),
    near: z.number().nullish().describe(
      "The distance of the near plane, in blocks: above 0 unless orthographic. Default: 0.1.",
    ),
    far: z.number().gt(0).nullish().describe(
      "The distance of the far plane, in blocks. Default: infinite, or 4,096 when orthographic.",
    ),
    jitter: z.tuple([z.number(), z.number()]).nullish().describe(
      "How far the world, and never an overlay, is moved, in pixels. Default: [0, 0].",
    ),
    view: matrix.nullish().describe(
      "An engine's own view matrix: column-major, and applied to a point less `origin`. Default: made from the pose.",
    ),
    projection: matrix.nullish().describe(
      "An engine's own projection: column-major, to a clip space with +Y up and the depth that `clip` gives. Default: made from the lens.",
    ),
    origin: position.nullish().describe(
      "What is taken from a point before `view` applies, in blocks. Default: [0, 0, 0].",
    ),
    clip: clip.nullish().describe(
      'How depth runs from near to far, in `projection` and in a frame\'s `depth`: "reversed" 1 to 0, "forward" 0 to 1, or "opengl" −1 to 1, stored as 0 to 1. Default: the header\'s.',
    ),
  }).describe("A pose and a lens, or an engine's own view and projection matrices."),
);
