import { comparePositions, errorAt, type Finding, type Note, warningAt } from "../../../base/finding.ts";
import type { OverlayNode } from "../node.ts";
import { isPlatformOwner } from "../order.ts";
import type { Settings } from "../settings.ts";
import type { Transaction } from "../transaction.ts";
import { type Resource, RESOURCES, type Usage } from "../usage.ts";

/** A usual engine's budget. Passing it is only a warning: an engine's real one is known from its header alone. */
const USUAL_BUDGET: Usage = { nodes: 4096, segments: 65_536, triangles: 65_536 };
/** The most segments, and the most triangles, in a scene, whoever owns them. */
export const MAX_SCENE_PRIMITIVES = 16_000_000;

const LARGEST_NODES_NAMED = 3;
const NODES_SEARCHED_PER_OP = 64;

/** The finding for a scene that would hold more than the toolkit draws. */
export function sceneLimitFault(segments: number, triangles: number): Finding | undefined {
  if (Math.max(segments, triangles) <= MAX_SCENE_PRIMITIVES) return undefined;
  const most = segments > triangles ? `${segments} segments` : `${triangles} triangles`;
  return errorAt([], "limit", `the scene would hold ${most}, and the limit is ${MAX_SCENE_PRIMITIVES}`);
}

/** Holds owners to the header's budget. */
export class Budget {
  readonly #warnedOwners = new Set<string>();
  /** For each owner, the size of the refusals since its nodes were last searched for the largest. */
  readonly #searchCredit = new Map<string, number>();

  /** Each limit, or where none is given the usual one. Within these there is nothing to say. */
  readonly #unremarkable: Usage;

  constructor(readonly limits: Settings["budget"]) {
    this.#unremarkable = { ...USUAL_BUDGET, ...limits as Partial<Usage> };
  }

  /** The error for passing a limit, or the warning for passing a usual one that the header does not give. */
  check(transaction: Transaction): Finding | undefined {
    const { nodes, segments, triangles } = transaction.usage;
    const most = this.#unremarkable;
    if (nodes <= most.nodes && segments <= most.segments && triangles <= most.triangles) return undefined;
    return isPlatformOwner(transaction.owner.name) ? undefined : this.#fault(transaction) ?? this.#warning(transaction);
  }

  #fault(transaction: Transaction): Finding | undefined {
    const { owner: { name: ownerName }, usage } = transaction;
    const over = RESOURCES.filter((resource) => usage[resource] > (this.limits[resource] ?? Infinity));
    if (over.length === 0) return undefined;
    const amounts = over.map((resource) => `${usage[resource]} ${resource} (budget ${this.limits[resource]})`);
    const help = over[0] === "nodes"
      ? "remove nodes that are no longer needed, or join lines of one style into one `segments` node"
      : "remove or simplify nodes; hidden ones count too";
    return {
      ...errorAt(["ops"], "budget", `this batch would leave "${ownerName}" with ${amounts.join(" and ")}`, help),
      notes: this.#largestNodes(transaction, over[0]),
    };
  }

  /** It is given once an owner. */
  #warning({ owner: { name: ownerName }, usage }: Transaction): Finding | undefined {
    const resource = RESOURCES.find((each) => usage[each] > USUAL_BUDGET[each] && this.limits[each] == null);
    if (!resource || this.#warnedOwners.has(ownerName)) return undefined;
    this.#warnedOwners.add(ownerName);
    return warningAt(
      ["ops"],
      "budget",
      `"${ownerName}" has ${usage[resource]} ${resource}, more than the usual budget of ${USUAL_BUDGET[resource]}; ` +
        `set the engine's own with "budget":{"${resource}":N} in the header or in a --profile file`,
    );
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
