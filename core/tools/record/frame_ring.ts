/**
 * The last few frames of a recording, kept in memory until something goes wrong.
 *
 * Lines that fall out of the ring are applied to a second client, whose snapshot then stands in front of the rest.
 * Taking a snapshot at each frame was turned down: it costs the scene's size, where this costs the frame's.
 */
import { checkCopy } from "../../format/check/check_copy.ts";
import { Client } from "../../client.ts";
import { hasImages, NO_IMAGES } from "../../format/records/frame.ts";
import type { RecordType } from "../../format/records/mod.ts";
import { recordLine } from "../../format/write.ts";
import { type HeldShapes, restored, textLengthOf } from "./held_shapes.ts";
import type { LineSink } from "./recorder.ts";

const DEFAULT_MAX_BYTES = 64 * 2 ** 20;

interface Kept {
  line: string;
  readonly held?: HeldShapes;
  hasLostPictures?: boolean;
  readonly type?: RecordType;
  next?: Kept;
}

/** How much a {@linkcode FrameRing} keeps. */
export interface FrameRingOptions {
  /** How many frames, 1 or more. */
  readonly frames: number;
  /** The most text that it holds [64 MB]. Past this it gives up old pictures, then old frames, and never the latest record. */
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
  /** The frames that still have their pictures, if they came with any. The oldest is first. */
  readonly #whole = new Set<Kept>();
  #frames = 0;
  #framesSeen = 0;
  #withoutPictures = 0;
  #bytes = 0;

  /** Starts empty. Give `write` to a `Recorder`. */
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

  /**
   * What `maxBytes` costs a capture that is saved now: how many of the frames asked for are missing, and how many of
   * those that it holds have lost their pictures. Both are the oldest.
   */
  get givenUp(): { readonly frames: number; readonly pictures: number } {
    return { frames: Math.min(this.#framesSeen, this.#maxFrames) - this.#frames, pictures: this.#withoutPictures };
  }

  /** The sink to give a `Recorder`. */
  readonly write: LineSink = (line, type) => this.keep(line, type);

  /**
   * Takes a line, and the shapes that were held out of it.
   * @internal
   */
  keep(line: string, type?: RecordType, held?: HeldShapes): void {
    const kept: Kept = { line, type, held };
    if (this.#newest) this.#newest.next = kept;
    this.#newest = kept;
    this.#oldest ??= kept;
    this.#count(kept, 1);
    if (type === "frame") {
      this.#framesSeen++;
      this.#whole.add(kept);
    }
    while (this.#frames > this.#maxFrames) this.#dropOldest();
    for (const frame of this.#whole) {
      // The latest frame shows the bug, so it keeps its pictures.
      if (this.#bytes <= this.#maxBytes || this.#whole.size === 1) break;
      this.#dropPictures(frame);
    }
    while (this.#oldest !== kept && this.#bytes > this.#maxBytes) this.#dropOldest();
  }

  /** The lines of a capture that stands alone, each with its line end. Recording goes on. */
  save(): string[] {
    const lines = this.#oldest?.type === "header" ? [] : Array.from(this.#past.snapshot(), recordLine);
    for (let kept = this.#oldest; kept; kept = kept.next) {
      lines.push(kept.held?.size ? recordLine(restored(kept.line, kept.held)) : kept.line);
    }
    return lines;
  }

  #dropOldest(): void {
    const oldest = this.#oldest!;
    this.#past.accept(checkCopy(restored(oldest.line, oldest.held)));
    this.#count(oldest, -1);
    this.#whole.delete(oldest);
    this.#oldest = oldest.next;
  }

  /** All go together: a screenshot cannot be judged without the backdrop that it was drawn over. */
  #dropPictures(frame: Kept): void {
    this.#whole.delete(frame);
    const record = JSON.parse(frame.line) ?? {};
    if (!hasImages(record)) return;
    this.#count(frame, -1);
    frame.line = recordLine({ ...record, ...NO_IMAGES });
    frame.hasLostPictures = true;
    this.#count(frame, 1);
  }

  #count({ line, held, type, hasLostPictures }: Kept, sign: 1 | -1): void {
    if (hasLostPictures) this.#withoutPictures += sign;
    this.#bytes += sign * (line.length + textLengthOf(held));
    if (type === "frame") this.#frames += sign;
  }
}
