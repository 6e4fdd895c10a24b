/**
 * The engine's standard vertex: 92 bytes, little-endian. It is an export format; our own pass uses a compact one.
 * Debug geometry gives a position, a colour and perhaps a uv, and the other fields hold defaults.
 */
import { F32_MAX } from "../../format/values.ts";
import type { Vec3 } from "../../format/types.ts";
import type { Rgba } from "../../base/math/color.ts";

/** Three coordinates, in an array of any kind or as the engine's `{ x, y, z }`. */
export type Point = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z: number };

/** A copy of a point, as the format holds one. */
export function vec3Of(point: Point): Vec3 {
  return "x" in point ? [point.x, point.y, point.z] : [point[0], point[1], point[2]];
}

export function fitsF32(value: number): boolean {
  return typeof value === "number" && Math.abs(value) <= F32_MAX;
}

/** The bytes of one packed vertex. */
export const VERTEX_STRIDE = 92;
/** The colour of debug geometry that is given none, in linear light. */
export const AMBER: Rgba = [1, 0.75, 0, 1];

const OFFSET = { position: 0, normal: 12, uv: 24, joints: 32, weights: 40, nodeIndex: 56, tangent: 60, color: 76 };

function setFloats(view: DataView, offset: number, values: ArrayLike<number>): void {
  for (let at = 0; at < values.length; at++) view.setFloat32(offset + 4 * at, values[at], true);
}

/** Writes a vertex for each three numbers of `positions` at the start of `bytes`. */
export function writeVertices(bytes: Uint8Array, positions: ArrayLike<number>, color: Rgba, u = 0, v = 0): void {
  const end = positions.length / 3 * VERTEX_STRIDE;
  if (end === 0) return;
  const view = new DataView(bytes.buffer, bytes.byteOffset, end);
  bytes.fill(0, 0, VERTEX_STRIDE);
  setFloats(view, OFFSET.normal, [0, 1, 0]);
  setFloats(view, OFFSET.uv, [u, v]);
  setFloats(view, OFFSET.weights, [1, 0, 0, 0]);
  setFloats(view, OFFSET.tangent, [1, 0, 0, 1]);
  setFloats(view, OFFSET.color, [color[0], color[1], color[2], color[3] ?? 1]);
  for (let done = VERTEX_STRIDE; done < end; done *= 2) bytes.copyWithin(done, 0, Math.min(done, end - done));
  for (let offset = OFFSET.position, at = 0; offset < end; offset += VERTEX_STRIDE) {
    for (let axis = 0; axis < 3; axis++) view.setFloat32(offset + 4 * axis, positions[at++], true);
  }
}

/** The indices 0 to `count` − 1, each a little-endian u32. */
export function buildSequentialIndexBytes(count: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * count));
  for (let index = 0; index < count; index++) view.setUint32(4 * index, index, true);
  return new Uint8Array(view.buffer);
}
