import * as z from "zod";
import { named } from "../named.ts";
import { blockPosition, blockValue, id, literalColor, transform, vec3 } from "../values.ts";

const chunk = named(
  "ChunkRuns",
  z.strictObject({
    position: blockPosition.describe("Which chunk, counted in chunks."),
    size: z.int32().min(1).nullish().describe("Blocks along its side. Default: the header's `chunk_size`."),
    runs: z.array(z.tuple([z.int().min(1), blockValue])).describe(
      "`[count, value]` pairs that go along x, then z, then y, and cover the chunk exactly.",
    ),
  }).describe("A whole chunk of blocks."),
);

export const blocks = z.strictObject({
  type: z.literal("blocks"),
  chunks: z.array(chunk).nullish().describe("Whole chunks. Default: none."),
  fill: z.array(
    z.strictObject({
      min: blockPosition.describe("The lowest block of the box."),
      max: blockPosition.describe("The highest block of the box, itself included."),
      value: blockValue,
    }),
  ).nullish().describe("Boxes of one value. Default: none."),
  set: z.array(z.tuple([z.int32(), z.int32(), z.int32(), blockValue])).nullish().describe(
    "Single blocks, as `[x, y, z, value]`. Default: none.",
  ),
}).describe("Writes blocks into the recorded world: `chunks`, then `fill`, then `set`.");

export const entity = named(
  "Entity",
  z.strictObject({
    id: id.describe("The entity's id, an integer from 0."),
    name: z.string().nullish().describe("What reports call it. Default: none."),
    min: vec3.describe("The low corner of its hitbox, in blocks in its own space."),
    max: vec3.describe("The high corner of its hitbox, in blocks in its own space."),
    transform: transform.nullish().describe("Where it stands. Default: at the origin, not turned or scaled."),
    color: literalColor.nullish().describe("The colour that it is drawn in. Default: one chosen by its id."),
  }).describe("A creature or object of the world, recorded as its hitbox."),
);

export const entities = z.strictObject({
  type: z.literal("entities"),
  clear: z.boolean().nullish().describe("Whether to remove every entity first. Default: false."),
  remove: z.array(id).nullish().describe("The ids of entities to remove. Default: none."),
  set: z.array(entity).nullish().describe("Entities to add, or to replace whole. Default: none."),
}).describe("Changes the recorded entities: `clear`, then `remove`, then `set`.");
