/**
 * The retained nodes of every owner.
 *
 * A batch is atomic because it is judged first, against a staged view (`staging.ts`), and committed only afterwards.
 * An undo log was turned down: whether a batch applies can depend on what the engine answered, not only on our verdict.
 */
import type { Position } from "../finding.ts";
import type { BatchRecord } from "../format/batch.ts";
import type { Op } from "../format/ops.ts";
import { kindOf } from "../shapes/table.ts";
import { IdHistory } from "./history.ts";
import { Journal } from "./journal.ts";
import { OverlayNode } from "./node.ts";
import { compareNodes, compareOwners } from "./order.ts";
import { noUsage, RESOURCES, type Usage } from "./usage.ts";

const OPS_PER_SNAPSHOT_BATCH = 4096;

/** A mod or a platform layer, and its nodes by id. */
export class Owner {
  readonly nodes = new Map<number, OverlayNode>();
  usage: Usage = noUsage();
  /** The most that any applied batch has left in use. */
  readonly peak: Usage = noUsage();
  /** Each node that was created, changed or removed. */
  readonly journal = new Journal<OverlayNode>();

  constructor(readonly name: string) {}
}

/** The retained nodes of every owner. */
export class Scene {
  readonly owners = new Map<string, Owner>();
  /** The sum over all owners. */
  readonly usage: Usage = noUsage();
  readonly history = new IdHistory();
  /** Each node that was created, changed or removed, whoever owns it. */
  readonly journal = new Journal<OverlayNode>();

  node(owner: string, id: number): OverlayNode | undefined {
    return this.owners.get(owner)?.nodes.get(id);
  }

  /** Every node, hidden ones too, in no particular order. */
  nodes(): OverlayNode[] {
    const nodes: OverlayNode[] = [];
    for (const owner of this.owners.values()) for (const node of owner.nodes.values()) nodes.push(node);
    return nodes;
  }

  /** Every node, hidden ones too, in drawing order. */
  sortedNodes(): OverlayNode[] {
    return this.nodes().sort(compareNodes);
  }

  /** Applies ops that staging found valid. `usage` is what staging worked out that they leave in use. */
  commit(ownerName: string, ops: readonly Op[], usage: Usage, record: Position): void {
    let owner = this.owners.get(ownerName);
    if (!owner) this.owners.set(ownerName, owner = new Owner(ownerName));
    for (let index = 0; index < ops.length; index++) this.#commitOp(owner, ops[index], record, index);
    for (const resource of RESOURCES) {
      this.usage[resource] += usage[resource] - owner.usage[resource];
      owner.peak[resource] = Math.max(owner.peak[resource], usage[resource]);
    }
    owner.usage = usage;
    owner.journal.trim(2 * usage.nodes);
    this.journal.trim(2 * this.usage.nodes);
  }

  /** Batches that rebuild the scene. They are recorded as accepted, since an engine may have gone over our budget. */
  *snapshot(): Generator<BatchRecord> {
    for (const { name, nodes } of [...this.owners.values()].sort((a, b) => compareOwners(a.name, b.name))) {
      const ops = [...nodes.values()].sort((a, b) => a.id - b.id).map((node) => node.toOp());
      for (let start = 0; start < ops.length; start += OPS_PER_SNAPSHOT_BATCH) {
        yield { type: "batch", owner: name, ops: ops.slice(start, start + OPS_PER_SNAPSHOT_BATCH), result: "ok" };
      }
    }
  }

  #commitOp(owner: Owner, op: Op, record: Position, index: number): void {
    if (op.op === "clear") {
      for (const node of owner.nodes.values()) {
        node.live = false;
        this.history.add(owner.name, node.id, "cleared", record, index);
        this.#touch(owner, node, record, index);
      }
      return owner.nodes.clear();
    }
    const node = op.op === "create" ? new OverlayNode(owner.name, op, record, index) : owner.nodes.get(op.id)!;
    switch (op.op) {
      case "create":
        owner.nodes.set(op.id, node);
        break;
      case "set_transform":
        node.transform = op.transform;
        break;
      case "set_shape":
        node.shape = op.shape;
        node.cost = kindOf(op.shape).cost(op.shape);
        break;
      case "set_style":
        node.style = op.style;
        break;
      case "set_visible":
        node.visible = op.visible;
        break;
      case "remove":
        node.live = false;
        owner.nodes.delete(op.id);
        this.history.add(owner.name, op.id, "removed", record, index);
    }
    this.#touch(owner, node, record, index);
  }

  #touch(owner: Owner, node: OverlayNode, record: Position, index: number): void {
    node.changedIn = record;
    node.changedByOp = index;
    owner.journal.add(node);
    this.journal.add(node);
  }
}
