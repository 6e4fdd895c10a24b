/**
 * How far a broken rule reaches: to the cases that rest on it and, for the rules in the table, further. A mistake in a
 * basic rule can fail cases that any sound choice of that rule would pass.
 */
import { getOrMake } from "../../core/base/get_or_make.ts";
import type { Codecs } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Case } from "../case.ts";
import { usesFeature } from "../run/features.ts";
import { restsOn } from "../select/rests_on.ts";
import type { Sign } from "./signs.ts";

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
  "blend-space": { signs: ["blend"] },
  "color-literal": { uses: PICTURES, under: ["blend-space"], signs: ["color", "blend"] },
  "hard-edges": { uses: PICTURES, signs: ["soft"] },
  "line-caps": { uses: PICTURES, signs: ["ends"] },
  "line-width": { uses: PICTURES, signs: ["wide", "narrow"] },
  "camera-view": { uses: PICTURES },
  "clip-near": {
    under: ["clip-far", "line-offscreen", "camera-view", "camera-look-at", "camera-matrices", "camera-clip"],
  },
  "order-value": { uses: ["batch.ops.order"], signs: ["order"] },
  "order-id": { uses: PICTURES, signs: ["order"] },
  "depth-occluded": { uses: ["frame.depth"], under: ["depth-xray", "line-depth", "camera-clip", "camera-clip-guess"] },
  "depth-xray": { uses: ["batch.ops.style.depth=xray"], under: ["depth-xray-steps"], signs: ["hidden", "blend"] },
  "depth-always": { uses: ["batch.ops.style.depth=always"] },
  "depth-unwritten": {
    under: ["bucket-order", "fill-first", "depth-xray", "depth-xray-steps"],
    signs: ["order", "color"],
  },
  "fill-first": { uses: ["batch.ops.style.fill"], signs: ["order"] },
  "box-edges": { uses: ["batch.ops.shape.kind=box"] },
  "fill-faces": { uses: ["batch.ops.style.fill"] },
  "style-cap": { signs: ["ends"] },
  "style-join": { signs: ["ends"] },
  "polyline-once": { signs: ["blend"] },
  "polyline-colors": { signs: ["color", "blend"] },

  "ray-block": { uses: ["blocks"] },
  "ray-direction": { under: ["ray-step-order"] },
  "ray-range": { under: ["ray-range-included"] },
  "pick-box": { uses: ["raycast.include_overlays"], under: ["pick-normal"] },
  "pick-nearest": { under: ["pick-tie-margin", "pick-tie-order", "pick-filter", "entity-tie"] },

  "platform-layers": { under: ["direction"] },
  "on-surface": { under: ["platform-layers", "layer-independence", "grid", "mesh-overlays"] },
  "icon-analytic": { uses: ["batch.ops.shape.kind=billboard", "batch.ops.shape.kind=marker"], signs: ["coarse"] },
  "plane-filter": { signs: ["coarse"] },
  "sprite-placement": { under: ["icon-analytic", "sprite-depth", "sprite-order"] },
  "text-layout": { uses: ["batch.ops.shape.text"] },
  "sprite-depth": { under: ["sprite-order"] },
  "pointer-ray": { uses: ["pointer_input.cursor"] },
  "gate-closes": { uses: ["input_contexts.stack", "input_contexts.base"] },
  "event-hover": { under: ["event-click", "event-drag", "event-queue", "pointer-capture", "capture-cancel"] },
  "event-click": { under: ["event-drag", "pointer-capture", "capture-cancel"] },
  "gizmo-pick": { under: ["gizmo-translate", "gizmo-rotate", "gizmo-scale", "gizmo-stable"] },
  "gizmo-space": { uses: ["gizmo.space=local"], under: ["gizmo-look"] },
  "gizmo-snap": { uses: ["gizmo.snap"] },
};

/** A case's own rules, and every rule that reaches it. */
export interface Reached {
  readonly rules: readonly RuleId[];
  readonly reachedBy: ReadonlySet<string>;
}

const known = new WeakMap<Case, Promise<Reached>>();

export function reachedOf(subject: Case, codecs: Codecs, profile?: HeaderRecord): Promise<Reached> {
  return getOrMake(known, subject, async () => {
    const [rules, records] = [subject.rules, subject.records()];
    const further = Object.entries(REACH).filter(([, { under, uses }]) =>
      under?.includes(rules[0]) || uses?.some((feature) => records.some((record) => usesFeature(record, feature)))
    );
    const resting = await restsOn({ ...subject, records: () => records }, codecs, profile);
    return { rules, reachedBy: new Set([...resting, ...further.map(([rule]) => rule)]) };
  });
}
