import type { Position } from "../../base/finding.ts";
import type { CreateOp, Shape, Style, Transform } from "../../format/types.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { kindOf, onlyKindOf } from "../../format/shapes/table.ts";
import type { Drawable } from "./drawable.ts";
import { trianglesOf, type Usage } from "./usage.ts";

/** A retained overlay. Only the scene changes it, and it replaces a shape, transform or style rather than edit one. */
export class OverlayNode implements Drawable, Usage {
  // What nearly every op touches comes first, to share a cache line.
  /** Its id among its owner's nodes. */
  readonly id: number;
  readonly #keepsGeometry: boolean;
  /** False once removed. An id that is created again gets a new node. */
  live = true;
  /** The segments that it uses of its owner's budget. */
  segments!: number;
  /** The triangles that it uses of its owner's budget. */
  triangles!: number;
  /** Where it stands. Absent at the origin. */
  transform: Transform | undefined;
  /**
   * The batch, and the op within it, that last changed this node.
   * @internal
   */
  changedIn: Position;
  /** @internal */
  changedByOp: number;
  /** What it draws, in its own space. */
  shape!: Shape;
  /** @internal */
  cost!: Cost;
  /** How it is drawn. Absent for the default style. */
  style: Style | undefined;
  /**
   * A `set_style` has been tried on it.
   * @internal
   */
  isRestyled = false;
  /** Whether it is drawn. */
  visible: boolean;
  /** Its place among the nodes of its depth mode. Higher is drawn later. */
  readonly order: number;
  /** Whether rays can hit it, if it is a box. */
  readonly pickable: boolean;
  /** The mod that created it. */
  readonly owner: string;
  /** @internal */
  readonly createdIn: Position;
  /** @internal */
  readonly createdByOp: number;

  /**
   * Unless it `keepsGeometry` or is pickable, it keeps only what its cost rests on: its kind of shape, and a style with a fill.
   * @internal
   */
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

  /** Always 1, so that a node is a `Usage`. */
  get nodes(): number {
    return 1;
  }

  /** @internal */
  setTransform(transform: Transform | undefined): void {
    if (this.#keepsGeometry) this.transform = transform;
  }

  /** @internal */
  setShape(shape: Shape, cost: Cost = kindOf(shape).cost(shape)): void {
    this.shape = this.#keepsGeometry ? shape : onlyKindOf(shape);
    this.cost = cost;
    this.segments = cost.segments;
    this.setStyle(this.style);
  }

  /** @internal */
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
