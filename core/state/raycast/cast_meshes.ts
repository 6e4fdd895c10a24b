/** Casts rays at the visible meshes. Each mesh has a BVH in its own space, so one that moves keeps it. */
import { mat4d, vec3d } from "wgpu-matrix";
import { getOrMake } from "../../base/get_or_make.ts";
import { ORIGIN, poseMatrix, UNIT_SCALE } from "../../base/math/pose.ts";
import type { Vec3 } from "../../format/types.ts";
import { read, triangleCount, type Vertices } from "../meshes/geometry.ts";
import type { Mesh } from "../meshes/mesh.ts";
import type { Meshes } from "../meshes/meshes.ts";
import { BoxIndex } from "./box_index.ts";
import { Bvh } from "./bvh/bvh.ts";
import type { LeafVisitor } from "./bvh/search.ts";
import { Ray } from "./ray.ts";

/** A mesh that is scaled flat still hides things. It is given this thickness, so that its space can be entered. */
const LEAST_SCALE = 1e-9;
/** Closes the gap that rounding would leave between two triangles, as a share of their size. */
const EDGE_SLACK = 1e-9;

export class MeshCaster {
  readonly #boxes: BoxIndex<number>;
  readonly #triangles = new WeakMap<Mesh, Triangles>();

  constructor(readonly meshes: Meshes) {
    this.#boxes = new BoxIndex({
      journal: meshes.journal,
      keys: () => meshes.visible().map(({ record }) => record.id),
      boundsOf: (id) => meshes.get(id)?.record.visible === false ? undefined : meshes.get(id)?.box(),
      transformOf: (id) => ({ translation: meshes.get(id)!.transform.translation }),
      compare: (a, b) => a - b,
      isHitFromInside: true,
    });
  }

  /** How far along the ray the first triangle is, from either side. Infinity if there is none within its reach. */
  distanceOn(ray: Ray): number {
    let nearest = Infinity;
    this.#boxes.forEachNear(ray, (id) => {
      const mesh = this.meshes.get(id)!;
      const triangles = getOrMake(this.#triangles, mesh, () => new Triangles(mesh.record));
      nearest = Math.min(nearest, triangles.distanceOn(inSpaceOf(mesh, ray, Math.min(nearest, ray.reach))));
    });
    return nearest;
  }
}

/** The ray in a mesh's own space. Its `length` stays, so distances are still the world's. */
function inSpaceOf({ transform }: Mesh, ray: Ray, reach: number): Ray {
  const unturn = mat4d.transpose(poseMatrix({ rotation: transform.rotation }));
  const scale = (transform.scale ?? UNIT_SCALE).map((factor) => factor || LEAST_SCALE);
  const [[x, y, z], [dx, dy, dz]] = [
    vec3d.subtract([ray.x, ray.y, ray.z], transform.translation ?? ORIGIN),
    [ray.dx, ray.dy, ray.dz],
  ].map((vector) => vec3d.divide(vec3d.transformMat4(vector, unturn), scale));
  return Object.assign(new Ray(), { x, y, z, dx, dy, dz, length: ray.length, reach });
}

const [a, b, c, across] = Array.from({ length: 4 }, () => vec3d.create());

class Triangles {
  readonly #bvh = new Bvh();

  constructor(readonly vertices: Vertices) {
    const bounds = new Float64Array(6);
    for (let triangle = 0; triangle < triangleCount(vertices); triangle++) {
      this.#read(triangle);
      for (let axis = 0; axis < 3; axis++) {
        bounds[axis] = Math.min(a[axis], b[axis], c[axis]);
        bounds[axis + 3] = Math.max(a[axis], b[axis], c[axis]);
      }
      this.#bvh.set(triangle, bounds);
    }
    this.#bvh.settle();
  }

  distanceOn(ray: Ray): number {
    const [origin, dir]: Vec3[] = [[ray.x, ray.y, ray.z], [ray.dx, ray.dy, ray.dz]];
    let nearest = Infinity;
    const visitor = {
      reach: ray.reach,
      visit: (triangle: number) => {
        const distance = this.#stepsTo(triangle, origin, dir) * ray.length;
        if (distance >= 0 && distance <= visitor.reach) nearest = visitor.reach = distance;
      },
    } satisfies LeafVisitor;
    this.#bvh.search(ray, visitor);
    return nearest;
  }

  /** Möller and Trumbore's test. It gives NaN for a miss. */
  #stepsTo(triangle: number, origin: Vec3, dir: Vec3): number {
    this.#read(triangle);
    const [first, second] = [vec3d.subtract(b, a, b), vec3d.subtract(c, a, c)];
    const fromCorner = vec3d.subtract(origin, a, a);
    const determinant = vec3d.dot(first, vec3d.cross(dir, second, across));
    const u = vec3d.dot(fromCorner, across) / determinant;
    const v = vec3d.dot(dir, vec3d.cross(fromCorner, first, across)) / determinant;
    return Math.min(u, v, 1 - u - v) >= -EDGE_SLACK ? vec3d.dot(second, across) / determinant : NaN;
  }

  #read(triangle: number): void {
    const { positions, indices } = this.vertices;
    [a, b, c].forEach((out, corner) => read(positions, indices?.[3 * triangle + corner] ?? 3 * triangle + corner, out));
  }
}
