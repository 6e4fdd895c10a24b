/** Applies a `blocks` record to a tree of blocks, within the limits of a recorded world. */
import { errorAt, FindingError } from "../../../base/finding.ts";
import type { BlocksRecord, ChunkRuns } from "../../../format/types.ts";
import { CellSet } from "../../../format/shapes/voxels/cell_set.ts";
import { volumeOf, withoutOverdraw } from "./boxes.ts";
import { AIR, BRICK_LEVEL, type Cell, CHUNK_LEVEL, CHUNK_SIDE, LEVEL_STEP, ROOT_LEVEL } from "./cells.ts";
import { bytesAt, bytesOf, chunksIn, Draft } from "./draft.ts";

const MAX_WORLD_CHUNKS = 1_048_576;
const MAX_WORLD_BYTES = 2 ** 30;

/** How much a record may take before it is known to fit. A larger one is measured first, then written. */
const UNMEASURED_BYTES = 2 ** 25;
/** Fewer single blocks than this cannot pass the limit, however far apart they are. */
const FEW_BLOCKS = 65_536;
const TOO_MUCH = "this record writes more than the limit of 1 GB";
const LIMIT_HELP = "record only the blocks near the camera and the rays; a `fill` of 0 forgets those no longer needed";

/** The tree after a record with no errors. Throws a `FindingError` if that would pass a limit. */
export function writeBlocks(root: Cell, given: BlocksRecord, chunkSize: number): Cell {
  if (isTooScattered(given)) refuse(TOO_MUCH);
  limitChunks(fewestChunks(given), chunkSize);
  const record = given.fill ? { ...given, fill: withoutOverdraw(given.fill) } : given;
  const draft = new Draft(root, UNMEASURED_BYTES);
  const written = writeRecord(draft, record, chunkSize);
  limitChunks(chunksIn(written, ROOT_LEVEL), chunkSize);
  if (bytesOf(written) > MAX_WORLD_BYTES) refuse("the world would take more than the limit of 1 GB");
  return draft.isEstimate ? writeRecord(new Draft(root, Infinity), record, chunkSize) : written;
}

function refuse(message: string): never {
  throw new FindingError(errorAt([], "limit", message, LIMIT_HELP));
}

/** An engine with larger chunks may have as many of those; one with smaller chunks is not held to a smaller world. */
function limitChunks(ourChunks: number, chunkSize: number): void {
  const side = Math.max(CHUNK_SIDE, chunkSize);
  if (ourChunks / (side / CHUNK_SIDE) ** 3 <= MAX_WORLD_CHUNKS) return;
  refuse(`the world would hold more than the limit of ${MAX_WORLD_CHUNKS} chunks of ${side}³ blocks`);
}

/** How many chunks a record is sure to leave: those of its largest fill that no air is filled over. */
function fewestChunks({ fill, set }: BlocksRecord): number {
  let largest = 0;
  for (const box of fill ?? []) largest = box.value === AIR ? 0 : Math.max(largest, volumeOf(box, CHUNK_LEVEL));
  return largest - (set?.length ?? 0);
}

/** Counts the cells that `set` would open. A draft's estimate spares the bricks, but far-flung blocks are all branches. */
function isTooScattered({ set }: BlocksRecord): boolean {
  if (!set || set.length < FEW_BLOCKS) return false;
  const opened: CellSet[] = [];
  let bytes = 0;
  for (const block of set) {
    for (let level = BRICK_LEVEL; level < ROOT_LEVEL && block[3] !== AIR; level += LEVEL_STEP) {
      const cells = opened[level] ??= new CellSet(),
        x = block[0] >> level,
        y = block[1] >> level,
        z = block[2] >> level;
      if (cells.bit(x, y, z)) break;
      cells.addRow(x >> 5, y, z, 1 << (x & 31));
      bytes += bytesAt(level);
    }
    if (bytes > MAX_WORLD_BYTES) return true;
  }
  return false;
}

function writeRecord(draft: Draft, { chunks, fill, set }: BlocksRecord, chunkSize: number): Cell {
  const write: Draft["fill"] = (x0, y0, z0, x1, y1, z1, value) => {
    draft.fill(x0, y0, z0, x1, y1, z1, value);
    if (draft.spent > MAX_WORLD_BYTES) refuse(TOO_MUCH);
  };
  for (const chunk of chunks ?? []) writeRuns(write, chunk, chunk.size ?? chunkSize);
  for (const { min, max, value } of fill ?? []) write(min[0], min[1], min[2], max[0], max[1], max[2], value);
  for (const block of set ?? []) write(block[0], block[1], block[2], block[0], block[1], block[2], block[3]);
  return draft.finish();
}

/** Writes each run as at most five boxes: part of a row, whole rows, whole layers, whole rows and part of a row. */
function writeRuns(write: Draft["fill"], { position, runs }: ChunkRuns, size: number): void {
  const [left, bottom, back] = position.map((at) => at * size);
  const layer = size * size;
  let at = 0;
  for (const [count, value] of runs) {
    for (const end = at + count; at < end;) {
      const x = at % size, z = Math.floor(at / size) % size, y = Math.floor(at / layer);
      const width = Math.min(size - x, end - at);
      const depth = width < size ? 1 : Math.min(size - z, Math.floor((end - at) / size));
      const height = width * depth < layer ? 1 : Math.floor((end - at) / layer);
      write(left + x, bottom + y, back + z, left + x + width - 1, bottom + y + height - 1, back + z + depth - 1, value);
      at += width * depth * height;
    }
  }
}
