import type { Position } from "../../base/finding.ts";
import type { Op } from "../../format/records/ops.ts";
import type { Style, Transform } from "../../format/values.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { kindOf, onlyKindOf, type Shape } from "../../format/shapes/table.ts";
import type { Drawable } from "./drawable.ts";
import { trianglesOf, type Usage } from "./usage.ts";

type CreateOp = Extract<Op, { op: "create" }>;

/** A retained overlay. Only the scene changes it, and it replaces a shape, transform or style rather than edit one. */
export class OverlayNode implements Drawable, Usage {
  // What nearly every op touches comes first, to share a cache line.
  readonly id: number;
  readonly #keepsGeometry: boolean;
  /** False once removed. An id that is created again gets a new node. */
  live = true;
  /** What it uses of its owner's budget, with `nodes`. */
  segments!: number;
  triangles!: number;
  transform: Transform | undefined;
  /** The batch, and the op within it, that last changed this node. */
  changedIn: Position;
  changedByOp: number;
  shape!: Shape;
  cost!: Cost;
  style: Style | undefined;
  /** A `set_style` has been tried on it. */
  isRestyled = false;
  visible: boolean;
  readonly order: number;
  readonly pickable: boolean;
  readonly owner: string;
  readonly createdIn: Position;
  readonly createdByOp: number;

  /** Unless it `keepsGeometry` or is pickable, it keeps only what its cost rests on: its kind of shape, and a style with a fill. */
  constructor(owner: string, op: CreateOp, createdIn: Position, createdByOp: number, keepsGeometry: boolean) {
    this.owner = owner;
    this.id = op.id;
    this.order = op.order ?? 0;
    this.pickable = op.pickable ?? false;
    this.#keepsGeometry = keepsGeometry || this.pickable;
    this.style = op.style ?? undefined;
    this.setShape(op.shape);
    this.setTransform(op.transform ?? undefined);
    this.visible = op.visible ?? true;
    this.changedIn = this.createdIn = createdIn;
    this.changedByOp = this.createdByOp = createdByOp;
  }

  get nodes(): number {
    return 1;
  }

  setTransform(transform: Transform | undefined): void {
    if (this.#keepsGeometry) this.transform = transform;
  }

  setShape(shape: Shape, cost: Cost = kindOf(shape).cost(shape)): void {
    this.shape = this.#keepsGeometry ? shape : onlyKindOf(shape);
    this.cost = cost;
    this.segments = cost.segments;
    this.setStyle(this.style);
  }

  setStyle(style: Style | undefined): void {
    this.style = this.#keepsGeometry || style?.fill != null ? style : undefined;
    this.triangles = trianglesOf(this.shape, this.cost, style);
  }

  /** The op that creates this node as it is now. */
  toOp(): CreateOp {
    const op: CreateOp = { op: "create", id: this.id, shape: this.shape };
    if (this.transform) op.transform = this.transform;
    if (this.style) op.style = this.style;
    if (!this.visible) op.visible = false;
    if (this.pickable) op.pickable = true;
    if (this.order !== 0) op.order = this.order;
    return op;
  }
}
