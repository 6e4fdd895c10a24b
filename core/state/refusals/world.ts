import type { BlocksRecord, ChunkRuns, EntitiesRecord } from "../../format/types.ts";
import type { Entities } from "../world/entities.ts";
import { errorAt, type Finding, findingsIn } from "../../base/finding.ts";
import { invertedBounds } from "../../format/shapes/box.ts";

/** The side of the largest cube whose blocks can be counted exactly in f64, as a power of two. */
const MAX_RUNS_SIDE = 2 ** 17;
const MAX_ENTITIES = 262_144;

/** The world's limits are in `world_size.ts`: only writing the blocks tells whether they hold. */
export function blocksErrors({ chunks, fill }: BlocksRecord, chunkSize: number): Finding[] {
  return [
    ...findingsIn("chunks", chunks, (chunk) => chunkError(chunk, chunk.size ?? chunkSize)),
    ...findingsIn("fill", fill, invertedBounds),
  ];
}

function chunkError({ position, runs }: ChunkRuns, size: number): Finding | undefined {
  if (size > MAX_RUNS_SIDE) {
    return errorAt([], "limit", `a chunk given as runs is at most ${MAX_RUNS_SIDE} blocks a side, and this is ${size}`);
  }
  const axis = position.findIndex((at) => at * size < -(2 ** 31) || (at + 1) * size > 2 ** 31);
  if (axis >= 0) {
    const help = `\`position\` counts chunks, not blocks: divide the lowest block's coordinates by ${size}`;
    return errorAt(["position", axis], "limit", "this chunk has block coordinates outside i32", help);
  }
  const total = runs.reduce((sum, run) => sum + run[0], 0);
  if (total === size ** 3) return undefined;
  const message = `the runs cover ${total} blocks, and a chunk of ${size} a side has ${size ** 3}`;
  return errorAt(["runs"], "block-chunks", message, "each run is [count, value]; runs of air count too");
}

export function entitiesErrors({ clear, remove, set }: EntitiesRecord, { byId }: Entities): Finding[] {
  const removed = new Set(remove?.filter((id) => byId.has(id)));
  const given = new Set<number>();
  let count = clear ? 0 : byId.size - removed.size;
  const errors = findingsIn("set", set, (entity) => {
    if (given.has(entity.id)) return errorAt(["id"], "entity-state", `this record sets entity ${entity.id} twice`);
    if (clear || removed.has(entity.id) || !byId.has(entity.id)) count++;
    given.add(entity.id);
    return invertedBounds(entity);
  });
  if (count <= MAX_ENTITIES) return errors;
  return [...errors, errorAt(["set"], "limit", `there would be ${count} entities, and the limit is ${MAX_ENTITIES}`)];
}
