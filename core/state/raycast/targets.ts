/** What a ray may hit besides blocks: sets of boxes, each with its own way to settle a tie. */
import type { Transform } from "../../format/types.ts";
import type { Bounds } from "../../base/math/bounds.ts";
import type { Journal } from "../scene/journal.ts";
import type { OverlayNode } from "../scene/node.ts";
import { compareNodes } from "../scene/order.ts";
import type { Owner, Scene } from "../scene/scene.ts";
import type { Entities } from "../world/entities.ts";

/** A changing set of things, some of which have a box that rays hit. */
export interface Targets<Key> {
  readonly journal: Journal<Key>;
  keys(): Iterable<Key>;
  /** Nothing for a thing that is gone, or that rays pass through. */
  boundsOf(key: Key): Bounds | undefined;
  transformOf(key: Key): Transform | null | undefined;
  /** Above 0 if `a` wins a tie with `b`. */
  compare(a: Key, b: Key): number;
  /** Whether a ray from inside hits where it leaves. */
  readonly isHitFromInside: boolean;
}

/** Why rays pass through a live node, if they do. */
export function whyNotPickable(node: OverlayNode): "not_a_box" | "not_pickable" | "hidden" | undefined {
  return node.shape.kind !== "box"
    ? "not_a_box"
    : !node.pickable
    ? "not_pickable"
    : node.visible
    ? undefined
    : "hidden";
}

const NODE_RULES = {
  boundsOf: (node: OverlayNode) => node.live && !whyNotPickable(node) ? node.shape as Bounds : undefined,
  transformOf: (node: OverlayNode) => node.transform,
  // The one drawn last wins.
  compare: compareNodes,
  isHitFromInside: true,
};

export function ownerTargets(owner: Owner): Targets<OverlayNode> {
  return { journal: owner.journal, keys: () => owner.nodes.byId(), ...NODE_RULES };
}

export function sceneTargets({ journal, owners }: Scene): Targets<OverlayNode> {
  return { journal, keys: () => [...owners.values()].flatMap((owner) => owner.nodes.byId()), ...NODE_RULES };
}

export function entityTargets({ journal, byId }: Entities): Targets<number> {
  return {
    journal,
    keys: () => byId.keys(),
    boundsOf: (id) => byId.get(id),
    transformOf: (id) => byId.get(id)!.transform,
    compare: (a, b) => a - b,
    // A ray from a creature's eye starts inside its own hitbox.
    isHitFromInside: false,
  };
}
