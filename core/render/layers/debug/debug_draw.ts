/**
 * Builders of vertex bytes for an engine's own buffers. Each appends to `vtxParts` and returns the number of vertices
 * that it added: two for each line, six for a billboard. Colours are linear `[r, g, b, a]`, amber unless told.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { debugDraw } from "@overlay/overlay";
 *
 * const vtxParts: Uint8Array[] = [];
 * let vertices = debugDraw.appendBox(vtxParts, [0, 0, 0], [1, 1, 1], [1, 0.8, 0, 1]);
 * vertices += debugDraw.appendLine(vtxParts, [0, 0, 0], [0, 5, 0]);
 * assert.equal(vertices, 26);
 * assert.equal(debugDraw.buildVertexBytes(vtxParts).length, 26 * debugDraw.VERTEX_STRIDE);
 * ```
 * @module
 */
import { vec3d } from "wgpu-matrix";
import { errorAt, FindingError } from "../../../base/finding.ts";
import type { Quat, Shape, Vec3 } from "../../../format/types.ts";
import type { Rgba } from "../../../base/math/color.ts";
import { kindOf, lower } from "../../../format/shapes/table.ts";
import { AMBER, fitsF32, type Point, vec3Of, VERTEX_STRIDE, writeVertices } from "../vertex.ts";
import { joinBytes } from "../../../base/join_bytes.ts";

export { buildSequentialIndexBytes, type Point, VERTEX_STRIDE } from "../vertex.ts";

/** The packed vertices so far. */
export type VertexParts = Uint8Array[];

/** A quaternion, as `[x, y, z, w]` in an array of any kind or as `{ x, y, z, w }`. */
export type Rotation = ArrayLike<number> | Readonly<Record<"x" | "y" | "z" | "w", number>>;

/** Two anticlockwise triangles. */
const BILLBOARD_UVS = [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]];

function quatOf(q: Rotation): Quat {
  return "w" in q ? [q.x, q.y, q.z, q.w] : [q[0], q[1], q[2], q[3]];
}

/** A vertex for each three numbers of `positions`. One that is not finite would silently draw nothing. */
function packVertices(positions: readonly number[], color: Rgba, u = 0, v = 0): Uint8Array {
  if (!positions.every(fitsF32) || ![color[0], color[1], color[2], u, v].every(fitsF32)) {
    const help = "a point is three finite numbers, a colour is four, and a rotation is four that are not all 0";
    throw new FindingError(errorAt([], "non-finite", "a vertex has a value that is not a finite f32", help));
  }
  const bytes = new Uint8Array(positions.length / 3 * VERTEX_STRIDE);
  writeVertices(bytes, positions, color, u, v);
  return bytes;
}

/** Throws a `FindingError` for a shape that an op could not have either, such as one with a negative size. */
function appendShape(vtxParts: VertexParts, shape: Shape, color: Rgba = AMBER): number {
  const error = kindOf(shape).check?.(shape);
  if (error) throw new FindingError(error);
  const { segments } = lower(shape, false);
  vtxParts.push(packVertices(segments, color));
  return segments.length / 3;
}

/** One segment: 2 vertices. */
export function appendLine(vtxParts: VertexParts, a: Point, b: Point, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "segments", points: [vec3Of(a), vec3Of(b)] }, color);
}

/** An axis-aligned box: 24 vertices. */
export function appendBox(vtxParts: VertexParts, min: Point, max: Point, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "box", min: vec3Of(min), max: vec3Of(max) }, color);
}

/** A posed box: 24 vertices. */
export function appendOrientedBox(
  vtxParts: VertexParts,
  center: Point,
  rotation: Rotation,
  halfExtents: Point,
  color?: Rgba,
): number {
  const pose = { center: vec3Of(center), rotation: quatOf(rotation) };
  return appendShape(vtxParts, { kind: "oriented_box", ...pose, half_extents: vec3Of(halfExtents) }, color);
}

/** Three orthogonal rings: 192 vertices. */
export function appendWireSphere(vtxParts: VertexParts, center: Point, radius: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "sphere", center: vec3Of(center), radius }, color);
}

/** Two rings, `halfHeight` either way along the capsule's own y, and four connectors: 136 vertices. */
export function appendWireCapsule(
  vtxParts: VertexParts,
  center: Point,
  rotation: Rotation,
  radius: number,
  halfHeight: number,
  color?: Rgba,
): number {
  const pose = { center: vec3Of(center), rotation: quatOf(rotation) };
  return appendShape(vtxParts, { kind: "capsule", ...pose, radius, half_height: halfHeight }, color);
}

/** Three lines that reach `size` either way from the centre: 6 vertices. */
export function appendCross(vtxParts: VertexParts, center: Point, size: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "cross", center: vec3Of(center), size }, color);
}

/** A diamond whose tips are `size` from the centre: 24 vertices. */
export function appendOctahedron(vtxParts: VertexParts, center: Point, size: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "octahedron", center: vec3Of(center), size }, color);
}

/** A quad for a shader to expand: 6 vertices, each at the centre, with its corner as its uv. */
export function appendBillboard(vtxParts: VertexParts, center: Point, color?: Rgba): number {
  const [x, y, z] = vec3Of(center);
  for (const [u, v] of BILLBOARD_UVS) vtxParts.push(packVertexUV(x, y, z, u, v, color));
  return BILLBOARD_UVS.length;
}

/** One vertex. */
export function packVertex(x: number, y: number, z: number, color: Rgba = AMBER): Uint8Array {
  return packVertices([x, y, z], color);
}

/** One vertex with a uv. */
export function packVertexUV(x: number, y: number, z: number, u: number, v: number, color: Rgba = AMBER): Uint8Array {
  return packVertices([x, y, z], color, u, v);
}

/** Rotates a vector by a unit quaternion. */
export function quatRotate(q: Rotation, v: Point): Vec3 {
  return vec3d.transformQuat(vec3Of(v), quatOf(q), [0, 0, 0] as Vec3);
}

/** The parts, joined for a vertex buffer. */
export function buildVertexBytes(vtxParts: readonly Uint8Array[]): Uint8Array {
  return joinBytes(vtxParts);
}
