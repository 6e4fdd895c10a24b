import { frame } from "../../format/records/frame.ts";
import type { FrameRecord } from "../../format/types.ts";
import { type Outcome, refused } from "../outcome.ts";
import type { State } from "../state.ts";
import { checkColor, checkLook } from "./looks.ts";
import { family } from "./family.ts";
import { findingsIn, within } from "../../base/finding.ts";
import { frameErrors } from "../refusals/frames.ts";

export const frameFamily = family({
  schemas: [frame],
  apply(state, record) {
    const outcome = checkFrame(state, record);
    if (outcome.applied) state.editing.frameShown(record);
    return outcome;
  },
  kept: undefined,
});

/** A kind or a token that the engine lacks is reported, but does not refuse the frame. */
export function checkFrame(state: State, record: FrameRecord): Outcome {
  const errors = frameErrors(record, state.scene);
  if (errors.length > 0) return refused(...errors);
  const findings = findingsIn("chrome", record.chrome, ({ color }) => {
    const finding = checkColor(color, state);
    return finding && within(["color"], finding);
  });
  for (const [name, items] of Object.entries(record.layers ?? {})) {
    items.forEach((item, index) => {
      for (const finding of checkLook(item, state)) findings.push(within(["layers", name, index], finding));
    });
  }
  return { applied: true, findings };
}
