import { comparePositions, errorAt, type Finding, type Note } from "../../base/finding.ts";
import type { OverlayNode } from "../scene/node.ts";
import { isPlatformOwner } from "../scene/order.ts";
import type { Settings } from "../scene/settings.ts";
import type { Transaction } from "../scene/transaction.ts";
import { exceeds, type Resource, RESOURCES, type Usage } from "../scene/usage.ts";
import { MAX_SCENE_PRIMITIVES } from "../../format/shapes/kind.ts";

const LARGEST_NODES_NAMED = 3;
const NODES_SEARCHED_PER_OP = 64;

/** The finding for a scene that would hold more than the toolkit draws. */
export function sceneLimitError(segments: number, triangles: number): Finding | undefined {
  if (Math.max(segments, triangles) <= MAX_SCENE_PRIMITIVES) return undefined;
  const most = segments > triangles ? `${segments} segments` : `${triangles} triangles`;
  return errorAt([], "limit", `the scene would hold ${most}, and the limit is ${MAX_SCENE_PRIMITIVES}`);
}

/** Holds owners to the header's budget. */
export class Budget {
  /** For each owner, the size of the refusals since its nodes were last searched for the largest. */
  readonly #searchCredit = new Map<string, number>();
  readonly limits: Usage;

  constructor({ nodes, segments, triangles }: Settings["budget"]) {
    this.limits = { nodes: nodes ?? Infinity, segments: segments ?? Infinity, triangles: triangles ?? Infinity };
  }

  /** The error for a batch that would leave its owner over a limit. */
  check(transaction: Transaction): Finding | undefined {
    const { owner: { name: ownerName }, usage } = transaction;
    if (!exceeds(usage, this.limits) || isPlatformOwner(ownerName)) return undefined;
    const over = RESOURCES.filter((resource) => usage[resource] > this.limits[resource]);
    const amounts = over.map((resource) => `${usage[resource]} ${resource} (budget ${this.limits[resource]})`);
    const help = over[0] === "nodes"
      ? "remove nodes that are no longer needed, or join lines of one style into one `segments` node"
      : "remove or simplify nodes; hidden ones count too";
    return {
      ...errorAt(["ops"], "budget", `this batch would leave "${ownerName}" with ${amounts.join(" and ")}`, help),
      notes: this.#largestNodes(transaction, over[0]),
    };
  }

  #largestNodes({ owner, changed }: Transaction, resource: Resource): Note[] {
    // Searching all of an owner's nodes for each refusal would make a batch cost the scene's size, not its own.
    const credit = (this.#searchCredit.get(owner.name) ?? Infinity) + NODES_SEARCHED_PER_OP * changed.length;
    const searchesAll = credit >= owner.usage.nodes;
    this.#searchCredit.set(owner.name, searchesAll ? 0 : credit);
    const largest: OverlayNode[] = [];
    const inOrder = (a: OverlayNode, b: OverlayNode) =>
      b[resource] - a[resource] || comparePositions(a.createdIn, b.createdIn) ||
      a.createdByOp - b.createdByOp;
    for (const node of searchesAll ? owner.nodes.unordered() : new Set(changed)) {
      if (!node?.[resource] || (largest.length === LARGEST_NODES_NAMED && inOrder(node, largest.at(-1)!) >= 0)) {
        continue;
      }
      if (owner.nodes.get(node.id) !== node) continue;
      largest.push(node);
      largest.sort(inOrder).splice(LARGEST_NODES_NAMED);
    }
    const notes = largest.map((node) => ({
      message: `node ${node.id} ${resource === "nodes" ? "is still live" : `uses ${node[resource]} ${resource}`}`,
      place: { record: node.createdIn, op: node.createdByOp },
    }));
    return [{ message: `it held ${owner.usage[resource]} ${resource} before this batch` }, ...notes];
  }
}
