import { errorAt, type Finding, type Note, warningAt } from "../finding.ts";
import { isPlatformOwner } from "./order.ts";
import type { Settings } from "./settings.ts";
import type { Staging } from "./staging.ts";
import { charge, noUsage, type Resource, RESOURCES, type Usage } from "./usage.ts";

/** A usual engine's budget. Passing it is only a warning: an engine's real one is known from its header alone. */
export const USUAL_BUDGET: Usage = { nodes: 4096, segments: 65_536, triangles: 65_536 };
/** The most segments, and the most triangles, in a scene, whoever owns them. */
export const MAX_SCENE_PRIMITIVES = 16_000_000;

const LARGEST_NODES_NAMED = 3;

/** The finding for a scene that would hold more than the toolkit draws. */
export function sceneLimitFault(total: Usage): Finding | undefined {
  const resource = total.segments > total.triangles ? "segments" : "triangles";
  if (total[resource] <= MAX_SCENE_PRIMITIVES) return undefined;
  const message = `the scene would hold ${total[resource]} ${resource}, and the limit is ${MAX_SCENE_PRIMITIVES}`;
  return errorAt([], "limit", message);
}

/** Holds owners to the header's budget. */
export class Budget {
  readonly #warnedOwners = new Set<string>();
  /** For each owner, the size of the refusals since its nodes were last searched for the largest. */
  readonly #searchCredit = new Map<string, number>();

  constructor(readonly limits: Settings["budget"]) {}

  /** The error for a batch that leaves its owner over a limit. */
  fault(staging: Staging, opCount: number): Finding | undefined {
    const { ownerName, usage } = staging;
    const over = RESOURCES.filter((resource) => usage[resource] > (this.limits[resource] ?? Infinity));
    if (over.length === 0 || isPlatformOwner(ownerName)) return undefined;
    const amounts = over.map((resource) => `${usage[resource]} ${resource} (budget ${this.limits[resource]})`);
    const help = over[0] === "nodes"
      ? "remove nodes that are no longer needed, or join lines of one style into one `segments` node"
      : "remove or simplify nodes; hidden ones count too";
    return {
      ...errorAt(["ops"], "budget", `this batch would leave "${ownerName}" with ${amounts.join(" and ")}`, help),
      notes: this.#largestNodes(staging, over[0], opCount),
    };
  }

  /** The warning, once an owner, for passing a usual limit that the header does not give. */
  warning({ ownerName, usage }: Staging): Finding | undefined {
    const resource = RESOURCES.find((each) => usage[each] > USUAL_BUDGET[each] && this.limits[each] == null);
    if (!resource || this.#warnedOwners.has(ownerName) || isPlatformOwner(ownerName)) return undefined;
    this.#warnedOwners.add(ownerName);
    return warningAt(
      ["ops"],
      "budget",
      `"${ownerName}" has ${usage[resource]} ${resource}, more than the usual budget of ${USUAL_BUDGET[resource]}; ` +
        `set the engine's own with "budget":{"${resource}":N} in the header or in a --profile file`,
    );
  }

  #largestNodes(staging: Staging, resource: Resource, opCount: number): Note[] {
    const held = staging.scene.owners.get(staging.ownerName)?.usage ?? noUsage();
    const notes: Note[] = [{ message: `it held ${held[resource]} ${resource} before this batch` }];
    // Searching all of an owner's nodes for each refusal would make a batch cost the scene's size, not its own.
    const credit = (this.#searchCredit.get(staging.ownerName) ?? Infinity) + 64 * opCount;
    const searchAll = credit >= held.nodes;
    this.#searchCredit.set(staging.ownerName, searchAll ? 0 : credit);
    const largest: (Note & { amount: number })[] = [];
    for (const [id, node] of searchAll ? staging.nodes() : staging.changedNodes()) {
      const amount = charge(noUsage(), node, 1)[resource];
      if (amount <= (largest[LARGEST_NODES_NAMED - 1]?.amount ?? 0)) continue;
      const message = resource === "nodes" ? `node ${id} is still live` : `node ${id} uses ${amount} ${resource}`;
      largest.push({ amount, message, place: { record: node.createdIn, op: node.createdByOp } });
      largest.sort((a, b) => b.amount - a.amount).splice(LARGEST_NODES_NAMED);
    }
    return [...notes, ...largest.map(({ message, place }) => ({ message, place }))];
  }
}
