/** The values that records are built from. Each schema gives the check, the type in `types.ts` and the JSON Schema. */
import * as z from "zod";
import { named } from "./named.ts";

export const F32_MAX = 3.4028235677973362e38; // The largest f64 that still rounds to a finite f32.
export const MIN_WIDTH = 0.5;
export const MAX_WIDTH = 64;
export const DEPTH_MODES = ["occluded", "xray", "always"] as const;

export const f32 = z.number().min(-F32_MAX).max(F32_MAX);
export const vec3 = named("Vec3", z.tuple([f32, f32, f32]).describe("`[x, y, z]`. One unit is one block."));
export const position = named(
  "WorldVector",
  z.tuple([z.number(), z.number(), z.number()]).describe("`[x, y, z]` in the world, in blocks, at full precision."),
);
export const quaternion = named(
  "Quat",
  z.tuple([f32, f32, f32, f32]).describe("A rotation as `[x, y, z, w]`. It is normalised before use."),
);
export const blockPosition = named(
  "BlockPosition",
  z.tuple([z.int32(), z.int32(), z.int32()]).describe("A block's integer coordinates, as `[x, y, z]`."),
);
export const blockValue = z.int().min(0).max(65_535).describe("The type of block, from 0 to 65,535. 0 is air.");
export const id = z.int().min(0).describe("An integer from 0 to 2⁵³−1. Each owner has its own ids.");
export const objectId = z.int().min(1).max(0xffff_ffff).describe("The mesh's object id, from 1 to 2³²−1.");
export const ownerName = z.string().min(1).describe('The name of a mod, such as "acme:ruler".');
export const owner = ownerName.nullish().describe('The name of the mod that this belongs to. Default: "mod".');

const byte = z.int().min(0).max(255);
const hexColor = z.string().regex(/^#(?:[0-9a-fA-F]{2}){3,4}$/);
const tokenName = z.string().regex(/^[^#]/);
const srgba8 = z.strictObject({
  srgba8: z.tuple([byte, byte, byte, byte]).describe(
    "Red, green and blue as sRGB levels, and alpha. Each is an integer from 0 to 255.",
  ),
});
const linear = z.strictObject({
  linear: z.tuple([f32, f32, f32, f32]).describe(
    "Red, green and blue in linear light, and alpha. Each is clamped to 0–1 when drawn.",
  ),
});

export const literalColor = named(
  "LiteralColor",
  z.union([hexColor, srgba8, linear]).describe('"#rrggbb", "#rrggbbaa", `{ srgba8 }` or `{ linear }`.'),
);
export const color = named(
  "Color",
  z.union([tokenName, hexColor, srgba8, linear]).describe(
    'The name of a theme token, or "#rrggbb", "#rrggbbaa", `{ srgba8 }` or `{ linear }`.',
  ),
);
export const depthMode = named(
  "DepthMode",
  z.enum(DEPTH_MODES).describe(
    'What happens behind the world: "occluded" is hidden, "xray" is faint, and "always" is drawn in full.',
  ),
);

export const transform = named(
  "Transform",
  z.strictObject({
    translation: position.nullish().describe("Where its origin is in the world, in blocks. Default: [0, 0, 0]."),
    rotation: quaternion.nullish().describe(
      "A quaternion, `[x, y, z, w]`, of any length but 0. Default: [0, 0, 0, 1], no rotation.",
    ),
    scale: vec3.nullish().describe("A factor for each axis, which may be zero or negative. Default: [1, 1, 1]."),
  }).describe("A pose: world = translation + rotation · (scale · point)."),
);

// Not nullable: serde writes a NaN width as null, and that must not read as the default.
export const lineWidth = z.number().min(MIN_WIDTH).max(MAX_WIDTH).optional();

export const cap = named(
  "Cap",
  z.enum(["square", "butt", "round"]).describe(
    'How a line ends: "square" and "round" reach half its width past the end, and "butt" stops there.',
  ),
);
const join = named("Join", z.enum(["miter", "round", "bevel"]).describe("How a polyline turns a corner."));
const dashLength = z.number().min(MIN_WIDTH).max(F32_MAX);

export type StyledPart = "lines" | "curves" | "faces" | "plane";
export const STYLE_NEEDS = z.registry<{ part: StyledPart }>();

/** Marks a style key that does nothing to a shape without this part, so that `validate` can warn of it. */
function needs<Schema extends z.ZodType>(part: StyledPart, schema: Schema): Schema {
  STYLE_NEEDS.add(schema, { part });
  return schema;
}

export const style = named(
  "Style",
  z.strictObject({
    color: color.nullish().describe('The colour of its edges, or of a sprite. Default: "brass".'),
    fill: needs("faces", color.nullish()).describe("The colour of its faces. Default: none, so only edges are drawn."),
    width: needs("lines", lineWidth).describe("The width of its edges, in pixels from 0.5 to 64. Default: 2."),
    width_px: needs("lines", lineWidth).describe("Another name for `width`, in pixels. Default: 2."),
    width_blocks: needs("lines", z.number().gt(0).max(MAX_WIDTH).optional()).describe(
      "In place of `width`, a width in blocks, up to 64, so that lines get thinner with distance. Default: none.",
    ),
    cap: needs("lines", cap.nullish()).describe("How its lines end. Default: the header's `cap`."),
    join: needs("curves", join.nullish()).describe('How its polylines and curves turn a corner. Default: "miter".'),
    miter_limit: needs("curves", z.number().min(1).max(32).nullish()).describe(
      "A miter that is longer than this many widths, from 1 to 32, is drawn as a bevel. Default: 4.",
    ),
    dash: needs("lines", z.tuple([dashLength, dashLength]).nullish()).describe(
      "The length of a dash and of the gap after it, in pixels, each 0.5 or more. Default: none, a solid line.",
    ),
    on_surface: needs("plane", z.boolean().nullish()).describe(
      "Whether it lies on a surface of the scene, and so gets the surface bias. Default: as its kind of shape says.",
    ),
    depth: depthMode.nullish().describe(
      'What happens behind the world: "occluded" is hidden, "xray" is faint, and "always" is drawn in full. Default: "occluded".',
    ),
  }).describe("How a shape is drawn."),
);
