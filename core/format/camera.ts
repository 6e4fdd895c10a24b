import * as z from "zod";
import { position, quaternion } from "./values.ts";

export const MAX_FRAME_SIDE = 8192;

const side = z.int().min(1).max(MAX_FRAME_SIDE);
const matrix = z.array(z.number()).length(16);

export const frameSize = z.tuple([side, side]);

export const camera = z.strictObject({
  position: position.nullish(),
  rotation: quaternion.nullish(),
  look_at: position.nullish(),
  fov_y: z.number().gt(0).lt(180).nullish(),
  ortho_height: z.number().gt(0).nullish(),
  near: z.number().gt(0).nullish(),
  far: z.number().gt(0).nullish(),
  jitter: z.tuple([z.number(), z.number()]).nullish(),
  view: matrix.nullish(),
  projection: matrix.nullish(),
  origin: position.nullish(),
});

/** A camera as a record gives it: a pose and a lens, or an engine's own matrices. */
export type CameraSpec = z.infer<typeof camera>;
/** Width and height in physical pixels. */
export type Size = z.infer<typeof frameSize>;
