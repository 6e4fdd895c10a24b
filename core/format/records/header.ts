import * as z from "zod";
import { depthMode, literalColor } from "../values.ts";

export const FORMAT_VERSION = 1;

const count = z.int().min(0).nullish();
const tokens = z.record(z.string(), literalColor);
const blockType = z.strictObject({
  name: z.string().nullish(),
  color: literalColor.nullish(),
  solid: z.boolean().nullish(),
});

export const header = z.strictObject({
  type: z.literal("header"),
  version: z.literal(FORMAT_VERSION).nullish(),
  budget: z.strictObject({ nodes: count, segments: count, triangles: count }).nullish(),
  registry: z.record(z.string().regex(/^\d{1,5}$/), blockType).nullish(),
  chunk_size: z.int32().min(1).nullish(),
  tokens: tokens.nullish(),
  // Plain names: an engine may accept kinds that this toolkit does not have.
  shapes: z.array(z.string()).nullish(),
  blend: z.enum(["linear", "srgb"]).nullish(),
  buckets: z.tuple([depthMode, depthMode, depthMode]).nullish(),
  unsupported: z.array(z.string().regex(/^\w+(\.\w+)*(=.+)?$/)).nullish(),
});

export const theme = z.strictObject({ type: z.literal("theme"), tokens });

/** An engine's settings. A header resets all state; a profile is a header too. */
export type HeaderRecord = z.infer<typeof header>;
/** Adds theme tokens, or recolours them. */
export type ThemeRecord = z.infer<typeof theme>;
/** What the registry says of one block value. */
export type BlockType = z.infer<typeof blockType>;
