/** The values that records are built from. Each schema gives the check, the TypeScript type and the JSON Schema. */
import * as z from "zod";

export type { LiteralColor } from "../base/math/color.ts";
export type { Transform } from "../base/math/pose.ts";
export type { Quat, Vec3 } from "../base/math/vectors.ts";

export const F32_MAX = 3.4028235677973362e38; // The largest f64 that still rounds to a finite f32.
export const MIN_WIDTH = 0.5;
export const MAX_WIDTH = 64;
export const DEPTH_MODES = ["occluded", "xray", "always"] as const;

export const f32 = z.number().min(-F32_MAX).max(F32_MAX);
export const vec3 = z.tuple([f32, f32, f32]);
export const position = z.tuple([z.number(), z.number(), z.number()]);
export const quaternion = z.tuple([f32, f32, f32, f32]);
export const blockPosition = z.tuple([z.int32(), z.int32(), z.int32()]);
export const blockValue = z.int().min(0).max(65_535);
export const id = z.int().min(0);
export const ownerName = z.string().min(1);

const byte = z.int().min(0).max(255);
const hexColor = z.string().regex(/^#(?:[0-9a-fA-F]{2}){3,4}$/);
const tokenName = z.string().regex(/^[^#]/);
const srgba8 = z.strictObject({ srgba8: z.tuple([byte, byte, byte, byte]) });
const linear = z.strictObject({ linear: z.tuple([f32, f32, f32, f32]) });

export const literalColor = z.union([hexColor, srgba8, linear]);
export const color = z.union([tokenName, hexColor, srgba8, linear]);
export const depthMode = z.enum(DEPTH_MODES);

export const transform = z.strictObject({
  translation: position.nullish(),
  rotation: quaternion.nullish(),
  scale: vec3.nullish(),
});

// Not nullable: serde writes a NaN width as null, and that must not read as the default.
export const lineWidth = z.number().min(MIN_WIDTH).max(MAX_WIDTH).optional();

export const style = z.strictObject({
  color: color.nullish(),
  fill: color.nullish(),
  width: lineWidth,
  width_px: lineWidth,
  depth: depthMode.nullish(),
});

/** A theme token's name, or a literal colour. */
export type Color = z.infer<typeof color>;
/** How a node is tested against the scene's depth. */
export type DepthMode = z.infer<typeof depthMode>;
/** Edge colour [brass], fill [none], width in pixels (0.5 to 64) [2] and depth mode [occluded]. */
export type Style = z.infer<typeof style>;
