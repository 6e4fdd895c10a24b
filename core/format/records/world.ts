import * as z from "zod";
import { blockPosition, blockValue, id, literalColor, transform, vec3 } from "../values.ts";

const chunk = z.strictObject({
  position: blockPosition,
  size: z.int32().min(1).nullish(),
  runs: z.array(z.tuple([z.int().min(1), blockValue])),
});

export const blocks = z.strictObject({
  type: z.literal("blocks"),
  chunks: z.array(chunk).nullish(),
  fill: z.array(z.strictObject({ min: blockPosition, max: blockPosition, value: blockValue })).nullish(),
  set: z.array(z.tuple([z.int32(), z.int32(), z.int32(), blockValue])).nullish(),
});

const entity = z.strictObject({
  id,
  name: z.string().nullish(),
  min: vec3,
  max: vec3,
  transform: transform.nullish(),
  color: literalColor.nullish(),
});

export const entities = z.strictObject({
  type: z.literal("entities"),
  clear: z.boolean().nullish(),
  remove: z.array(id).nullish(),
  set: z.array(entity).nullish(),
});

export const WORLD_RECORDS = [blocks, entities] as const;

/**
 * A whole chunk. Its `position` counts chunks of `size` blocks a side [the header's `chunk_size`], and its `runs` of
 * `[count, value]` go along x, then z, then y.
 */
export type ChunkRuns = z.infer<typeof chunk>;
/** Writes blocks into the recorded world: `chunks`, then `fill`, then `set`. */
export type BlocksRecord = z.infer<typeof blocks>;
/** A creature or object of the world, recorded as its hitbox. */
export type Entity = z.infer<typeof entity>;
/** Changes the recorded entities: `clear`, then `remove`, then `set`, which adds an entity or replaces it whole. */
export type EntitiesRecord = z.infer<typeof entities>;
export type WorldRecord = z.infer<typeof WORLD_RECORDS[number]>;
