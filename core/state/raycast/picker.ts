import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { HostRaycast, RayQuery } from "../../format/records/raycast.ts";
import type { Hit, HostHit, Vec3 } from "../../format/types.ts";
import type { OverlayNode } from "../scene/node.ts";
import type { Scene } from "../scene/scene.ts";
import type { World } from "../world/world.ts";
import { BoxIndex, TIE_MARGIN } from "./box_index.ts";
import { BlockCaster } from "./cast_blocks.ts";
import { askHost } from "./host.ts";
import { MeshCaster } from "./cast_meshes.ts";
import type { Meshes } from "../meshes/meshes.ts";
import { rayError } from "../refusals/rays.ts";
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
  readonly #meshes: MeshCaster;
  /**
   * The game's own raycast, which stands in for the recorded blocks.
   * @internal
   */
  readonly host: HostRaycast | undefined;

  /** @internal */
  constructor(readonly scene: Scene, readonly world: World, meshes: Meshes, host?: HostRaycast) {
    this.#meshes = new MeshCaster(meshes);
    this.host = host;
  }

  /**
   * The query with the answer of the game's own raycast, if there is one to ask.
   * @internal
   */
  withHostHit<Query extends RayQuery>(query: Query): Query {
    if (!this.host || query.host_hit !== undefined || rayError(query)) return query;
    return { ...query, host_hit: askHost(this.host, query, { include_entities: query.include_entities === true }) };
  }

  /**
   * The part of a ray that no mesh hides. What is level with a mesh stays on it.
   * @internal
   */
  beforeMeshes(spec: RaySpec): RaySpec {
    return { ...spec, max: Math.min(spec.max, this.#meshes.distanceOn(this.#ray.aim(spec)) + TIE_MARGIN) };
  }

  /** The first thing that a ray meets. Throws a `FindingError` for a ray that is not valid. */
  cast(query: RayQuery): Hit | null {
    const { host_hit } = this.withHostHit(query);
    const ray = this.#ray.aim(query);
    const nodes = query.include_overlays ? this.#nodesOf(query.owner ?? DEFAULT_OWNER) : undefined;
    const entities = query.include_entities
      ? this.#entities ??= new BoxIndex(entityTargets(this.world.entities))
      : undefined;
    // Each hit lowers the reach to the tie margin past itself. What is still within reach at the end is the tie.
    let reach = nodes ? nodes.search(ray, ray.reach) : ray.reach;
    if (entities) reach = entities.search(ray, reach);
    const solid = this.#firstSolid(ray, reach, host_hit);
    if (solid) reach = Math.min(reach, solid.distance + TIE_MARGIN);

    const node = nodes?.winner(reach);
    if (node) return { kind: "overlay", id: node.key.id, normal: node.normal, distance: node.distance };
    const entity = entities?.winner(reach);
    if (entity) return { kind: "entity", id: entity.key, normal: entity.normal, distance: entity.distance };
    return solid?.kind === "block" || (solid?.kind === "entity" && entities) ? solid : null;
  }

  /**
   * The nearest visible, pickable box of `owner` or else of anyone, unless a block is nearer and `throughBlocks` is not
   * set. A tie goes to the node drawn last. Throws a `FindingError` for a ray that is not valid.
   */
  nearestNode(
    spec: RaySpec & Pick<RayQuery, "host_hit">,
    { throughBlocks, owner }: { throughBlocks?: boolean; owner?: string } = {},
  ): NodeHit | undefined {
    const host_hit = throughBlocks ? null : this.withHostHit(spec).host_hit;
    const ray = this.#ray.aim(spec);
    const nodes = owner ? this.#nodesOf(owner) : this.#allNodes ??= new BoxIndex(sceneTargets(this.scene));
    if (!nodes) return undefined;
    const reach = nodes.search(ray, ray.reach);
    const solid = this.#firstSolid(ray, reach, host_hit);
    const hit = nodes.winner(solid ? Math.min(reach, solid.distance + TIE_MARGIN) : reach);
    return hit && { node: hit.key, normal: hit.normal, distance: hit.distance };
  }

  #firstSolid(ray: Ray, reach: number, hostHit: HostHit | null | undefined): Hit | HostHit | undefined {
    if (hostHit === undefined) return (this.#blocks ??= new BlockCaster(this.world)).cast(ray, reach);
    return hostHit && hostHit.distance <= reach ? hostHit : undefined;
  }

  #nodesOf(ownerName: string): BoxIndex<OverlayNode> | undefined {
    let index = this.#nodesByOwner.get(ownerName);
    const owner = index ? undefined : this.scene.owners.get(ownerName);
    if (owner) this.#nodesByOwner.set(ownerName, index = new BoxIndex(ownerTargets(owner)));
    return index;
  }
}
