import type { Position } from "../finding.ts";
import type { Op } from "../format/ops.ts";
import type { Style, Transform } from "../format/values.ts";
import type { Cost } from "../shapes/kind.ts";
import { kindOf, type Shape } from "../shapes/table.ts";
import type { Drawable } from "./drawable.ts";
import { trianglesOf, type Usage } from "./usage.ts";

type CreateOp = Extract<Op, { op: "create" }>;

/** A retained overlay. Only the scene changes it, and it replaces a shape, transform or style rather than edit one. */
export class OverlayNode implements Drawable, Usage {
  readonly id: number;
  readonly order: number;
  readonly pickable: boolean;
  shape: Shape;
  cost: Cost;
  /** What it uses of its owner's budget, with `nodes`. */
  segments: number;
  triangles: number;
  transform: Transform | undefined;
  style: Style | undefined;
  visible: boolean;
  /** False once removed. An id that is created again gets a new node. */
  live = true;
  /** The batch, and the op within it, that last changed this node. */
  changedIn: Position;
  changedByOp: number;

  constructor(readonly owner: string, op: CreateOp, readonly createdIn: Position, readonly createdByOp: number) {
    this.id = op.id;
    this.order = op.order ?? 0;
    this.pickable = op.pickable ?? false;
    this.shape = op.shape;
    this.cost = kindOf(op.shape).cost(op.shape);
    this.transform = op.transform ?? undefined;
    this.style = op.style ?? undefined;
    this.segments = this.cost.segments;
    this.triangles = trianglesOf(this.shape, this.cost, this.style);
    this.visible = op.visible ?? true;
    this.changedIn = createdIn;
    this.changedByOp = createdByOp;
  }

  get nodes(): number {
    return 1;
  }

  setShape(shape: Shape): void {
    this.shape = shape;
    this.cost = kindOf(shape).cost(shape);
    this.segments = this.cost.segments;
    this.setStyle(this.style);
  }

  setStyle(style: Style | undefined): void {
    this.style = style;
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
