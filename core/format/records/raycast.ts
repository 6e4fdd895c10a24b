import * as z from "zod";
import { named } from "../named.ts";
import { blockPosition, blockValue, id, owner, position } from "../values.ts";
import type { HostHit, RaycastRecord } from "../types.ts";

const normal = position.describe(
  "The unit normal of the face that is hit, in the world. It is [0, 0, 0] from inside a block.",
);
const distance = z.number().describe("From the ray's origin, in blocks.");

const blockHit = z.strictObject({
  kind: z.literal("block"),
  position: blockPosition,
  normal,
  value: blockValue,
  distance,
}).describe("A solid block.");
const entityHit = z.strictObject({ kind: z.literal("entity"), id: id.describe("The entity's id."), normal, distance })
  .describe("An entity.");

export const hit = named(
  "Hit",
  z.discriminatedUnion("kind", [
    blockHit,
    z.strictObject({ kind: z.literal("overlay"), id: id.describe("The node's id."), normal, distance }).describe(
      "A pickable box of the ray's owner.",
    ),
    entityHit,
  ]).describe("The first thing that a ray meets."),
);

export const hostHit = named(
  "HostHit",
  z.discriminatedUnion("kind", [
    blockHit,
    entityHit,
    z.strictObject({ kind: z.literal("mesh"), distance }).describe("Anything else that hides what is behind it."),
  ]).describe("The first thing that a ray meets in the game's own world."),
);

export const raycast = z.strictObject({
  type: z.literal("raycast"),
  owner,
  origin: position.describe("Where the ray starts, in blocks. Each coordinate lies within i32."),
  dir: position.describe("The direction of the ray, of any length but 0."),
  // 1e400 says "as far as a ray goes". JSON Schema cannot write it as a constant.
  max: z.union([z.number().min(0), z.literal(Infinity).meta({ const: undefined, minimum: Number.MAX_VALUE })]).describe(
    "The greatest distance of a hit, in blocks. Above 4,096 it acts as 4,096.",
  ),
  include_overlays: z.boolean().nullish().describe(
    "Whether the ray also hits its owner's visible, pickable boxes. Default: false.",
  ),
  include_entities: z.boolean().nullish().describe("Whether the ray also hits entities. Default: false."),
  host_hit: hostHit.nullish().describe(
    "What the game's own raycast met, or null for nothing. It stands in for the recorded blocks. Default: not recorded.",
  ),
  // Here null is an answer, a miss; only an absent result was not recorded.
  result: hit.nullish().describe("The engine's answer, or null for a miss. Default: not recorded."),
}).describe("A pick, with the engine's answer if it was recorded.");

/** A ray, and what it may hit. */
export type RayQuery = Omit<RaycastRecord, "type" | "result">;

/** A ray for a game's own raycast. `dir` has length 1, and `max` is at most 4,096. */
export type HostRay = Pick<RaycastRecord, "origin" | "dir" | "max"> & {
  /** Whether entities stop the ray. */
  readonly include_entities: boolean;
  /** Whether all else that is solid, such as meshes, stops it. The pointer's rays ask for that. */
  readonly include_meshes: boolean;
};

/** A game's own raycast: the first thing on a ray, or nothing. */
export type HostRaycast = (ray: HostRay) => HostHit | null | undefined;
