/**
 * The records that have been read, and checkpoints among them, for access in any order. Asking the server for a range
 * of bytes was turned down: gzip has no ranges, and the middle of a JSON array cannot be read by itself.
 */
import { lastWhere } from "../../../core/base/bisect.ts";
import { isAtOrBefore, NO_FINDINGS, type Position } from "../../../core/base/finding.ts";
import type { Source } from "../../../core/format/read/locate.ts";
import { checkRecord } from "../../../core/format/check/check_record.ts";
import type { Entry } from "../../../core/format/read/entry.ts";
import type { RecordType } from "../../../core/format/records/mod.ts";
import type { Outcome } from "../../../core/state/outcome.ts";
import type { Block, Checkpoint, Progress } from "../protocol.ts";

const MAX_CHECKPOINT_BYTES = 128 << 20;
const BLOCKS_KEPT_OPEN = 4;

/** What is kept of a record besides its text. */
export interface Row extends Omit<Source, "text"> {
  readonly type?: RecordType;
  /** Of a batch: its owner, and the range of the ids that it may bear on. */
  readonly reach?: readonly [owner: string, lowest: number, highest: number];
  /** Absent if it was applied with no findings. */
  readonly outcome?: Outcome;
}

type PackedRow = Omit<Row, "dialect"> & { readonly dialect?: number };

export type Archived = Row & Source & { readonly number: number };

/** The record as the reader gave it, less the reader's findings. */
export function entryOf(source: Archived): Entry {
  const checked = source.errorOffset === undefined ? checkRecord(JSON.parse(source.text), source.dialect) : undefined;
  return { findings: NO_FINDINGS, ...checked, ...source };
}

export function packBlock(first: number, rows: readonly Row[], texts: readonly string[]): Block {
  // Each dialect is kept once, and a row has its index.
  const dialects = [...new Set(rows.map(({ dialect }) => dialect))];
  const packed = rows.map((row) => ({ ...row, dialect: row.dialect && dialects.indexOf(row.dialect) }));
  const table = JSON.stringify([packed, texts.map((text) => text.length), dialects]);
  // The space keeps a byte-order mark at the start of a damaged record from being dropped when the blob is decoded.
  return { first, start: rows[0].position, text: new Blob([` ${texts.join("")}`]), rows: new Blob([table]) };
}

async function unpackBlock(block: Block): Promise<Archived[]> {
  const [text, table] = await Promise.all([block.text.text(), block.rows.text()]);
  const [rows, lengths, dialects]: [PackedRow[], number[], Row["dialect"][]] = JSON.parse(table);
  let end = 1;
  return rows.map((row, index) => ({
    ...row,
    number: block.first + index,
    dialect: dialects[row.dialect!],
    text: text.slice(end, end += lengths[index]),
  }));
}

export class Archive {
  readonly checkpoints: Checkpoint[] = [];
  readonly #blocks: Block[] = [];
  readonly #open = new Map<Block, Archived[]>();
  #checkpointBytes = 0;

  constructor(readonly maxCheckpointBytes: number = MAX_CHECKPOINT_BYTES) {}

  add({ blocks, checkpoints }: Pick<Progress, "blocks" | "checkpoints">): void {
    for (const block of blocks) this.#blocks.push(block);
    for (const checkpoint of checkpoints) {
      this.checkpoints.push(checkpoint);
      this.#checkpointBytes += checkpoint.state.size;
      while (this.#checkpointBytes > this.maxCheckpointBytes) this.#dropCheckpoint();
    }
  }

  /** The latest checkpoint that has not yet applied a record. */
  checkpointBefore(record: number): Checkpoint | undefined {
    return this.checkpoints[lastWhere(this.checkpoints, ({ records }) => records <= record)];
  }

  /** Records from `first` to `last`, or as many of them as lie in the same block. None past the end. */
  async run(first: number, last: number): Promise<Archived[]> {
    const block = this.#blocks[lastWhere(this.#blocks, (block) => block.first <= first)];
    return (await this.#recordsOf(block)).slice(first - block.first, last - block.first + 1);
  }

  async recordAt(position: Position): Promise<Archived | undefined> {
    const block = this.#blocks[lastWhere(this.#blocks, ({ start }) => isAtOrBefore(start, position))];
    const records = block ? await this.#recordsOf(block) : [];
    return records[lastWhere(records, (record) => isAtOrBefore(record.position, position))];
  }

  async #recordsOf(block: Block): Promise<Archived[]> {
    const records = this.#open.get(block) ?? await unpackBlock(block);
    this.#open.delete(block);
    this.#open.set(block, records);
    if (this.#open.size > BLOCKS_KEPT_OPEN) this.#open.delete(this.#open.keys().next().value!);
    return records;
  }

  /** Drops the one whose loss leaves the shortest gap, which keeps the rest evenly spread. */
  #dropCheckpoint(): void {
    const all = this.checkpoints;
    const gapWithout = (index: number) => all[index + 1].offset - (all[index - 1]?.offset ?? 0);
    let best = 0;
    for (let index = 1; index < all.length - 1; index++) if (gapWithout(index) < gapWithout(best)) best = index;
    this.#checkpointBytes -= all.splice(best, 1)[0].state.size;
  }
}
