import { checkRecord } from "../../../core/check/check_record.ts";
import { Client, type ClientOptions } from "../../../core/client.ts";
import type { FrameRecord } from "../../../core/format/frame.ts";
import type { Archive, Archived } from "./archive.ts";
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
  /** How many records the client has been through. */
  #records = 0;
  #moment: Moment | undefined;

  constructor(readonly archive: Archive, readonly options: ClientOptions) {
    this.#client = new Client(options);
  }

  async seek(record: number): Promise<Moment> {
    const checkpoint = this.archive.checkpointBefore(record);
    // Going on keeps what a renderer has uploaded, so playing never restores the checkpoints that it passes.
    const skipsOne = checkpoint &&
      (this.archive.checkpointBefore(checkpoint.records - 1)?.records ?? 0) >= this.#records;
    if (record < this.#records - 1 || skipsOne) {
      this.#client = checkpoint ? await restoreState(checkpoint.state, this.options) : new Client(this.options);
      this.#records = checkpoint?.records ?? 0;
    }
    const client = this.#client;
    while (this.#records <= record) {
      for (const source of await this.archive.run(this.#records, record)) {
        const checked = source.replays ? checkRecord(JSON.parse(source.text)) : undefined;
        if (checked) client.accept({ ...checked, position: source.position });
        this.#moment = { client, source, frame: checked?.record?.type === "frame" ? checked.record : undefined };
        this.#records++;
      }
    }
    return this.#moment!;
  }
}
