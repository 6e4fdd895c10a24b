/** Every kind of shape. Ops, immediate layers and the debug builders all go through this table. */
import * as z from "zod";
import { named } from "../named.ts";
import { box } from "./box.ts";
import { FLAT_SHAPES } from "./flat/mod.ts";
import { SOLID_SHAPES } from "./solids/mod.ts";
import { Geometry } from "./geometry.ts";
import type { ShapeKind } from "./kind.ts";
import { polyline } from "./polyline.ts";
import { segments } from "./segments.ts";
import { SPRITE_SHAPES } from "./sprites/mod.ts";
import { VOXEL_SHAPES } from "./voxels/mod.ts";
import { WIRE_SHAPES } from "./wires/mod.ts";
import type { Shape } from "../types.ts";

const KINDS = [
  box,
  segments,
  polyline,
  ...FLAT_SHAPES,
  ...SOLID_SHAPES,
  ...WIRE_SHAPES,
  ...VOXEL_SHAPES,
  ...SPRITE_SHAPES,
] as const;

type ShapeSchema = typeof KINDS[number]["schema"];

export const shape = named(
  "Shape",
  z.discriminatedUnion("kind", KINDS.map((kind) => kind.schema) as [ShapeSchema, ...ShapeSchema[]]).describe(
    "What a node draws, in its own space.",
  ),
);

const KIND_BY_NAME = Object.fromEntries<ShapeKind>(KINDS.map((kind) => [kind.schema.shape.kind.value, kind]));
const BARE_SHAPES = new Map(Object.keys(KIND_BY_NAME).map((kind) => [kind, { kind } as Shape]));

export function kindOf(shape: Shape): ShapeKind {
  return KIND_BY_NAME[shape.kind];
}

/** Stands for a shape whose geometry is not kept. It cannot be lowered, but still says whether it lies in a plane. */
export function onlyKindOf({ kind, normal }: Shape & { normal?: unknown }): Shape {
  return normal ? { kind, normal } as Shape : BARE_SHAPES.get(kind)!;
}

/** The segments, faces and sprites of a shape. Faces are most of the work, so say when they are not needed. */
export function lower(shape: Shape | Geometry, needsFaces = true): Geometry {
  if (shape instanceof Geometry) return shape;
  const geometry = new Geometry();
  geometry.keepsFaces = needsFaces;
  kindOf(shape).lower(shape, geometry);
  return geometry;
}
