/** What the schema cannot say of the viewport's records and of a frame's data for layers. */
import { errorAt, type Finding, MAX_FINDINGS_PER_RECORD, within } from "../../base/finding.ts";
import type { FrameRecord } from "../../format/records/frame.ts";
import type { AiCue, ChromePrimitive, Hitbox, Light, Telegraph } from "../../format/records/viewport.ts";
import { isZero } from "../../base/math/pose.ts";
import { APPLIED, type Outcome, refused } from "../../state/outcome.ts";
import type { BatchContext } from "../../state/scene/apply_batch.ts";
import { checkLayers } from "../../state/scene/checks/check_layers.ts";
import { kindOf } from "../../format/shapes/table.ts";
import { paintedPixelsAtMost } from "./chrome/coverage.ts";

/** 129 times a 1080p frame. */
const MAX_CHROME_PIXELS = 2 ** 28;
/** A waypoint draws four segments. */
const MAX_WAYPOINTS = 1_000_000;

/** The first fault of each entry in the list under `key`. */
export function faultsIn<Entry>(
  key: string,
  entries: readonly Entry[] | null | undefined,
  faultOf: (entry: Entry) => Finding | undefined,
): Finding[] {
  const faults: Finding[] = [];
  for (let index = 0; entries && index < entries.length && faults.length < MAX_FINDINGS_PER_RECORD; index++) {
    const fault = faultOf(entries[index]);
    if (fault) faults.push(within([key, index], fault));
  }
  return faults;
}

export function lightFault(light: Light): Finding | undefined {
  if (light.kind === "point" || !isZero(light.direction)) return undefined;
  return errorAt(["direction"], "direction", "the light's direction has length 0");
}

function hitboxFault({ shape }: Hitbox): Finding | undefined {
  const fault = kindOf(shape).check?.(shape);
  return fault && within(["shape"], fault);
}

function headingFault(entry: Telegraph | AiCue): Finding | undefined {
  if ("direction" in entry && entry.direction[0] === 0 && entry.direction[2] === 0) {
    return errorAt(["direction"], "direction", "a cone lies flat, so its direction needs an x or a z that is not 0");
  }
  if (entry.kind === "lane" && entry.from[0] === entry.to[0] && entry.from[2] === entry.to[2]) {
    return errorAt(["to"], "direction", "a lane runs along the ground, so its ends must differ in x or z");
  }
}

function limitFaults({ chrome, ai, size }: FrameRecord): Finding[] {
  const pixels = chrome?.reduce((sum, primitive) => sum + paintedPixelsAtMost(primitive, size), 0) ?? 0;
  const waypoints = ai?.reduce((sum, cue) => sum + (cue.kind === "path" ? cue.points.length : 0), 0) ?? 0;
  const over = (
    key: string,
    what: string,
    limit: number,
  ) => [errorAt([key], "limit", `${what}, and the limit is ${limit}`)];
  if (pixels > MAX_CHROME_PIXELS) return over("chrome", `the chrome covers ${pixels} pixels in all`, MAX_CHROME_PIXELS);
  return waypoints > MAX_WAYPOINTS ? over("ai", `the paths have ${waypoints} points in all`, MAX_WAYPOINTS) : [];
}

/** Judges what a frame gives its layers, without lowering any of it. */
export function checkFrame(client: BatchContext, frame: FrameRecord): Outcome {
  const outcome = frame.layers ? checkLayers(client, frame.layers) : APPLIED;
  if (!outcome.applied || !(frame.hitboxes || frame.telegraphs || frame.ai || frame.chrome)) return outcome;
  const faults = [
    ...faultsIn("hitboxes", frame.hitboxes, hitboxFault),
    ...faultsIn("telegraphs", frame.telegraphs, headingFault),
    ...faultsIn("ai", frame.ai, headingFault),
    ...limitFaults(frame),
  ];
  if (faults.length > 0) return refused(...outcome.findings, ...faults);
  const tokenFault = ({ color }: ChromePrimitive) => {
    const fault = client.theme.check(color);
    return fault && within(["color"], fault);
  };
  return { applied: true, findings: [...outcome.findings, ...faultsIn("chrome", frame.chrome, tokenFault)] };
}
