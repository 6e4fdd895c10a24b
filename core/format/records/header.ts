import * as z from "zod";
import { clip } from "../camera.ts";
import { dialect } from "./dialect.ts";
import { named } from "../named.ts";
import { cap, depthMode, literalColor } from "../values.ts";

/** The version of the file format that this release reads and writes. */
export const FORMAT_VERSION = 1;

const count = z.int().min(0).nullish();
const tokens = z.record(z.string(), literalColor).describe("Name of a token → its colour.");
const blockType = named(
  "BlockType",
  z.strictObject({
    name: z.string().nullish().describe("What reports call it. Default: none."),
    color: literalColor.nullish().describe("The colour that it is drawn in. Default: one chosen by its value."),
    solid: z.boolean().nullish().describe("Whether it stops rays and is drawn. Default: true."),
  }).describe("What the registry says of one block value."),
);

export const header = z.strictObject({
  type: z.literal("header"),
  version: z.literal(FORMAT_VERSION).nullish().describe("The format's version. Default: 1."),
  budget: z.strictObject({
    nodes: count.describe("The most nodes, hidden ones included. Default: no limit."),
    segments: count.describe("The most line segments. A box has 12. Default: no limit."),
    triangles: count.describe("The most triangles. A filled box has 12. Default: no limit."),
  }).nullish().describe("The most that one owner may hold. Default: no limit."),
  registry: z.record(z.string().regex(/^\d{1,5}$/), blockType).nullish().describe(
    "Block value → its name, its colour and whether it is solid. Default: every value but 0 is solid.",
  ),
  chunk_size: z.int32().min(1).nullish().describe("Blocks along a chunk's side. Default: 32."),
  tokens: tokens.nullish().describe(
    "All of the engine's theme, as name → colour. Any other token but the built-in ones is then an error. Default: an unknown token is only a warning.",
  ),
  // Plain names: an engine may accept kinds that this toolkit does not have.
  shapes: z.array(z.string()).nullish().describe("The kinds of shape that the engine accepts. Default: all."),
  blend: z.enum(["linear", "srgb"]).nullish().describe('The colour space in which overlays blend. Default: "linear".'),
  edges: z.enum(["hard", "smooth"]).nullish().describe(
    'Whether lines and fills are anti-aliased. With "hard", a pixel is covered if its centre is. Default: "hard".',
  ),
  cap: cap.nullish().describe('How a line ends when its style does not say. Default: "square".'),
  clip: clip.nullish().describe(
    'The `clip` of each camera that has none. Default: "reversed", or "forward" with a warning for a projection whose depth grows with distance.',
  ),
  buckets: z.tuple([depthMode, depthMode, depthMode]).nullish().describe(
    'The three depth modes, in drawing order. Default: ["occluded", "xray", "always"].',
  ),
  unsupported: z.array(z.string().regex(/^\w+(\.\w+)*(=.+)?$/)).nullish().describe(
    "The records, fields and values that the engine cannot take, for `conform` to skip. Default: none.",
  ),
  dialect: dialect.nullish().describe("How the records after it are written. Default: as the format says."),
}).describe("An engine's settings. A header resets all state. A profile is one header.");

export const theme = z.strictObject({ type: z.literal("theme"), tokens }).describe(
  "Adds theme tokens, or recolours them. Existing nodes follow.",
);
