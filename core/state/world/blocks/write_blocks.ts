/** Applies a `blocks` record to a tree of blocks. */
import type { BlocksRecord, ChunkRuns } from "../../../format/types.ts";
import { withoutOverdraw } from "./boxes.ts";
import type { Cell } from "./cells.ts";
import { Draft } from "./draft.ts";

/** How much a record may take before it is known to fit. A larger one is measured first, then written. */
const UNMEASURED_BYTES = 2 ** 25;

/** Judges a record while it is written. Each method throws to give it up. */
export interface WriteLimits {
  /** After each box, with what the draft has spent. */
  checkSpent(bytes: number): void;
  /** With the tree as it was measured: its size is right, and its blocks may not be. */
  checkTree(tree: Cell): void;
}

/** The tree after a record with no errors. */
export function writeBlocks(root: Cell, given: BlocksRecord, chunkSize: number, limits: WriteLimits): Cell {
  const record = given.fill ? { ...given, fill: withoutOverdraw(given.fill) } : given;
  const draft = new Draft(root, UNMEASURED_BYTES);
  const written = writeRecord(draft, record, chunkSize, limits);
  limits.checkTree(written);
  return draft.isEstimate ? writeRecord(new Draft(root, Infinity), record, chunkSize, limits) : written;
}

function writeRecord(draft: Draft, { chunks, fill, set }: BlocksRecord, chunkSize: number, limits: WriteLimits): Cell {
  const write: Draft["fill"] = (x0, y0, z0, x1, y1, z1, value) => {
    draft.fill(x0, y0, z0, x1, y1, z1, value);
    limits.checkSpent(draft.spent);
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
