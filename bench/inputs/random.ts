import type { Random } from "../../conformance/fuzz/random.ts";
import type { Vec3 } from "../../core/format/types.ts";

/** A point within `reach` of `centre` on each axis, to the three decimals that a logger would keep. */
export function randomPoint(random: Random, reach: number, centre: Vec3 = [0, 0, 0]): Vec3 {
  return centre.map((value) => Number((value + random.between(-reach, reach)).toFixed(3))) as Vec3;
}
