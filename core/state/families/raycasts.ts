import { NO_FINDINGS } from "../../base/finding.ts";
import { raycast } from "../../format/records/raycast.ts";
import { refused } from "../outcome.ts";
import { rayError } from "../refusals/rays.ts";
import { family } from "./family.ts";

export const raycastFamily = family({
  schemas: [raycast],
  apply({ picker }, record) {
    const error = rayError(record);
    return error ? refused(error) : { answer: picker.cast(record), applied: true, findings: NO_FINDINGS };
  },
  kept: undefined,
});
