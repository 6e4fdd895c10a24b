import { errorAt, type Finding } from "../../base/finding.ts";
import type { RayQuery } from "../../format/records/raycast.ts";

/** Why a ray cannot be cast, if it cannot. */
export function rayError({ origin, dir, max }: RayQuery): Finding | undefined {
  for (let axis = 0; axis < 3; axis++) {
    if (!(origin[axis] >= -(2 ** 31) && origin[axis] < 2 ** 31)) {
      return errorAt(["origin", axis], "limit", `a ray must start within i32, and this starts at ${origin[axis]}`);
    }
    if (!Number.isFinite(dir[axis])) {
      return errorAt(["dir", axis], "ray-direction", `a ray's direction must be finite, and this has ${dir[axis]}`);
    }
  }
  if (dir[0] === 0 && dir[1] === 0 && dir[2] === 0) {
    return errorAt(["dir"], "ray-direction", "this ray has no direction", "give a `dir` of any length but 0");
  }
  return max >= 0 ? undefined : errorAt(["max"], "ray-range", `a ray's \`max\` must be 0 or more, and this is ${max}`);
}
