/**
 * The last few frames of a recording, kept in memory until something goes wrong.
 *
 * Lines that fall out of the ring are applied to a second client, whose snapshot then stands in front of the rest.
 * Taking a snapshot at each frame was turned down: it costs the scene's size, where this costs the frame's.
 */
import { checkRecord } from "../../format/check/check_record.ts";
import { Client } from "../../client.ts";
import type { RecordType } from "../../format/records/mod.ts";
import { recordLine } from "./portable.ts";
import type { LineSink } from "./recorder.ts";

const DEFAULT_MAX_BYTES = 64 * 2 ** 20;

interface Kept {
  readonly line: string;
  readonly type?: RecordType;
  next?: Kept;
}

/** How much a {@linkcode FrameRing} keeps. */
export interface FrameRingOptions {
  /** How many frames, 1 or more. */
  readonly frames: number;
  /** The most text that it holds [64 MB]. Past this it keeps fewer frames, and always the latest record. */
  readonly maxBytes?: number;
}

/**
 * A sink for a `Recorder` that keeps the last N frames, with the records that lead up to the first of them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Client } from "../../client.ts";
 * import { Recorder } from "./recorder.ts";
 *
 * const client = new Client();
 * const ring = new FrameRing({ frames: 2 });
 * new Recorder(client, ring.write);
 * for (let width = 1; width <= 100; width++) client.apply({ type: "frame", size: [width, 1], camera: {} });
 * assert.deepEqual(ring.save().map((line) => JSON.parse(line).size?.[0]), [undefined, 99, 100]);
 * ```
 */
export class FrameRing {
  readonly #maxFrames: number;
  readonly #maxBytes: number;
  readonly #past = new Client();
  #oldest: Kept | undefined;
  #newest: Kept | undefined;
  #frames = 0;
  #bytes = 0;

  constructor({ frames, maxBytes = DEFAULT_MAX_BYTES }: FrameRingOptions) {
    if (!(Number.isInteger(frames) && frames >= 1)) {
      throw new RangeError(`\`frames\` is ${frames}, and must be 1 or more.`);
    }
    if (!(maxBytes > 0)) throw new RangeError(`\`maxBytes\` is ${maxBytes}, and must be above 0.`);
    this.#maxFrames = frames;
    this.#maxBytes = maxBytes;
  }

  /** How many frames it holds now. */
  get frames(): number {
    return this.#frames;
  }

  /** The sink to give a `Recorder`. */
  readonly write: LineSink = (line, type) => {
    const kept: Kept = { line, type };
    if (this.#newest) this.#newest.next = kept;
    this.#newest = kept;
    this.#oldest ??= kept;
    this.#count(kept, 1);
    while (this.#oldest !== kept && (this.#frames > this.#maxFrames || this.#bytes > this.#maxBytes)) {
      this.#past.accept(checkRecord(JSON.parse(this.#oldest!.line)));
      this.#count(this.#oldest!, -1);
      this.#oldest = this.#oldest!.next;
    }
  };

  /** The lines of a capture that stands alone, each with its line end. Recording goes on. */
  save(): string[] {
    const lines = this.#oldest?.type === "header" ? [] : Array.from(this.#past.snapshot(), recordLine);
    for (let kept = this.#oldest; kept; kept = kept.next) lines.push(kept.line);
    return lines;
  }

  #count({ line, type }: Kept, sign: 1 | -1): void {
    this.#bytes += sign * line.length;
    if (type === "frame") this.#frames += sign;
  }
}
