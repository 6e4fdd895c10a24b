/** What a line of sight meets in the world and the scene. */
import type { HostHit, PointerTarget } from "../../../format/types.ts";
import type { Picker } from "../../raycast/picker.ts";
import { contactWith } from "../../raycast/placed_box.ts";
import { Ray, type RaySpec } from "../../raycast/ray.ts";
import { TIE_MARGIN } from "../../raycast/box_index.ts";
import type { Vec3 } from "../../../base/math/vectors.ts";
import type { Found } from "../events/gestures.ts";
import { pointOn } from "../sight.ts";

/** A ray as far as the pointer sees along it, with what the game's own raycast met there. */
export type PointerRay = RaySpec & { readonly host_hit: HostHit | null | undefined };

/** The part of a ray that a block leaves in sight. */
export function beforeBlock(ray: PointerRay, min: Vec3): PointerRay {
  const contact = contactWith(new Ray().aim(ray), { min, max: [min[0] + 1, min[1] + 1, min[2] + 1] });
  return contact ? { ...ray, max: Math.min(ray.max, (contact.isExit ? 0 : contact.distance) + TIE_MARGIN) } : ray;
}

export function blockOn(picker: Picker, ray: PointerRay | undefined): PointerTarget | null {
  const hit = ray && picker.cast(ray);
  return hit?.kind === "block" ? { position: hit.position, normal: hit.normal, value: hit.value } : null;
}

/** The pickable node in sight, among those of `owner` or of everyone. */
export function nodeUnder(picker: Picker, ray: PointerRay | undefined, owner: string | undefined): Found | undefined {
  if (!ray) return undefined;
  const hit = picker.nearestNode(ray, { owner });
  return hit &&
    { on: { owner: hit.node.owner, id: hit.node.id }, point: pointOn(ray, hit.distance), normal: hit.normal };
}
