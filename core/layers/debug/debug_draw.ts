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
import { FindingError } from "../../finding.ts";
import type { Quat, Vec3 } from "../../format/values.ts";
import type { Rgba } from "../../math/color.ts";
import { kindOf, lower, type Shape } from "../../shapes/table.ts";
import { AMBER, packVertices, type Point } from "./vertex.ts";

export { buildSequentialIndexBytes, VERTEX_STRIDE } from "./vertex.ts";

/** The packed vertices so far. */
export type VertexParts = Uint8Array[];

/** Two anticlockwise triangles. */
const BILLBOARD_UVS = [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]];

const vec3 = (point: Point): Vec3 => [point[0], point[1], point[2]];
const quat = (q: ArrayLike<number>): Quat => [q[0], q[1], q[2], q[3]];

/** Throws a `FindingError` for a shape that an op could not have either, such as one with a negative size. */
function appendShape(vtxParts: VertexParts, shape: Shape, color: Rgba = AMBER): number {
  const fault = kindOf(shape).check?.(shape);
  if (fault) throw new FindingError(fault);
  const { segments } = lower(shape);
  vtxParts.push(packVertices(segments, color));
  return segments.length / 3;
}

/** One segment: 2 vertices. */
export function appendLine(vtxParts: VertexParts, a: Point, b: Point, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "segments", points: [vec3(a), vec3(b)] }, color);
}

/** An axis-aligned box: 24 vertices. */
export function appendBox(vtxParts: VertexParts, min: Point, max: Point, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "box", min: vec3(min), max: vec3(max) }, color);
}

/** A posed box: 24 vertices. */
export function appendOrientedBox(
  vtxParts: VertexParts,
  center: Point,
  rotation: ArrayLike<number>,
  halfExtents: Point,
  color?: Rgba,
): number {
  const pose = { center: vec3(center), rotation: quat(rotation) };
  return appendShape(vtxParts, { kind: "oriented_box", ...pose, half_extents: vec3(halfExtents) }, color);
}

/** Three orthogonal rings: 192 vertices. */
export function appendWireSphere(vtxParts: VertexParts, center: Point, radius: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "sphere", center: vec3(center), radius }, color);
}

/** Two rings, `halfHeight` either way along the capsule's own y, and four connectors: 136 vertices. */
export function appendWireCapsule(
  vtxParts: VertexParts,
  center: Point,
  rotation: ArrayLike<number>,
  radius: number,
  halfHeight: number,
  color?: Rgba,
): number {
  const pose = { center: vec3(center), rotation: quat(rotation) };
  return appendShape(vtxParts, { kind: "capsule", ...pose, radius, half_height: halfHeight }, color);
}

/** Three lines that reach `size` either way from the centre: 6 vertices. */
export function appendCross(vtxParts: VertexParts, center: Point, size: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "cross", center: vec3(center), size }, color);
}

/** A diamond whose tips are `size` from the centre: 24 vertices. */
export function appendOctahedron(vtxParts: VertexParts, center: Point, size: number, color?: Rgba): number {
  return appendShape(vtxParts, { kind: "octahedron", center: vec3(center), size }, color);
}

/** A quad for a shader to expand: 6 vertices, each at the centre, with its corner as its uv. */
export function appendBillboard(vtxParts: VertexParts, center: Point, color?: Rgba): number {
  for (const [u, v] of BILLBOARD_UVS) vtxParts.push(packVertexUV(center[0], center[1], center[2], u, v, color));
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

/** Rotates a vector by a unit quaternion `[x, y, z, w]`. */
export function quatRotate(q: ArrayLike<number>, v: Point): Vec3 {
  return vec3d.transformQuat(vec3(v), quat(q), [0, 0, 0] as Vec3);
}

/** The parts, joined for a vertex buffer. */
export function buildVertexBytes(vtxParts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(vtxParts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of vtxParts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
