/**
 * How far a broken rule reaches. A case lists the choices that it rests on, but not the basic rules that many rest on:
 * any case with a line fails if caps are wrong.
 */
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Sign } from "./clues.ts";

export interface Reach {
  /** It reaches the cases that send one of these, written as in a profile's `unsupported`. */
  readonly uses?: readonly string[];
  /** It reaches the cases that are aimed at these rules, which build on it. */
  readonly under?: readonly RuleId[];
  /** How a case mostly goes wrong when this rule is broken. */
  readonly signs?: readonly Sign[];
}

const PICTURES = ["frame"];
/** Any batch may hold what a check that is too strict refuses. */
const CHECK: Reach = { uses: ["batch"], signs: ["refused"] };

export const REACH: Partial<Record<RuleId, Reach>> = {
  "duplicate-id": CHECK,
  "unknown-id": CHECK,
  "non-finite": CHECK,
  "inverted-geometry": CHECK,
  "width-range": CHECK,
  "odd-points": CHECK,
  "malformed": CHECK,
  "unknown-token": CHECK,
  "transform-scale": { uses: ["batch.ops.transform.scale"] },
  "op-effect": { uses: ["batch.ops"] },
  "budget": { under: ["budget-total", "budget-owner", "budget-cost", "budget-hidden", "batch-atomic", "header-reset"] },
  "transform": { uses: ["batch.ops.transform"], under: ["transform-order", "transform-normalised", "transform-scale"] },

  "blend-backdrop": { uses: PICTURES, signs: ["backdrop"] },
  "blend-straight": { uses: PICTURES, signs: ["transparent", "blend"] },
  "blend-space": { signs: ["blend", "hidden"] },
  "color-literal": { uses: PICTURES, signs: ["color", "blend"] },
  "hard-edges": { uses: PICTURES, signs: ["soft"] },
  "line-caps": { uses: PICTURES, signs: ["ends"] },
  "line-width": { uses: PICTURES, signs: ["wide", "narrow"] },
  "camera-view": { uses: PICTURES },
  "clip-near": {
    under: ["clip-far", "line-offscreen", "camera-view", "camera-look-at", "camera-matrices", "camera-clip"],
  },
  "order-value": { uses: ["batch.ops.order"], signs: ["order"] },
  "order-id": { uses: PICTURES, signs: ["order"] },
  "depth-occluded": { uses: ["frame.depth"], under: ["depth-xray", "line-depth", "camera-clip"] },
  "depth-xray": { uses: ["batch.ops.style.depth=xray"], signs: ["hidden", "blend"] },
  "depth-always": { uses: ["batch.ops.style.depth=always"] },
  "depth-unwritten": {
    under: ["bucket-order", "fill-first", "depth-xray", "depth-xray-steps"],
    signs: ["order", "color"],
  },
  "fill-first": { uses: ["batch.ops.style.fill"], signs: ["order"] },
  "box-edges": { uses: ["batch.ops.shape.kind=box"] },
  "fill-faces": { uses: ["batch.ops.style.fill"] },

  "ray-block": { uses: ["blocks"] },
  "ray-direction": { under: ["ray-step-order"] },
  "ray-range": { under: ["ray-range-included"] },
  "pick-box": { uses: ["raycast.include_overlays"] },
  "pick-nearest": { under: ["pick-tie-margin", "pick-tie-order", "pick-filter", "entity-tie"] },

  "platform-layers": { under: ["direction"] },
  "on-surface": { under: ["platform-layers", "layer-independence", "grid", "mesh-overlays"] },
  "icon-analytic": { uses: ["batch.ops.shape.icon"] },
  "sprite-placement": { under: ["icon-analytic", "sprite-depth", "sprite-order"] },
  "text-layout": { uses: ["batch.ops.shape.text"] },
  "sprite-depth": { under: ["sprite-order"] },
  "pointer-ray": { uses: ["pointer_input.cursor"] },
  "pointer-camera": { under: ["cursor-target", "pointer-highlight", "editor-context"] },
  "event-hover": { under: ["event-click", "event-drag", "event-queue", "pointer-capture", "capture-cancel"] },
  "event-click": { under: ["event-drag", "pointer-capture", "capture-cancel"] },
  "gizmo-pick": { under: ["gizmo-translate", "gizmo-rotate", "gizmo-scale", "gizmo-stable"] },
  "gizmo-space": { uses: ["gizmo.space=local"] },
  "gizmo-snap": { uses: ["gizmo.snap"] },
};
