import { inParts } from "../../format/write.ts";
import type { BatchRecord } from "../../format/types.ts";
import { IdHistory } from "./history.ts";
import { Journal } from "./journal.ts";
import type { OverlayNode } from "./node.ts";
import { NodeTable } from "./node_table.ts";
import { compareNodes, compareOwners } from "./order.ts";
import { noUsage, type Usage } from "./usage.ts";

/** What the warnings need of an applied batch. Most ops give neither a shape nor a style, and need no look. */
export interface Changes {
  /** By an op's index, the node that it changed. Only the ops that are listed below are sure to have one. */
  readonly changed: readonly (OverlayNode | undefined)[];
  /** Which ops gave their node a shape. */
  readonly shaping: readonly number[];
  /** Which ops gave their node a style. */
  readonly styling: readonly number[];
}

export const NO_CHANGES: Changes = { changed: [], shaping: [], styling: [] };

/** A mod or a platform layer, and its nodes by id. */
export class Owner {
  nodes = new NodeTable();
  readonly usage: Usage = noUsage();
  /** The most that any applied batch has left in use. */
  readonly peak: Usage = noUsage();
  /** Whether a `remove` or a `clear` of its own has ever been applied. */
  hasRemoved = false;
  /** Each node that was created, changed or removed. */
  readonly journal = new Journal<OverlayNode>();

  constructor(readonly name: string) {}
}

/** The retained nodes of every owner. Only a `Transaction` changes them. */
export class Scene {
  /** @internal */
  readonly owners = new Map<string, Owner>();
  /** The sum over all owners. */
  readonly usage: Usage = noUsage();
  /** @internal */
  lastBatch: Changes = NO_CHANGES;
  /** @internal */
  readonly history = new IdHistory();
  /**
   * Each node that was created, changed or removed, whoever owns it.
   * @internal
   */
  readonly journal = new Journal<OverlayNode>();

  /**
   * Without `keepsGeometry`, only the nodes that a ray can hit keep their shapes and transforms.
   * @internal
   */
  constructor(readonly keepsGeometry = true) {}

  /** A live node. */
  node(owner: string, id: number): OverlayNode | undefined {
    return this.owners.get(owner)?.nodes.get(id);
  }

  /** Every node, hidden ones too, in no particular order. */
  nodes(): OverlayNode[] {
    this.#needGeometry();
    const nodes: OverlayNode[] = [];
    for (const owner of this.owners.values()) for (const node of owner.nodes.byId()) nodes.push(node);
    return nodes;
  }

  /** Every node, hidden ones too, in drawing order. */
  sortedNodes(): OverlayNode[] {
    return this.nodes().sort(compareNodes);
  }

  /** Batches that rebuild the scene. They are recorded as accepted, since an engine may have gone over our budget. */
  *snapshot(): Generator<BatchRecord> {
    this.#needGeometry();
    for (const owner of [...this.owners.values()].sort((a, b) => compareOwners(a.name, b.name))) {
      for (const ops of inParts(owner.nodes.byId().map((node) => node.toOp()))) {
        yield { type: "batch", owner: owner.name, ops, result: "ok" };
      }
    }
  }

  #needGeometry(): void {
    if (this.keepsGeometry) return;
    throw new TypeError("this client was made with `keepsGeometry: false`, so it cannot be drawn, listed or recorded");
  }
}
