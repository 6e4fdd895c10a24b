import { type Finding, within } from "../../../base/finding.ts";
import type { FrameRecord } from "../../../format/records/frame.ts";
import { type Outcome, refused } from "../../outcome.ts";
import { kindOf } from "../../../format/shapes/table.ts";
import type { BatchContext } from "../apply_batch.ts";
import { addUsage, trianglesOf } from "../usage.ts";
import { sceneLimitFault } from "./budget.ts";
import { engineFaults } from "./engine_faults.ts";

/** Checks a frame's immediate shapes against the engine's settings. Only the scene's limit refuses the frame. */
export function checkLayers({ scene, settings, theme }: BatchContext, layers: FrameRecord["layers"]): Outcome {
  const findings: Finding[] = [];
  const total = { ...scene.usage };
  for (const [name, items] of Object.entries(layers ?? {})) {
    items.forEach((item, index) => {
      const cost = kindOf(item.shape).cost(item.shape);
      addUsage(total, { nodes: 1, segments: cost.segments, triangles: trianglesOf(item.shape, cost, item.style) });
      for (const fault of engineFaults(item, settings, theme)) findings.push(within(["layers", name, index], fault));
    });
  }
  const overLimit = sceneLimitFault(total.segments, total.triangles);
  return overLimit ? refused(within(["layers"], overLimit)) : { applied: true, findings };
}
