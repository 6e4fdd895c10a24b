import { type Hit, raycast, type RayQuery } from "../../format/records/raycast.ts";
import { NO_FINDINGS } from "../../base/finding.ts";
import type { World } from "../world/world.ts";
import { divergence } from "../raycast/compare_hits.ts";
import { family } from "./family.ts";
import { rayFault } from "../raycast/ray.ts";
import { refused } from "../outcome.ts";

export const raycastFamily = family({
  schemas: [raycast],
  apply({ picker, world }, record) {
    const error = rayFault(record);
    if (error) return refused(error);
    const answer = picker.cast(record);
    const { result } = record;
    const notComparable = result ? whyNotComparable(world, record, result) : undefined;
    if (notComparable) return { answer, applied: true, findings: NO_FINDINGS, notComparable };
    const finding = result === undefined ? undefined : divergence(result, answer);
    return { answer, applied: true, findings: finding ? [finding] : NO_FINDINGS };
  },
  kept: undefined,
});

function whyNotComparable(world: World, query: RayQuery, recorded: Hit): string | undefined {
  const missing = recorded.kind === "block" && !world.hasRecordedBlocks
    ? "a block, and no blocks were recorded"
    : recorded.kind === "entity" && query.include_entities && !world.entities.areRecorded
    ? "an entity, and no entities were recorded"
    : undefined;
  return missing && `the engine hit ${missing}`;
}
