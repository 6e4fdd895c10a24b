/** What a line of sight meets in the world and the scene. */
import { POINTER_PICK_DISTANCE } from "../../../format/records/editing.ts";
import type { PointerTarget } from "../../../format/types.ts";
import type { Picker } from "../../raycast/picker.ts";
import type { RaySpec } from "../../raycast/ray.ts";
import type { Found } from "../events/gestures.ts";
import { drawnPart, pointOn, type Sight } from "./sight.ts";

export function blockOn(picker: Picker, ray: RaySpec | undefined): PointerTarget | null {
  const hit = ray && picker.cast(ray);
  return hit?.kind === "block" ? { position: hit.position, normal: hit.normal, value: hit.value } : null;
}

/** The pickable node in sight, among those of `owner` or of everyone. */
export function nodeUnder(picker: Picker, sight: Sight, owner: string | undefined): Found | undefined {
  const ray = drawnPart(sight, POINTER_PICK_DISTANCE);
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
