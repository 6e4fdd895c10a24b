/**
 * For each rule, an implementation that does otherwise and keeps every other rule. The rule's first mutant serves,
 * unless it is replaced here because it breaks other rules too.
 */
import { type RuleId, RULES } from "../../core/base/rules/mod.ts";
import { SPRITE_RULES } from "../../core/base/rules/sprites.ts";
import type { WireRecord } from "../targets/target.ts";
import { usesFeature, valuesAt } from "../run/features.ts";
import { casting } from "../suites/picking/testing.ts";
import { allMutants, type Difference } from "./testing.ts";
import { drawing } from "./tools/draw_testing.ts";
import { each, ops } from "./tools/rewrites_testing.ts";
import { SOUND } from "./tools/steps_testing.ts";

/** The engine's rules that other cases lean on most. Every choice of ours is proved too. */
const ENGINE_RULES = [
  "line-caps",
  "line-width",
  "box-edges",
  "depth-occluded",
  "depth-always",
  "depth-xray",
  "fill-faces",
  "fill-first",
  "camera-view",
];

const MUTANTS = await allMutants();

/** An implementation, and the cases that it can stand for a choice in. */
export interface Choice extends Difference {
  appliesTo(records: readonly WireRecord[]): boolean;
}

function events(rewrite): Difference {
  return {
    answer: (result, { type }) =>
      type === "take_events" ? { ...result, events: result.events.flatMap(rewrite) } : result,
  };
}

function drags(field: string, change): Difference {
  return events((event) => event[field] === undefined ? event : { ...event, [field]: change(event[field]) });
}

const REPLACED: Partial<Record<RuleId, Difference>> = {
  "depth-occluded": drawing({
    passes: (buckets) =>
      SOUND.passes(buckets).map((pass) => pass.mode === "occluded" ? { ...pass, test: "hidden" } : pass),
  }),
  "fill-faces": drawing({ boxFaces: [] }),
  "pick-closed": casting((ray, cast) => {
    const beside = (axis: number, by: number) => cast({ ...ray, origin: ray.origin.with(axis, ray.origin[axis] + by) });
    const grazes = ray.dir.some((part, axis) => part === 0 && !(beside(axis, 1e-9) && beside(axis, -1e-9)));
    return grazes && cast(ray)?.kind === "overlay" ? null : cast(ray);
  }),
  "pick-flat": ops((op) => op.pickable === true && op.transform?.scale?.includes(0) && (op.pickable = false)),
  "pick-tie-margin": casting((ray, cast) => {
    const hit = cast(ray);
    return hit?.distance > 1e-8 && cast({ ...ray, max: hit.distance - 1e-8 }) || hit;
  }),
  "entity-tie": casting((ray, cast) => {
    const [hit, other] = [cast(ray), cast({ ...ray, include_overlays: false })];
    return other?.kind === "entity" && other.distance <= hit.distance ? other : hit;
  }),
  "pointer-clip": each("pointer_input", ({ camera }) => delete camera?.far),
  "event-hover": events((event) => event.id && ["enter", "leave"].includes(event.kind) ? [] : event),
  "event-click": events((event) => event.kind === "click" ? [] : event),
  "event-drag": events((event) => event.id && event.kind === "drag" ? [] : event),
  "capture-cancel": events((event) => event.kind === "cancel" ? [] : event),
  "release-lost": {
    records(all) {
      const held = new Set();
      const isNew = ({ button, down }) => down ? !held.has(button) && held.add(button) : (held.delete(button), true);
      for (const record of all) if (record.type === "pointer_input") record.edges &&= record.edges.filter(isNew);
      return all;
    },
  },
  "gizmo-pick": events((event) => event.gizmo ? [] : event),
  "gizmo-translate": drags("offset", (offset) => offset.map((part) => 2 * part)),
  "gizmo-rotate": drags("angle", (angle) => -angle),
  "gizmo-scale": drags("factor", (factor) => factor ** 2),
};

/** These mutants rewrite a record to mimic a choice, and mean something else in a case that lacks this feature. */
const NEEDS: Partial<Record<RuleId, string>> = {
  "ray-step-order": "blocks",
  "pick-tie-order": "batch.ops.pickable",
  "platform-layers": "frame.chunk_borders",
  "debug-viz": "frame.debug_viz",
  "chrome-coverage": "frame.chrome",
  "indicators": "viewport",
  "missing-font": "batch.ops.shape.font",
  "sprite-plane": "batch.ops.shape.normal",
  "plane-depth": "batch.ops.shape.normal",
  "sprite-order": "batch.ops.shape.kind=billboard",
  "plane-filter": "batch.ops.shape.normal",
  "hover-held": "take_events",
  "gizmo-stable": "gizmo",
};

const kindsIn = (records) => new Set(records.flatMap((record) => valuesAt(record, "batch.ops.shape.kind")));

function choiceOf(rule: RuleId): Choice | undefined {
  const { mutant, cases = [] } = MUTANTS.find(({ mutant }) => mutant.rule === rule) ?? {};
  const difference = REPLACED[rule] ?? mutant;
  const aimed = cases.filter(({ rules }) => rules[0] === rule).flatMap((each) => each.records());
  // A mutant of some kinds of shape takes every op for one of those.
  const own = kindsIn(aimed);
  const isOwn = (records) =>
    !(rule in SPRITE_RULES || rule === "voxel-outline" || rule === "ghost-blocks") ||
    (kindsIn(records).size > 0 && kindsIn(records).isSubsetOf(own));
  const has = (records) => !NEEDS[rule] || records.some((record) => usesFeature(record, NEEDS[rule]));
  return difference && { ...difference, appliesTo: (records) => has(records) && isOwn(records) };
}

/** The rules to prove, each with its implementation if there is one. */
export const CHOICES: { rule: RuleId; choice?: Choice }[] = (Object.keys(RULES) as RuleId[])
  .filter((rule) => RULES[rule].whose === "ours" || ENGINE_RULES.includes(rule))
  .map((rule) => ({ rule, choice: choiceOf(rule) }));
