/** Random edits of a small world, and a plain map that follows them. */
import * as fc from "fast-check";
import type { BlocksRecord, Vec3 } from "../../format/types.ts";

/** Places where cells of every size meet, or none do; one is 30 million blocks out. */
export const CENTRES: Vec3[] = [[0, 0, 0], [128, -32, 8], [-30_000_000, 512, 30_000_003], [5, 77, -19]];
/** The registry of {@linkcode blocksAround}: 3 is not solid. */
export const WATER_HEADER = { type: "header", registry: { "1": { color: "#808080" }, "3": { solid: false } } };

export function isSolidValue(value: number | undefined): boolean {
  return value !== undefined && value !== 0 && value !== 3;
}

/** Records that write within about `radius` of a point. */
export function blocksAround(centre: Vec3, radius: number): fc.Arbitrary<BlocksRecord> {
  const offset = fc.integer({ min: -radius, max: radius });
  const point = fc.tuple(offset, offset, offset).map((by) => by.map((at, axis) => centre[axis] + at) as Vec3);
  const value = fc.constantFrom(0, 1, 2, 3, 65_535);
  const extent = fc.nat(Math.min(18, radius));
  const fill = fc.tuple(point, fc.tuple(extent, extent, extent), value).map(([min, size, value]) => {
    return { min, max: min.map((at, axis) => at + size[axis]) as Vec3, value };
  });
  return fc.record({
    type: fc.constant("blocks" as const),
    fill: fc.array(fill, { maxLength: 4 }),
    set: fc.array(fc.tuple(point, value).map(([at, value]): [number, number, number, number] => [...at, value]), {
      maxLength: 40,
      size: "max",
    }),
  });
}

/** Writes a record's `fill` and `set` into a map from `"x,y,z"` to value. */
export function writeSlowly(blocks: Map<string, number>, { fill, set }: BlocksRecord): void {
  for (const { min, max, value } of fill ?? []) {
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = min[1]; y <= max[1]; y++) for (let z = min[2]; z <= max[2]; z++) blocks.set(`${x},${y},${z}`, value);
    }
  }
  for (const [x, y, z, value] of set ?? []) blocks.set(`${x},${y},${z}`, value);
}

export function positionOf(key: string): Vec3 {
  return key.split(",").map(Number) as Vec3;
}
