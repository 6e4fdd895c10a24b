import type { Vec3 } from "../../format/values.ts";
import type { BlocksRecord, ChunkRuns } from "../../format/world.ts";
import {
  AIR,
  type Cell,
  cellCorner,
  CELLS_PER_BRANCH,
  CHUNK_LEVEL,
  CHUNK_SIDE,
  LEVEL_STEP,
  partOf,
  ROOT_LEVEL,
  valueIn,
} from "./cells.ts";

const RUNS_PER_RECORD = 65_536;

/** Records that rebuild a tree of blocks: a fill for each uniform cell larger than a chunk, and runs for the rest. */
export function* snapshotBlocks(root: Cell): Generator<BlocksRecord> {
  const knownRuns = new Map<Cell, ChunkRuns["runs"]>();
  let record: BlocksRecord = { type: "blocks" };
  let runCount = 0;
  for (const { cell, level, corner } of piecesOf(root, ROOT_LEVEL, [0, 0, 0])) {
    if (runCount >= RUNS_PER_RECORD) {
      yield record;
      record = { type: "blocks" };
      runCount = 0;
      knownRuns.clear();
    }
    if (level > CHUNK_LEVEL) {
      (record.fill ??= []).push({ min: corner, max: corner.map((at) => at + 2 ** level - 1) as Vec3, value: +cell });
      runCount++;
      continue;
    }
    const runs = knownRuns.get(cell) ?? runsOf(cell);
    knownRuns.set(cell, runs);
    (record.chunks ??= []).push({ position: corner.map((at) => at >> CHUNK_LEVEL) as Vec3, size: CHUNK_SIDE, runs });
    runCount += runs.length;
  }
  yield record;
}

function* piecesOf(cell: Cell, level: number, corner: Vec3): Generator<{ cell: Cell; level: number; corner: Vec3 }> {
  if (cell === AIR) return;
  if (typeof cell === "number" || level === CHUNK_LEVEL) return yield { cell, level, corner };
  for (let index = 0; index < CELLS_PER_BRANCH; index++) {
    const part = partOf(cell, index);
    if (part !== AIR) yield* piecesOf(part, level - LEVEL_STEP, cellCorner(corner, index, level - LEVEL_STEP));
  }
}

function runsOf(chunk: Cell): ChunkRuns["runs"] {
  let run: [number, number] = [0, valueIn(chunk, CHUNK_LEVEL, 0, 0, 0)];
  const runs = [run];
  for (let at = 0; at < CHUNK_SIDE ** 3; at++) {
    const value = valueIn(chunk, CHUNK_LEVEL, at, at >> (2 * CHUNK_LEVEL), at >> CHUNK_LEVEL);
    if (value === run[1]) run[0]++;
    else runs.push(run = [1, value]);
  }
  return runs;
}
