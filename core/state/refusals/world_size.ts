/** The limits on the size of a recorded world. A record is judged by estimates first, and then while it is written. */
import { errorAt, FindingError } from "../../base/finding.ts";
import { CellSet } from "../../format/shapes/voxels/cell_set.ts";
import type { BlocksRecord } from "../../format/types.ts";
import { volumeOf } from "../world/blocks/boxes.ts";
import { AIR, BRICK_LEVEL, CHUNK_LEVEL, CHUNK_SIDE, LEVEL_STEP, ROOT_LEVEL } from "../world/blocks/cells.ts";
import { bytesAt, bytesOf, chunksIn } from "../world/blocks/draft.ts";
import type { WriteLimits } from "../world/blocks/write_blocks.ts";

const MAX_WORLD_CHUNKS = 1_048_576;
const MAX_WORLD_BYTES = 2 ** 30;
/** Fewer single blocks than this cannot pass the limit, however far apart they are. */
const FEW_BLOCKS = 65_536;

const TOO_MUCH = "this record writes more than the limit of 1 GB";
const LIMIT_HELP = "record only the blocks near the camera and the rays; a `fill` of 0 forgets those no longer needed";

/** The limits to write a record within. It throws a `FindingError` at once if the record is sure to pass one. */
export function writeLimitsOf(record: BlocksRecord, chunkSize: number): WriteLimits {
  if (isTooScattered(record)) refuse(TOO_MUCH);
  limitChunks(fewestChunks(record), chunkSize);
  return {
    checkSpent(bytes) {
      if (bytes > MAX_WORLD_BYTES) refuse(TOO_MUCH);
    },
    checkTree(tree) {
      limitChunks(chunksIn(tree, ROOT_LEVEL), chunkSize);
      if (bytesOf(tree) > MAX_WORLD_BYTES) refuse("the world would take more than the limit of 1 GB");
    },
  };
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
