import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { RayQuery } from "../../format/records/raycast.ts";
import type { Hit, Vec3 } from "../../format/types.ts";
import type { OverlayNode } from "../scene/node.ts";
import type { Scene } from "../scene/scene.ts";
import type { World } from "../world/world.ts";
import { BoxIndex, TIE_MARGIN } from "./box_index.ts";
import { BlockCaster } from "./cast_blocks.ts";
import { Ray, type RaySpec } from "./ray.ts";
import { entityTargets, ownerTargets, sceneTargets } from "./targets.ts";

/** Where a ray meets a node. */
export interface NodeHit {
  /** The node that is hit. */
  readonly node: OverlayNode;
  /** The unit normal of the face that is hit, in the world. */
  readonly normal: Vec3;
  /** From the ray's origin, in blocks. */
  readonly distance: number;
}

/** Casts rays at a world and a scene. Each index is built by the first ray that needs it. */
export class Picker {
  readonly #ray = new Ray();
  #blocks: BlockCaster | undefined;
  #entities: BoxIndex<number> | undefined;
  #allNodes: BoxIndex<OverlayNode> | undefined;
  readonly #nodesByOwner = new Map<string, BoxIndex<OverlayNode>>();

  /** @internal */
  constructor(readonly scene: Scene, readonly world: World) {}

  /** The first thing that a ray meets. Throws a `FindingError` for a ray that is not valid. */
  cast(query: RayQuery): Hit | null {
    const ray = this.#ray.aim(query);
    const nodes = query.include_overlays ? this.#nodesOf(query.owner ?? DEFAULT_OWNER) : undefined;
    const entities = query.include_entities
      ? this.#entities ??= new BoxIndex(entityTargets(this.world.entities))
      : undefined;
    // Each hit lowers the reach to the tie margin past itself. What is still within reach at the end is the tie.
    let reach = nodes ? nodes.search(ray, ray.reach) : ray.reach;
    if (entities) reach = entities.search(ray, reach);
    const block = this.#castAtBlocks(ray, reach);
    if (block) reach = Math.min(reach, block.distance + TIE_MARGIN);

    const node = nodes?.winner(reach);
    if (node) return { kind: "overlay", id: node.key.id, normal: node.normal, distance: node.distance };
    const entity = entities?.winner(reach);
    if (entity) return { kind: "entity", id: entity.key, normal: entity.normal, distance: entity.distance };
    return block ?? null;
  }

  /**
   * The nearest visible, pickable box of any owner, unless a block is nearer and `throughBlocks` is not set. A tie goes
   * to the node drawn last. Throws a `FindingError` for a ray that is not valid.
   */
  nearestNode(spec: RaySpec, { throughBlocks = false } = {}): NodeHit | undefined {
    const ray = this.#ray.aim(spec);
    const nodes = this.#allNodes ??= new BoxIndex(sceneTargets(this.scene));
    const reach = nodes.search(ray, ray.reach);
    const block = throughBlocks ? undefined : this.#castAtBlocks(ray, reach);
    const hit = nodes.winner(block ? Math.min(reach, block.distance + TIE_MARGIN) : reach);
    return hit && { node: hit.key, normal: hit.normal, distance: hit.distance };
  }

  #castAtBlocks(ray: Ray, reach: number): Hit | undefined {
    return (this.#blocks ??= new BlockCaster(this.world)).cast(ray, reach);
  }

  #nodesOf(ownerName: string): BoxIndex<OverlayNode> | undefined {
    let index = this.#nodesByOwner.get(ownerName);
    const owner = index ? undefined : this.scene.owners.get(ownerName);
    if (owner) this.#nodesByOwner.set(ownerName, index = new BoxIndex(ownerTargets(owner)));
    return index;
  }
}
