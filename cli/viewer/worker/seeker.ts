import { Client, type ClientOptions } from "../../../core/client.ts";
import type { FrameRecord } from "../../../core/format/types.ts";
import { type Archive, type Archived, entryOf } from "./archive.ts";
import { restoreState } from "./checkpoint.ts";

/** The state just after one record. It holds until the next seek. */
export interface Moment {
  readonly client: Client;
  readonly source: Archived;
  /** The record, if it is a frame that the client accepted. */
  readonly frame?: FrameRecord;
}

/** Brings a client to any record: onward from where it is, or from the nearest checkpoint. One seek at a time. */
export class Seeker {
  #client: Client;
  /** How many records the client has been through, and the length of their text. */
  #records = 0;
  #offset = 0;
  #moment: Moment | undefined;

  constructor(readonly archive: Archive, readonly options: ClientOptions) {
    this.#client = new Client(options);
  }

  async seek(record: number): Promise<Moment> {
    const checkpoint = this.archive.checkpointBefore(record);
    // Going on keeps what a renderer has uploaded, so a checkpoint must save more work than it costs to be worth it.
    const isWorthIt = checkpoint && checkpoint.offset - this.#offset > 2 * checkpoint.state.size;
    if (record < this.#records - 1 || isWorthIt) {
      this.#client = checkpoint ? await restoreState(checkpoint.state, this.options) : new Client(this.options);
      this.#records = checkpoint?.records ?? 0;
      this.#offset = checkpoint?.offset ?? 0;
    }
    const client = this.#client;
    while (this.#records <= record) {
      for (const source of await this.archive.run(this.#records, record)) {
        const entry = source.outcome?.applied === false || source.type === "raycast" ? undefined : entryOf(source);
        if (entry) client.accept(entry);
        this.#moment = { client, source, frame: entry?.record?.type === "frame" ? entry.record : undefined };
        this.#records++;
        this.#offset += source.text.length;
      }
    }
    return this.#moment!;
  }
}
