/** What holds of a hit whatever blocks and entities the engine had, when the capture does not give them. */
import { vec3d } from "wgpu-matrix";
import { distancesWithin } from "../../base/math/bounds.ts";
import { brief } from "../../base/words.ts";
import type { Hit, PointerTarget } from "../../format/types.ts";
import type { PointerRays } from "../editing/pointer/aim.ts";
import { describeHit } from "../raycast/describe_hit.ts";
import { Ray, type RaySpec } from "../raycast/ray.ts";
import type { World } from "../world/world.ts";
import { firstDifference, marginOf } from "./first_difference.ts";

/** The field of an answer that cannot be right, and why. */
export interface Impossible {
  readonly field: string;
  readonly why: string;
}

/** `ours` is the first of the recorded things that the ray meets. */
export function whyImpossibleHit(world: World, spec: RaySpec, hit: Hit, ours: Hit | null): Impossible | undefined {
  const ray = new Ray().aim(spec);
  const { distance, normal } = hit;
  if (distance < -marginOf(0) || distance > ray.reach + marginOf(ray.reach)) {
    return { field: "distance", why: `the ray reaches from 0 to ${brief(ray.reach)}` };
  }
  if (ours && distance > ours.distance + 2 * marginOf(distance)) {
    return { field: "distance", why: `the ray first meets ${describeHit(ours)}` };
  }
  if (hit.kind === "block") return whyImpossibleBlock(world, ray, hit, distance);
  const facesRay = vec3d.dot(normal, [ray.dx, ray.dy, ray.dz]) / ray.length <= 2 * marginOf(1);
  if (facesRay && Math.abs(vec3d.length(normal) - 1) <= 2 * marginOf(1)) return undefined;
  return { field: "normal", why: "an entity is hit from outside, on a face whose unit normal points against the ray" };
}

/** `targets` are by field. Each but `cursor_target` is the pointer's. */
export function whyImpossibleTargets(
  world: World,
  rays: PointerRays,
  targets: Record<string, PointerTarget | null | undefined>,
): Impossible | undefined {
  const whyNot = (spec: RaySpec | undefined, target: PointerTarget) =>
    spec ? whyImpossibleBlock(world, new Ray().aim(spec), target)?.why : "the ray reaches nothing that is drawn";
  for (const [field, target] of Object.entries(targets)) {
    const why = target && whyNot(field === "cursor_target" ? rays.crosshair : rays.pointer, target);
    if (why) return { field, why };
  }
  const { cursor_target: near, pointer_target: far } = targets;
  if (!rays.areOneLine || !firstDifference(near, far)) return undefined;
  if (near) return { field: "pointer_target", why: "the pointer is on the crosshair, so it meets the same block" };
  const { crosshair } = rays;
  const surelyWithin = crosshair && { ...crosshair, max: Math.max(0, crosshair.max - 4 * marginOf(crosshair.max)) };
  if (!far || whyNot(surelyWithin, far)) return undefined;
  return { field: "cursor_target", why: "the pointer is on the crosshair, and meets a block within its reach" };
}

function whyImpossibleBlock(world: World, ray: Ray, block: PointerTarget, distance?: number): Impossible | undefined {
  const { position, normal, value } = block;
  if (!world.isSolid(value)) return { field: "value", why: `a ray passes through a block of value ${value}` };
  const [origin, dir] = [[ray.x, ray.y, ray.z], [ray.dx, ray.dy, ray.dz].map((part) => part / ray.length)];
  const face = normal.findIndex((part) => Math.abs(part) > 0.5);
  const expected = dir.map((part, axis) => axis === face ? -Math.sign(part) : 0);
  if (firstDifference(normal, expected)) {
    return { field: "normal", why: "a block's normal is that of a face which the ray can enter by" };
  }
  // The stretch of the ray that is on that face or, with no face, the start of a ray that is inside the block.
  const margin = marginOf(distance ?? Math.min(ray.reach, vec3d.distance(origin, position)));
  let [from, to] = [0, face < 0 ? 0 : ray.reach + margin];
  for (let axis = 0; axis < 3; axis++) {
    const low = position[axis] + Number(axis === face && dir[axis] < 0) - origin[axis];
    const [enter, leave] = distancesWithin(0, dir[axis], low - margin, low + Number(axis !== face) + margin);
    [from, to] = [Math.max(from, enter), Math.min(to, leave)];
  }
  if (from > to) {
    const why = face < 0 ? "the ray does not start in that block" : "that face of the block is not on the ray";
    return { field: "position", why: face < 0 || distance !== undefined ? why : `${why}, or is beyond its reach` };
  }
  if (distance === undefined || (distance >= from - margin && distance <= to + margin)) return undefined;
  return { field: "distance", why: `the ray meets that block at ${brief((from + to) / 2)}` };
}
