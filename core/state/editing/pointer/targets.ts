/** What a line of sight meets in the world and the scene. */
import type { HostHit, PointerTarget } from "../../../format/types.ts";
import type { Picker } from "../../raycast/picker.ts";
import type { RaySpec } from "../../raycast/ray.ts";
import { TIE_MARGIN } from "../../raycast/box_index.ts";
import type { Vec3 } from "../../../base/math/vectors.ts";
import type { Found } from "../events/gestures.ts";
import { pointOn } from "../sight.ts";

/** A ray as far as the pointer sees along it, with what the game's own raycast met there. */
export type PointerRay = RaySpec & { readonly host_hit: HostHit | null | undefined };

export function pointerRay(
  picker: Picker,
  ray: RaySpec | undefined,
  host_hit: PointerRay["host_hit"],
): PointerRay | undefined {
  return ray && { ...picker.beforeMeshes(ray), host_hit };
}

/** The part of a ray, whose `dir` has length 1, that a block leaves in sight. */
export function beforeBlock(ray: PointerRay, block: Readonly<Vec3>): PointerRay {
  const sides = block.map((low, axis) => [low, low + 1].map((side) => (side - ray.origin[axis]) / ray.dir[axis]));
  const enters = Math.max(0, ...sides.map((pair) => Math.min(...pair)));
  const leaves = Math.min(...sides.map((pair) => Math.max(...pair)));
  return enters <= leaves ? { ...ray, max: Math.min(ray.max, enters + TIE_MARGIN) } : ray;
}

export function blockOn(picker: Picker, ray: PointerRay | undefined): PointerTarget | null {
  const hit = ray && picker.cast(ray);
  return hit?.kind === "block" ? { position: hit.position, normal: hit.normal, value: hit.value } : null;
}

/** The pickable node in sight, among those of `owner` or of everyone. */
export function nodeUnder(picker: Picker, ray: PointerRay | undefined, owner: string | undefined): Found | undefined {
  if (!ray) return undefined;
  if (owner) {
    const hit = picker.cast({ ...ray, owner, include_overlays: true });
    if (hit?.kind !== "overlay") return undefined;
    return { on: { owner, id: hit.id }, point: pointOn(ray, hit.distance), normal: hit.normal };
  }
  const hit = picker.nearestNode(ray);
  return hit &&
    { on: { owner: hit.node.owner, id: hit.node.id }, point: pointOn(ray, hit.distance), normal: hit.normal };
}
