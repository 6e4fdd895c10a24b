import * as z from "zod";
import { blockPosition } from "./values.ts";

/** The fields of a frame that feed layers. */
export const FRAME_LAYER_FIELDS = {
  cursor_target: blockPosition.nullish(),
  chunk_borders: z.boolean().nullish(),
};

export const VIEWPORT_RECORDS = [] as const;

export type ViewportRecord = z.infer<typeof VIEWPORT_RECORDS[number]>;
