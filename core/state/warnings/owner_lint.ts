/** Warnings for what an owner may do but probably does not mean. Each is given once an owner. */
import { type Finding, NO_FINDINGS, warningAt } from "../../base/finding.ts";
import type { CreateOp, Op, SetShapeOp } from "../../format/types.ts";
import { DEFAULT_STYLE, fillColorOf } from "../scene/drawable.ts";
import type { Theme } from "../scene/theme.ts";
import { RedundantOps } from "./redundant_ops.ts";
import type { Scene } from "../scene/scene.ts";

/** How long an owner may only grow. A log with no frames gets longer, since one scene may be built in many batches. */
const GROWING_FRAMES = 100;
const GROWING_BATCHES = 1000;

type ShapingOp = CreateOp | SetShapeOp;

export class OwnerLint {
  #redundantOps: RedundantOps | undefined = new RedundantOps();
  #watchesColor = true;
  #watchesPickable = true;
  #watchesGrowth = true;
  #growingBatches = 0;
  #growingFrames = 0;
  #lastGrowthFrame = 0;

  constructor(readonly state: { readonly scene: Scene; readonly theme: Theme }, readonly owner: string) {}

  /** The warnings for a batch that has been applied. `frame` counts the frames so far. */
  applied(ops: readonly Op[], frame: number): readonly Finding[] {
    const { lastShapedBy, hasRemoved, usage } = this.state.scene.owners.get(this.owner)!;
    let warnings = NO_FINDINGS;
    let firstCreate = -1;
    for (let at = 0; at < lastShapedBy.length; at++) {
      const index = lastShapedBy[at];
      const op = ops[index] as ShapingOp;
      if (firstCreate < 0 && op.op === "create") firstCreate = index;
      const warning = op.op === "set_shape" || op.pickable ? this.#unpickable(op, index) : this.#transparent(op, index);
      if (warning) warnings = [...warnings, warning];
    }
    const grows = this.#watchesGrowth && !hasRemoved && firstCreate >= 0;
    const leak = grows ? this.#leak(firstCreate, frame, usage.nodes) : undefined;
    if (leak) warnings = [...warnings, leak];
    const redundant = this.#redundantOps?.applied(ops, frame, usage.nodes);
    if (!redundant) return warnings;
    this.#redundantOps = undefined;
    return [...warnings, redundant];
  }

  #unpickable(op: ShapingOp, index: number): Finding | undefined {
    if (!this.#watchesPickable || op.shape.kind === "box") return undefined;
    const node = this.state.scene.node(this.owner, op.id);
    if (!node?.pickable || node.shape !== op.shape) return undefined;
    this.#watchesPickable = false;
    return warningAt(
      ["ops", index, op.op === "create" ? "pickable" : "shape"],
      "unpickable",
      `node ${op.id} is pickable, but rays hit only boxes, never "${op.shape.kind}"`,
      'put a pickable box around it, with "color":"#00000000" if that should not show',
    );
  }

  /** A transparent pickable node is a target for rays, and an image or a text brings colours of its own. */
  #transparent(op: CreateOp, index: number): Finding | undefined {
    const { theme, scene } = this.state;
    if (!this.#watchesColor || theme.alphaOf(op.style?.color ?? DEFAULT_STYLE.color) > 0) return undefined;
    const node = scene.node(this.owner, op.id);
    if (!op.style || node?.createdByOp !== index || node.isRestyled || node.cost.spriteTriangles > 0) return undefined;
    if (node.cost.faceTriangles > 0 && (fillColorOf({ shape: node.shape, style: op.style }, theme)?.[3] ?? 0) > 0) {
      return undefined;
    }
    this.#watchesColor = false;
    return warningAt(
      ["ops", index, "style", "color"],
      "never-visible",
      `node ${op.id} cannot be seen from anywhere: all that it draws has alpha 0`,
      "alpha is the last channel, and 0 is transparent; to hide a node for now, use `visible`",
    );
  }

  #leak(index: number, frame: number, nodes: number): Finding | undefined {
    if (frame !== this.#lastGrowthFrame) this.#growingFrames++;
    this.#lastGrowthFrame = frame;
    if (frame > 0 ? this.#growingFrames < GROWING_FRAMES : ++this.#growingBatches < GROWING_BATCHES) return undefined;
    this.#watchesGrowth = false;
    const span = frame > 0 ? `${GROWING_FRAMES} frames` : `${GROWING_BATCHES} batches`;
    return warningAt(
      ["ops", index],
      "node-leak",
      `"${this.owner}" has created nodes in ${span} and removed none; it now has ${nodes}`,
      "nodes stay until they are removed: move one with `set_transform`, or `remove` the old one",
    );
  }
}
