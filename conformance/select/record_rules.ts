/** The rules that a case rests on because of the records that it sends. */
import { differenceOf } from "../../core/base/plain_data.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { CaseRecord } from "../case.ts";
import { usesFeature, valuesAt } from "../run/features.ts";

/** Each rule, with the features that bring it in. They are written as in a profile's `unsupported`. */
const FEATURES: Partial<Record<RuleId, readonly string[]>> = {
  "block-writes": ["blocks.fill"],
  "block-chunks": ["blocks.chunks"],
  "entity-pick": ["raycast.include_entities"],
  "pick-tie-margin": ["raycast.include_entities"],
  "entity-state": ["entities"],
  "shape-sphere": ["batch.ops.shape.kind=sphere"],
  "shape-disc": ["batch.ops.shape.kind=disc"],
  "shape-triangles": ["batch.ops.shape.kind=triangles"],
  "style-join": ["batch.ops.style.join", "batch.ops.style.miter_limit"],
  "sprite-plane": ["batch.ops.shape.normal"],
  "font-choice": ["batch.ops.shape.font"],
  "pixel-ratio": ["frame.pixel_ratio", "pointer_input.pixel_ratio"],
  "event-hover": ["take_events.result.events.id"],
  "event-click": ["take_events.result.events.kind=click"],
  "event-drag": ["take_events.result.events.kind=drag"],
  "capture-cancel": ["take_events.result.events.kind=cancel"],
  "pointer-capture": ["take_events.result.events.kind=press"],
  "gate-region": ["input_contexts.stack.region"],
  "pointer-clip": ["pointer_input.camera.far"],
  "editor-context": ["editor_context"],
  "gizmo-pick": ["take_events.result.events.gizmo"],
  "gizmo-look": ["gizmo"],
  "gizmo-stable": ["gizmo"],
  "gizmo-space": ["gizmo.space"],
  "gizmo-snap": ["gizmo.snap"],
  "gizmo-translate": ["take_events.result.events.offset"],
  "gizmo-rotate": ["take_events.result.events.angle"],
  "gizmo-scale": ["take_events.result.events.factor"],
};

/** What gives a picture a depth to test against. */
const SCENERY = ["frame.depth", "blocks", "mesh", "entities"];

const isBeyondAscii = (text: unknown): boolean => /[^\0-~]/.test(`${text}`);
const TEXTS = ["batch.ops.shape.text", "batch.ops.shape.items.text"];

/** Each rule, with the paths at which some value brings it in. */
const VALUES: Partial<Record<RuleId, readonly [paths: readonly string[], test: (value: unknown) => boolean]>> = {
  "id-range": [["batch.ops.id"], (id) => Number(id) >= 2 ** 32],
  "transform-scale": [["batch.ops.transform.scale"], (scale) => typeof scale === "number" && scale <= 0],
  "block-solid": [["header.registry"], (types) => Object.values(types as object).some(({ solid }) => solid === false)],
  "text-shaping": [TEXTS, isBeyondAscii],
  "text-direction": [TEXTS, isBeyondAscii],
  "font-choice": [TEXTS, isBeyondAscii],
};

/** Each of the `records` holds the answer of the rules as its `result`. */
export function rulesOfRecords(records: readonly CaseRecord[]): RuleId[] {
  const uses = (feature: string): boolean => records.some((record) => usesFeature(record, feature));
  const rules = [
    ...Object.entries(FEATURES).filter(([, features]) => features.some(uses)),
    ...Object.entries(VALUES).filter(([, [paths, test]]) =>
      paths.some((path) => records.some((record) => valuesAt(record, path).some(test)))
    ),
  ].map(([rule]) => rule as RuleId);
  if (records.findLastIndex(({ type }) => type === "header") > 0) rules.push("header-reset");
  if (uses("batch.ops.shape.normal") && uses("frame")) {
    rules.push("plane-filter");
    if (SCENERY.some(uses)) rules.push("plane-depth");
  }
  if (uses("take_events") && holdsWithoutCapture(records)) rules.push("hover-held");
  if (uses("pointer_input") && uses("frame")) rules.push("pointer-highlight");
  if (uses("pointer_input") && records.some(aimsAgain)) rules.push("pointer-camera");
  if (records.some((record) => record.type === "raycast" && Math.abs(Math.hypot(...record.dir) - 1) > 1e-6)) {
    rules.push("ray-direction");
  }
  return rules;
}

/** Whether a button goes down and presses nothing, or stays down after its capture is cancelled. */
function holdsWithoutCapture(records: readonly CaseRecord[]): boolean {
  const all = (path: string): unknown[] => records.flatMap((record) => valuesAt(record, path));
  const presses = all("take_events.result.events.kind").filter((kind) => kind === "press");
  return all("pointer_input.edges.down").filter(Boolean).length > presses.length ||
    all("take_events.result.events.reason").some((reason) => reason !== "lost");
}

/** Whether a record is a frame that may aim the pointer otherwise than an input just before it did. */
function aimsAgain(record: CaseRecord, at: number, records: readonly CaseRecord[]): boolean {
  const before = records[at - 1];
  return record.type === "frame" &&
    !(before?.type === "pointer_input" &&
      !differenceOf([before.camera, before.size], [record.camera, record.size]));
}
