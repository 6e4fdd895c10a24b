import type { Client } from "../client.ts";
import type { HeaderRecord } from "../format/types.ts";
import type { Entry } from "../format/read/entry.ts";
import { recordLine } from "../format/write.ts";
import { portableRecord, withoutResult } from "./record/portable.ts";

/** What a {@linkcode Trimmer} keeps. */
export interface TrimOptions {
  /** Both included. Without it, every record is kept. */
  readonly frames?: { readonly first: number; readonly last: number };
  /** The one that the client has. It is written into each header. */
  readonly profile?: HeaderRecord;
  /** Leaves out the engine's answers, so that the rules' own are what a suite expects. */
  readonly dropResults?: boolean;
}

/** Turns a file's entries into the lines of a capture that stands alone: a snapshot, then the frames' records. */
export class Trimmer {
  /** How many frames it has kept. */
  kept = 0;
  #frames = 0;
  #hasStarted = false;

  /** It applies the entries to `client`. */
  constructor(readonly client: Client, readonly options: TrimOptions) {}

  /** The last frame has been taken. */
  get isDone(): boolean {
    return this.#frames > (this.options.frames?.last ?? Infinity);
  }

  /** The lines to write for an entry. Call it just before the client applies that entry. */
  take(entry: Entry): string[] | undefined {
    const { frames, profile } = this.options;
    if (entry.type === "frame") this.#frames++;
    if (frames && this.#frames <= frames.first) return undefined;
    const records: unknown[] = this.#hasStarted || entry.record?.type === "header" ? [] : [...this.client.snapshot()];
    this.#hasStarted = true;
    if (entry.type === "frame") this.kept++;
    if (entry.errorOffset === undefined) records.push(portableRecord(entry, profile));
    // Text that is not JSON changes no state, but a frame among it still takes a number.
    else if (entry.type === "frame") records.push({ type: "frame" });
    return records.map((record) => recordLine(this.options.dropResults ? withoutResult(record) : record));
  }
}
