/** The rules that a case rests on because of the records that it sends. */
import { differenceOf } from "../../core/base/plain_data.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { CaseRecord } from "../case.ts";
import { usesFeature, valuesAt } from "../run/features.ts";

/** Each of the `records` holds the answer of the rules as its `result`. */
export function rulesOfRecords(records: readonly CaseRecord[]): RuleId[] {
  // Features and paths are written as in a profile's `unsupported`.
  const uses = (...features: string[]) => features.some((each) => records.some((record) => usesFeature(record, each)));
  const all = (...paths: string[]) => paths.flatMap((path) => records.flatMap((record) => valuesAt(record, path)));

  const isBeyondAscii = /[^\0-~]/.test(all("batch.ops.shape.text", "batch.ops.shape.items.text").join());
  const drawsPlane = uses("batch.ops.shape.normal") && uses("frame");
  const presses = all("take_events.result.events.kind").filter((kind) => kind === "press");
  // A button goes down and presses nothing, or stays down after its capture is cancelled.
  const holdsWithoutCapture = all("pointer_input.edges.down").filter(Boolean).length > presses.length ||
    all("take_events.result.events.reason").some((reason) => reason !== "lost");

  return rulesThatApply({
    "block-writes": uses("blocks.fill"),
    "block-chunks": uses("blocks.chunks"),
    "entity-pick": uses("raycast.include_entities"),
    "pick-tie-margin": uses("raycast.include_entities"),
    "entity-state": uses("entities"),
    "shape-sphere": uses("batch.ops.shape.kind=sphere"),
    "shape-disc": uses("batch.ops.shape.kind=disc"),
    "shape-triangles": uses("batch.ops.shape.kind=triangles"),
    "style-join": uses("batch.ops.style.join", "batch.ops.style.miter_limit"),
    "sprite-plane": uses("batch.ops.shape.normal"),
    "pixel-ratio": uses("frame.pixel_ratio", "pointer_input.pixel_ratio"),
    "event-hover": uses("take_events.result.events.id"),
    "event-click": uses("take_events.result.events.kind=click"),
    "event-drag": uses("take_events.result.events.kind=drag"),
    "capture-cancel": uses("take_events.result.events.kind=cancel"),
    "pointer-capture": uses("take_events.result.events.kind=press"),
    "gate-region": uses("input_contexts.stack.region"),
    "pointer-clip": uses("pointer_input.camera.far"),
    "editor-context": uses("editor_context"),
    "gizmo-pick": uses("take_events.result.events.gizmo"),
    "gizmo-look": uses("gizmo"),
    "gizmo-stable": uses("gizmo"),
    "gizmo-space": uses("gizmo.space"),
    "gizmo-snap": uses("gizmo.snap"),
    "gizmo-translate": uses("take_events.result.events.offset"),
    "gizmo-rotate": uses("take_events.result.events.angle"),
    "gizmo-scale": uses("take_events.result.events.factor"),
    "id-range": all("batch.ops.id").some((id) => Number(id) >= 2 ** 32),
    "transform-scale": all("batch.ops.transform.scale").some((scale) => typeof scale === "number" && scale <= 0),
    "block-solid": all("header.registry").some(hasPassableBlock),
    "text-shaping": isBeyondAscii,
    "text-direction": isBeyondAscii,
    "font-choice": isBeyondAscii || uses("batch.ops.shape.font"),
    "header-reset": records.findLastIndex(({ type }) => type === "header") > 0,
    "plane-filter": drawsPlane,
    "plane-depth": drawsPlane && uses("frame.depth", "blocks", "mesh", "entities"),
    "hover-held": uses("take_events") && holdsWithoutCapture,
    "pointer-highlight": uses("pointer_input") && uses("frame"),
    "pointer-camera": uses("pointer_input") && records.some(aimsAgain),
    "ray-direction": records.some((each) => each.type === "raycast" && Math.abs(Math.hypot(...each.dir) - 1) > 1e-6),
  });
}

export function rulesThatApply(table: Partial<Record<RuleId, boolean>>): RuleId[] {
  return Object.entries(table).flatMap(([rule, applies]) => applies ? rule as RuleId : []);
}

function hasPassableBlock(registry: unknown): boolean {
  return Object.values(registry as object).some(({ solid }) => solid === false);
}

/** Whether a record is a frame that may aim the pointer otherwise than an input just before it did. */
function aimsAgain(record: CaseRecord, at: number, records: readonly CaseRecord[]): boolean {
  const before = records[at - 1];
  return record.type === "frame" &&
    !(before?.type === "pointer_input" &&
      !differenceOf([before.camera, before.size], [record.camera, record.size]));
}
