/**
 * One batch on its way into the scene. Each op changes its node at once and leaves what undoes it, so a batch costs time
 * in proportion to itself. Nothing that follows the scene hears of a change until the batch is committed.
 */
import type { Place, Position } from "../../base/finding.ts";
import type { BrokenOp } from "../../format/records/ops.ts";
import type { CreateOp, Op, Shape, Style, Transform } from "../../format/types.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { OverlayNode } from "./node.ts";
import { NodeTable } from "./node_table.ts";
import { NO_CHANGES, Owner, type Scene } from "./scene.ts";
import { addUsage, copyUsage, exceeds, raisePeak, subtractUsage, type Usage } from "./usage.ts";

/** What a `create` that failed its check is taken to have made. */
const UNKNOWN_SHAPE: Shape = { kind: "segments", points: [] };

/** Where a refused batch would have removed a node, or cleared a table of them. It explains a later `create` of the id. */
export const refusedRemovals = new WeakMap<OverlayNode | NodeTable, Place>();

export function actionOf(op: Op | BrokenOp): Op["op"] | undefined {
  return op.op === "broken" ? op.intended : op.op;
}

export class Transaction {
  readonly owner: Owner;
  /** What the ops so far leave in use. The owner's own figures stay as they were until the commit. */
  readonly usage: Usage;
  /** For each op taken, the node that it changed. */
  readonly changed: (OverlayNode | undefined)[];
  /** For each op taken, what it replaced: a field's value or, for a `clear`, all the nodes. */
  readonly #replaced: unknown[];
  readonly #shaping: number[] = [];
  readonly #styling: number[] = [];
  readonly #isOwnerNew: boolean;
  #removes = false;
  #taken = 0;

  constructor(
    readonly scene: Scene,
    ownerName: string,
    readonly ops: readonly (Op | BrokenOp)[],
    readonly record: Position,
  ) {
    const known = scene.owners.get(ownerName);
    this.owner = known ?? new Owner(ownerName);
    this.#isOwnerNew = !known;
    const { nodes, segments, triangles } = this.owner.usage;
    this.usage = { nodes, segments, triangles };
    if (ops.length > 1) this.owner.nodes.prefetch(ops);
    this.changed = new Array(ops.length);
    this.#replaced = new Array(ops.length);
  }

  /** Takes the next op, whose `op` is `action`. Returns false, and changes nothing, if its id is wrong. */
  take(op: Op | BrokenOp, action: (Op | BrokenOp)["op"]): boolean {
    const index = this.#taken++;
    const { owner, usage } = this;
    if (action === "broken") return this.#takeAsIntended(op as BrokenOp);
    if (action === "clear") {
      this.#replaced[index] = owner.nodes;
      // A mod that clears most likely draws as much again in the same batch.
      owner.nodes = new NodeTable(Math.min(owner.nodes.size, this.ops.length - index));
      usage.nodes = usage.segments = usage.triangles = 0;
      this.#removes = true;
      return true;
    }
    // The op's type is narrowed by hand: reading its tag again is a good part of the cost of an op.
    const fields = op as CreateOp & { transform: Transform; visible: boolean };
    let node = owner.nodes.get(fields.id);
    if (action === "create" ? node : !node) return false;
    if (!node) {
      node = new OverlayNode(owner.name, fields, this.record, index, this.scene.keepsGeometry);
      owner.nodes.add(node);
      addUsage(usage, node);
      this.#shaping.push(index);
      if (fields.style) this.#styling.push(index);
    } else if (action === "set_transform") {
      this.#replaced[index] = node.transform;
      node.setTransform(fields.transform);
    } else if (action === "set_visible") {
      this.#replaced[index] = node.visible;
      node.visible = fields.visible;
    } else if (action === "remove") {
      owner.nodes.delete(node.id);
      node.live = false;
      subtractUsage(usage, node);
      this.#removes = true;
    } else {
      this.#replaced[index] = action === "set_shape" ? [node.shape, node.cost] : node.style;
      subtractUsage(usage, node);
      if (action === "set_shape") {
        node.setShape(fields.shape);
        this.#shaping.push(index);
      } else {
        node.setStyle(fields.style ?? undefined);
        if (fields.style) this.#styling.push(index);
        node.isRestyled = true;
      }
      addUsage(usage, node);
    }
    this.changed[index] = node;
    return true;
  }

  commit(): void {
    const { scene, owner, usage } = this;
    if (this.#isOwnerNew) scene.owners.set(owner.name, owner);
    for (let index = 0; index < this.#taken; index++) {
      const node = this.changed[index];
      if (node) this.#announce(node, index, "removed");
      else {
        for (const cleared of (this.#replaced[index] as NodeTable).unordered()) {
          cleared.live = false;
          this.#announce(cleared, index, "cleared");
        }
      }
    }
    subtractUsage(scene.usage, owner.usage);
    addUsage(scene.usage, usage);
    copyUsage(owner.usage, usage);
    owner.hasRemoved ||= this.#removes;
    const shaping = this.#shaping, styling = this.#styling;
    // Not the transaction itself, which holds all that the batch replaced.
    scene.lastBatch = shaping.length + styling.length > 0 ? { changed: this.changed, shaping, styling } : NO_CHANGES;
    if (exceeds(usage, owner.peak)) raisePeak(owner.peak, usage);
    owner.journal.trim(2 * usage.nodes);
    scene.journal.trim(2 * scene.usage.nodes);
  }

  /** Undoes the ops taken, and notes each `create` as refused, to explain a later use of its id. */
  rollBack(): void {
    const { owner, ops, record } = this;
    for (let index = this.#taken - 1; index >= 0; index--) {
      const [action, node, replaced] = [actionOf(ops[index]), this.changed[index], this.#replaced[index]];
      if (action === "clear") refusedRemovals.set(owner.nodes = replaced as NodeTable, { record, op: index });
      else if (!node) continue;
      else if (action === "create") owner.nodes.delete(node.id);
      else if (action === "set_transform") node.setTransform(replaced as Transform | undefined);
      else if (action === "set_visible") node.visible = replaced as boolean;
      else if (action === "set_shape") node.setShape(...replaced as [Shape, Cost]);
      else if (action === "set_style") node.setStyle(replaced as Style | undefined);
      else {
        node.live = true;
        refusedRemovals.set(node, { record, op: index });
        owner.nodes.add(node);
      }
    }
    ops.forEach((op, index) => {
      const { id } = op as BrokenOp;
      if (actionOf(op) === "create" && id !== undefined) {
        this.scene.history.add(owner.name, id, "refused", record, index);
      }
    });
  }

  /** So that the ops after a broken one are judged as their author meant them. */
  #takeAsIntended({ intended, id }: BrokenOp): boolean {
    if (intended === undefined || (id === undefined && intended !== "clear")) return true;
    if (intended.startsWith("set_")) return this.owner.nodes.get(id!) !== undefined;
    this.#taken--;
    return this.take({ op: intended, id, shape: UNKNOWN_SHAPE } as Op, intended);
  }

  #announce(node: OverlayNode, index: number, fate: "removed" | "cleared"): void {
    const { scene, owner, record } = this;
    // Only an explanation asks, and none is given without geometry.
    if (scene.keepsGeometry) {
      node.changedIn = record;
      node.changedByOp = index;
    }
    if (!node.live) scene.history.add(owner.name, node.id, fate, record, index);
    owner.journal.add(node);
    scene.journal.add(node);
  }
}
