import * as z from "zod";
import { blockPosition, blockValue } from "./values.ts";

export const blocks = z.strictObject({
  type: z.literal("blocks"),
  fill: z.array(z.strictObject({ min: blockPosition, max: blockPosition, value: blockValue })).nullish(),
  set: z.array(z.tuple([z.int32(), z.int32(), z.int32(), blockValue])).nullish(),
});

export const WORLD_RECORDS = [blocks] as const;

/** Writes blocks into the recorded world. */
export type BlocksRecord = z.infer<typeof blocks>;
export type WorldRecord = z.infer<typeof WORLD_RECORDS[number]>;
