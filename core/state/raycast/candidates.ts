/** Lists all that a ray might have hit, and why each won or lost. The winner is the picker's own answer. */
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { RayQuery } from "../../format/records/raycast.ts";
import type { Entity, Hit } from "../../format/types.ts";
import type { OverlayNode } from "../scene/node.ts";
import { lower } from "../../format/shapes/table.ts";
import { TIE_MARGIN } from "./box_index.ts";
import type { Picker } from "./picker.ts";
import { type Contact, contactWith } from "./placed_box.ts";
import { MAX_RAY_DISTANCE, Ray } from "./ray.ts";
import { whyNotPickable } from "./targets.ts";

/** Each way that a candidate can fare, in words. */
export const RAY_FATES = {
  won: "it is the answer",
  lost_tie: "it ties with the answer, which comes first: overlays by highest order and id, then entities, then blocks",
  farther: "the answer is nearer",
  beyond_max: `it lies beyond the ray's \`max\`, or beyond ${MAX_RAY_DISTANCE}`,
  missed: "the ray does not pass through it",
  started_inside: "the ray starts inside it, and entities are hit only from outside",
  overlays_excluded: "the ray does not set `include_overlays`",
  entities_excluded: "the ray does not set `include_entities`",
  other_owner: "it is another owner's, and a ray hits only its caller's nodes",
  not_a_box: "it is not a box, and only boxes are hit",
  not_pickable: "it was not created with `pickable`",
  hidden: "it is hidden",
} as const;

/** @internal */
export type RayFates = typeof RAY_FATES;
/** Why a candidate won or lost. */
export type RayFate = keyof RayFates;

/** A node, an entity or the first solid block, as one ray found it. */
export interface RayCandidate {
  readonly fate: RayFate;
  /** The hit that it gives, or would if nothing ruled it out. For a shape that is not a box, that on its bounds. */
  readonly hit?: Hit;
  readonly node?: OverlayNode;
  readonly entity?: Entity;
}

/**
 * Every node of every owner, every entity, and the first solid block within 4,096: the winner first, then the others on
 * the ray by distance, then the rest. Throws a `FindingError` for a ray that is not valid.
 */
export function rayCandidates(picker: Picker, query: RayQuery): RayCandidate[] {
  const ray = new Ray().aim(query);
  const candidates: (Omit<RayCandidate, "fate"> & { ruledOut?: RayFate })[] = [];
  const hitOf = (kind: "overlay" | "entity", id: number, contact: Contact | undefined) =>
    contact && { kind, id, normal: contact.normal(), distance: contact.distance };

  for (const node of picker.scene.sortedNodes().reverse()) {
    const bounds = node.shape.kind === "box" ? node.shape : lower(node.shape).bounds();
    const contact = bounds.min[0] <= bounds.max[0] ? contactWith(ray, bounds, node.transform) : undefined;
    const isCallers = node.owner === (query.owner ?? DEFAULT_OWNER);
    const ruledOut = !query.include_overlays ? "overlays_excluded" : isCallers ? whyNotPickable(node) : "other_owner";
    candidates.push({ node, hit: hitOf("overlay", node.id, contact), ruledOut });
  }
  for (const entity of [...picker.world.entities.byId.values()].sort((a, b) => b.id - a.id)) {
    const contact = contactWith(ray, entity, entity.transform);
    const ruledOut = !query.include_entities ? "entities_excluded" : contact?.isExit ? "started_inside" : undefined;
    candidates.push({ entity, hit: hitOf("entity", entity.id, contact), ruledOut });
  }
  const block = picker.cast({ origin: query.origin, dir: query.dir, max: MAX_RAY_DISTANCE, host_hit: query.host_hit });
  if (block) candidates.push({ hit: block });

  const answer = picker.cast(query);
  const nearest = candidates.reduce(
    (least, each) => each.ruledOut ? least : Math.min(least, distanceOf(each)),
    Infinity,
  );
  const fateOf = (hit: Hit | undefined): RayFate => {
    if (!hit || hit.distance > ray.reach) return hit ? "beyond_max" : "missed";
    if (hit.distance > nearest + TIE_MARGIN) return "farther";
    return hit.kind === answer?.kind && idOf(hit) === idOf(answer) ? "won" : "lost_tie";
  };
  return candidates.map(({ ruledOut, ...candidate }) => ({ fate: ruledOut ?? fateOf(candidate.hit), ...candidate }))
    .sort((a, b) => Number(b.fate === "won") - Number(a.fate === "won") || distanceOf(a) - distanceOf(b));
}

function distanceOf({ hit }: { hit?: Hit }): number {
  return hit?.distance ?? Number.MAX_VALUE;
}

function idOf(hit: Hit): number | undefined {
  return hit.kind === "block" ? undefined : hit.id;
}
