import { errorAt, type Finding, type Note, type Position } from "../finding.ts";
import type { BrokenOp, Op } from "../format/ops.ts";
import { kindOf, type Shape } from "../shapes/table.ts";
import type { Fate } from "./history.ts";
import type { Owner, Scene } from "./scene.ts";
import { charge, type Charged, noUsage, type Usage } from "./usage.ts";

/** A node as the batch so far would leave it. */
export interface StagedNode extends Charged {
  readonly createdIn: Position;
  readonly createdByOp: number;
}

/** What is left of an id that this batch removes: the index of the op that does. */
type RemovedBy = number;

const UNKNOWN_SHAPE: Shape = { kind: "segments", points: [] };
const FATES: Record<Fate, string> = {
  removed: "it was removed here",
  cleared: "it was removed by this `clear`",
  refused: "its `create` was in a batch that was refused",
};

/** Follows a batch through an owner's ids and usage without changing the scene, in time proportional to the batch. */
export class Staging {
  /** What the ops so far would leave in use. */
  usage: Usage;
  readonly #owner: Owner | undefined;
  #staged: Map<number, StagedNode | RemovedBy> | undefined;
  #clearedBy: number | undefined;

  constructor(readonly scene: Scene, readonly ownerName: string, readonly record: Position) {
    this.#owner = scene.owners.get(ownerName);
    this.usage = this.#owner ? { ...this.#owner.usage } : noUsage();
  }

  /** Takes the next op. Returns false if its id is at fault; {@linkcode explain} then says how. */
  step(op: Op | BrokenOp, index: number): boolean {
    switch (op.op) {
      case "create":
        return this.#create(op.id, op.shape, op.style, index);
      case "set_transform":
      case "set_visible":
        return this.#find(op.id) !== undefined;
      case "set_shape":
      case "set_style": {
        const before = this.#find(op.id);
        if (!before) return false;
        const { createdIn, createdByOp } = before;
        const shape = op.op === "set_shape" ? op.shape : before.shape;
        const cost = shape === before.shape ? before.cost : kindOf(shape).cost(shape);
        const style = op.op === "set_style" ? op.style : before.style;
        return this.#stage(op.id, before, { shape, cost, style, createdIn, createdByOp });
      }
      case "remove": {
        const before = this.#find(op.id);
        return before !== undefined && this.#stage(op.id, before, index);
      }
      case "clear":
        this.#staged = undefined;
        this.#clearedBy = index;
        this.usage = noUsage();
        return true;
      case "broken":
        return this.#stepAsIntended(op, index);
    }
  }

  /** The finding for an id that {@linkcode step} has just refused. */
  explain(id: number, index: number): Finding {
    const path = ["ops", index, "id"];
    const live = this.#find(id);
    if (live) {
      const help = "give the new node another id, remove the old one first, or change it with the `set_*` ops";
      return {
        ...errorAt(path, "duplicate-id", `"${this.ownerName}" already has a node with id ${id}`, help),
        notes: [{ message: "it was created here", place: { record: live.createdIn, op: live.createdByOp } }],
      };
    }
    const note = this.#whyNotLive(id);
    const help = "create the node before any other op on it; each owner has its own ids";
    return {
      ...errorAt(path, "unknown-id", `"${this.ownerName}" has no node with id ${id}`, help),
      notes: note && [note],
    };
  }

  /** The nodes that the batch would leave, by id. This one takes time in proportion to the owner. */
  *nodes(): Generator<[number, StagedNode]> {
    if (this.#owner && this.#clearedBy === undefined) {
      for (const entry of this.#owner.nodes) if (!this.#staged?.has(entry[0])) yield entry;
    }
    yield* this.changedNodes();
  }

  /** The nodes whose cost this batch sets, by id. */
  *changedNodes(): Generator<[number, StagedNode]> {
    for (const [id, node] of this.#staged ?? []) if (typeof node !== "number") yield [id, node];
  }

  #create(id: number, shape: Shape, style: Charged["style"], index: number): boolean {
    if (this.#find(id)) return false;
    const cost = kindOf(shape).cost(shape);
    return this.#stage(id, undefined, { shape, cost, style, createdIn: this.record, createdByOp: index });
  }

  #stepAsIntended({ intended, id }: BrokenOp, index: number): boolean {
    if (intended === "clear") return this.step({ op: intended }, index);
    if (intended === undefined || id === undefined) return true;
    if (intended === "create") return this.#create(id, UNKNOWN_SHAPE, undefined, index);
    return intended === "remove" ? this.step({ op: intended, id }, index) : this.#find(id) !== undefined;
  }

  #find(id: number): StagedNode | undefined {
    const staged = this.#staged?.get(id);
    if (staged !== undefined) return typeof staged === "number" ? undefined : staged;
    return this.#clearedBy === undefined ? this.#owner?.nodes.get(id) : undefined;
  }

  #stage(id: number, before: StagedNode | undefined, after: StagedNode | RemovedBy): true {
    if (before) charge(this.usage, before, -1);
    if (typeof after !== "number") charge(this.usage, after, 1);
    (this.#staged ??= new Map()).set(id, after);
    return true;
  }

  #whyNotLive(id: number): Note | undefined {
    const { record } = this;
    const staged = this.#staged?.get(id);
    if (typeof staged === "number") return { message: FATES.removed, place: { record, op: staged } };
    if (this.#clearedBy !== undefined) {
      return { message: "this `clear` left the owner no nodes", place: { record, op: this.#clearedBy } };
    }
    const lost = this.scene.history.find(this.ownerName, id);
    return lost && { message: FATES[lost.fate], place: lost.place };
  }
}
