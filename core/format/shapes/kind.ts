import type * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import type { Shape } from "../types.ts";
import type { Geometry } from "./geometry.ts";

/** The most segments, and the most triangles, in a scene, whoever owns them. */
export const MAX_SCENE_PRIMITIVES = 16_000_000;

/** What a shape lowers to. Its faces count towards a budget only while it is filled. */
export interface Cost {
  readonly segments: number;
  readonly faceTriangles: number;
  readonly spriteTriangles: number;
}

/** The type of the shape that a schema declares. `deno task types` writes it. */
type ShapeOf<Schema extends z.ZodObject> = Extract<Shape, { kind: z.infer<Schema>["kind"] }>;

/** All that the toolkit knows of one kind of shape. Its bounds are those of what it lowers to. */
export interface ShapeKind<Of = Shape, Schema = z.ZodObject> {
  readonly schema: Schema;
  /** An error that the schema cannot express. Its path starts at the shape. */
  check?(shape: Of): Finding | undefined;
  cost(shape: Of): Cost;
  lower(shape: Of, out: Geometry): void;
  /** The shape lies on surfaces of the world, so it is drawn with the surface bias. */
  onSurface?(shape: Of): boolean;
  /** The shape is always filled: a style with no `fill` gives its edge colour at this fraction of its alpha. */
  readonly defaultFillAlpha?: number;
}

/** Ties a kind's functions to its schema's type. */
export function shapeKind<Schema extends z.ZodObject>(
  kind: ShapeKind<ShapeOf<Schema>, Schema>,
): ShapeKind<ShapeOf<Schema>, Schema> {
  return kind;
}

export function costOf(segments: number, faceTriangles = 0): Cost {
  return { segments, faceTriangles, spriteTriangles: 0 };
}
