/** What is worked out from a mesh's vertices. Each takes time in proportion to the mesh, so `Mesh` keeps the results. */
import { vec3d } from "wgpu-matrix";
import type { MeshRecord, Transform, Vec3 } from "../../format/types.ts";
import { type Bounds, emptyBounds, enclose } from "../../base/math/bounds.ts";
import { normalized, poseMatrix } from "../../base/math/pose.ts";
import { Geometry } from "../../format/shapes/geometry.ts";

/** The fields of a mesh that only a new `mesh` record changes. */
export type Vertices = Pick<MeshRecord, "positions" | "indices" | "normals">;

export function triangleCount({ positions, indices }: Vertices): number {
  return indices ? indices.length / 3 : positions.length / 9;
}

function forEachTriangle(mesh: Vertices, visit: (a: number, b: number, c: number) => void): void {
  const { indices } = mesh;
  for (let at = 0, end = 3 * triangleCount(mesh); at < end; at += 3) {
    if (indices) visit(indices[at], indices[at + 1], indices[at + 2]);
    else visit(at, at + 1, at + 2);
  }
}

export function read(values: ArrayLike<number>, vertex: number, out: Float64Array): Float64Array {
  out[0] = values[3 * vertex];
  out[1] = values[3 * vertex + 1];
  out[2] = values[3 * vertex + 2];
  return out;
}

const [p, q, r] = [vec3d.create(), vec3d.create(), vec3d.create()];

export function facesOf(mesh: Vertices): Geometry {
  const { positions } = mesh;
  const geometry = new Geometry();
  forEachTriangle(mesh, (a, b, c) => {
    geometry.triangle(read(positions, a, p), read(positions, b, q), read(positions, c, r));
  });
  return geometry;
}

/** For each vertex, one that stands for all the vertices at its position. */
function weld(positions: readonly number[]): Uint32Array {
  const compare = (a: number, b: number) =>
    positions[3 * a] - positions[3 * b] || positions[3 * a + 1] - positions[3 * b + 1] ||
    positions[3 * a + 2] - positions[3 * b + 2];
  const sorted = Array.from({ length: positions.length / 3 }, (_, vertex) => vertex).sort(compare);
  const welded = new Uint32Array(sorted.length);
  sorted.forEach((vertex, at) => {
    welded[vertex] = at > 0 && compare(vertex, sorted[at - 1]) === 0 ? welded[sorted[at - 1]] : vertex;
  });
  return welded;
}

/** Each edge once, also where its triangles share no vertices: a translucent edge drawn twice would be darker. */
export function edgesOf(mesh: Vertices): Geometry {
  const { positions } = mesh;
  const welded = weld(positions);
  const base = welded.length;
  const keys = new Float64Array(3 * triangleCount(mesh));
  let count = 0;
  const add = (a: number, b: number) => {
    if (a !== b) keys[count++] = Math.min(a, b) * base + Math.max(a, b);
  };
  forEachTriangle(mesh, (a, b, c) => {
    add(welded[a], welded[b]);
    add(welded[b], welded[c]);
    add(welded[c], welded[a]);
  });
  const geometry = new Geometry();
  keys.subarray(0, count).sort().forEach((key, at) => {
    if (key === keys[at - 1]) return;
    const a = Math.floor(key / base);
    geometry.segment(read(positions, a, p), read(positions, key - a * base, q));
  });
  return geometry;
}

/** The sum, weighted by area, of the normals of each vertex's triangles. Their fronts wind anticlockwise. */
function smoothNormals(mesh: Vertices): Float64Array {
  const { positions } = mesh;
  const sums = new Float64Array(positions.length);
  forEachTriangle(mesh, (a, b, c) => {
    read(positions, a, p);
    vec3d.cross(vec3d.subtract(read(positions, b, q), p, q), vec3d.subtract(read(positions, c, r), p, r), p);
    for (let axis = 0; axis < 3; axis++) {
      sums[3 * a + axis] += p[axis];
      sums[3 * b + axis] += p[axis];
      sums[3 * c + axis] += p[axis];
    }
  });
  return sums;
}

/** A line from each vertex of the scaled mesh, `length` long whatever the scale. A zero normal has none. */
export function normalLinesOf(mesh: Vertices, scale: Vec3, length: number): Geometry {
  const normals = mesh.normals ?? smoothNormals(mesh);
  // A multiple of 1/scale that also exists where the mesh is scaled flat.
  const [x, y, z] = scale;
  const sign = x * y * z < 0 ? -1 : 1;
  const normalScale = [sign * y * z, sign * z * x, sign * x * y];
  const geometry = new Geometry();
  for (let vertex = 0; vertex < normals.length / 3; vertex++) {
    normalized(vec3d.multiply(read(normals, vertex, q), normalScale, q), q);
    if (Number.isNaN(q[0])) continue;
    vec3d.multiply(read(mesh.positions, vertex, p), scale, p);
    geometry.segment(p, vec3d.addScaled(p, q, length, q));
  }
  return geometry;
}

/** The tightest axis-aligned box around the vertices once they are scaled and rotated, but not moved. */
export function boundsOf({ positions }: Vertices, { rotation, scale }: Transform): Bounds {
  const pose = poseMatrix({ rotation, scale });
  const bounds = emptyBounds();
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    enclose(bounds, vec3d.transformMat4(read(positions, vertex, p), pose, p));
  }
  return bounds;
}
