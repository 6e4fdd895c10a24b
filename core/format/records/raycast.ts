import * as z from "zod";
import { blockPosition, blockValue, id, ownerName, position } from "../values.ts";

export const hit = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("block"),
    position: blockPosition,
    normal: position,
    value: blockValue,
    distance: z.number(),
  }),
  z.strictObject({ kind: z.literal("overlay"), id, normal: position, distance: z.number() }),
  z.strictObject({ kind: z.literal("entity"), id, normal: position, distance: z.number() }),
]);

export const raycast = z.strictObject({
  type: z.literal("raycast"),
  owner: ownerName.nullish(),
  origin: position,
  dir: position,
  // 1e400 says "as far as a ray goes". JSON Schema cannot write it as a constant.
  max: z.union([z.number().min(0), z.literal(Infinity).meta({ const: undefined, minimum: Number.MAX_VALUE })]),
  include_overlays: z.boolean().nullish(),
  include_entities: z.boolean().nullish(),
  // Here null is an answer, a miss; only an absent result was not recorded.
  result: hit.nullish(),
});

/** The first thing that a ray meets. */
export type Hit = z.infer<typeof hit>;
/** A pick, with the engine's answer if it was recorded. */
export type RaycastRecord = z.infer<typeof raycast>;
/** A ray, and what it may hit. */
export type RayQuery = Omit<RaycastRecord, "type" | "result">;
