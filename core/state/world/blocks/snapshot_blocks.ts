import type { BlocksRecord, ChunkRuns, Vec3 } from "../../../format/types.ts";
import { type BlockBox, BoxFinder, movedBox } from "./boxes.ts";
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
/** A fill may open a branch at every level, so a record with too many could pass the limit on what one writes. */
const RUNS_PER_FILL = 64;

/** Records that rebuild a tree of blocks: fills where a few boxes describe a cell, and chunks of runs elsewhere. */
export function* snapshotBlocks(root: Cell): Generator<BlocksRecord> {
  let record: { type: "blocks"; chunks?: ChunkRuns[]; fill?: BlockBox[] } = { type: "blocks" };
  let size = 0;
  for (const piece of piecesOf(root, ROOT_LEVEL, [0, 0, 0], new BoxFinder())) {
    if (size >= RUNS_PER_RECORD) {
      yield record;
      record = { type: "blocks" };
      size = 0;
    }
    if ("runs" in piece) (record.chunks ??= []).push(piece);
    else (record.fill ??= []).push(piece);
    size += "runs" in piece ? piece.runs.length : RUNS_PER_FILL;
  }
  yield record;
}

function* piecesOf(cell: Cell, level: number, corner: Vec3, finder: BoxFinder): Generator<BlockBox | ChunkRuns> {
  const boxes = finder.boxesOf(cell, level);
  if (boxes) return yield* boxes.map((box) => movedBox(box, corner));
  if (level === CHUNK_LEVEL) {
    return yield { position: corner.map((at) => at >> CHUNK_LEVEL) as Vec3, size: CHUNK_SIDE, runs: runsOf(cell) };
  }
  for (let index = 0; index < CELLS_PER_BRANCH; index++) {
    const part = partOf(cell, index);
    if (part !== AIR) yield* piecesOf(part, level - LEVEL_STEP, cellCorner(corner, index, level - LEVEL_STEP), finder);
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
