/** Warnings for what an owner may do but probably does not mean. Each is given once an owner. */
import { type Finding, NO_FINDINGS, warningAt } from "../../base/finding.ts";
import type { CreateOp, Op, SetShapeOp } from "../../format/types.ts";
import { DEFAULT_STYLE, fillColorOf } from "../scene/drawable.ts";
import type { Theme } from "../scene/theme.ts";
import type { OverlayNode } from "../scene/node.ts";
import { RedundantOps } from "./redundant_ops.ts";
import type { Changes, Owner } from "../scene/scene.ts";

/** How long an owner may only grow. A log with no frames gets longer, since one scene may be built in many batches. */
const GROWING_FRAMES = 100;
const GROWING_BATCHES = 1000;

type ShapingOp = CreateOp | SetShapeOp & { readonly style?: undefined };

export class OwnerLint {
  #redundantOps: RedundantOps | undefined = new RedundantOps();
  #watchesColor = true;
  #watchesPickable = true;
  #watchesGrowth = true;
  #growingBatches = 0;
  #growingFrames = 0;
  #lastGrowthFrame = 0;

  constructor(readonly owner: Owner, readonly theme: Theme) {}

  /** The warnings for a batch that has been applied. `frame` counts the frames so far. */
  applied(ops: readonly Op[], { changed, shaping }: Changes, frame: number): readonly Finding[] {
    const { hasRemoved, usage } = this.owner;
    let warnings = NO_FINDINGS;
    for (let at = 0; at < shaping.length; at++) {
      const index = shaping[at];
      const [op, node] = [ops[index] as ShapingOp, changed[index]!];
      const warning = node.pickable ? this.#unpickable(op, node, index) : this.#transparent(op, node, index);
      if (warning) warnings = [...warnings, warning];
    }
    const firstCreate = this.#watchesGrowth && !hasRemoved ? shaping.find((at) => ops[at].op === "create") : undefined;
    const leak = firstCreate !== undefined && this.#leak(firstCreate, frame, usage.nodes);
    if (leak) warnings = [...warnings, leak];
    const redundant = this.#redundantOps?.applied(ops, frame, usage.nodes);
    if (!redundant) return warnings;
    this.#redundantOps = undefined;
    return [...warnings, redundant];
  }

  #unpickable({ op, shape }: ShapingOp, node: OverlayNode, index: number): Finding | undefined {
    if (!this.#watchesPickable || !node.live || node.shape !== shape || shape.kind === "box") return undefined;
    this.#watchesPickable = false;
    return warningAt(
      ["ops", index, op === "create" ? "pickable" : "shape"],
      "unpickable",
      `node ${node.id} is pickable, but rays hit only boxes, never "${shape.kind}"`,
      'put a pickable box around it, with "color":"#00000000" if that should not show',
    );
  }

  /** A transparent pickable node is a target for rays, and an image or a text brings colours of its own. */
  #transparent({ style }: ShapingOp, node: OverlayNode, index: number): Finding | undefined {
    const { theme } = this;
    if (!this.#watchesColor || !style || theme.alphaOf(style.color ?? DEFAULT_STYLE.color) > 0) return undefined;
    if (!node.live || node.isRestyled || node.cost.spriteTriangles > 0) return undefined;
    if (node.cost.faceTriangles > 0 && (fillColorOf({ shape: node.shape, style }, theme)?.[3] ?? 0) > 0) {
      return undefined;
    }
    this.#watchesColor = false;
    return warningAt(
      ["ops", index, "style", "color"],
      "never-visible",
      `node ${node.id} cannot be seen from anywhere: all that it draws has alpha 0`,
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
      `"${this.owner.name}" has created nodes in ${span} and removed none; it now has ${nodes}`,
      "nodes stay until they are removed: move one with `set_transform`, or `remove` the old one",
    );
  }
}
