/** Writes a capture of a live client as it runs. */
import type { Checked } from "../../format/check/check_record.ts";
import type { Client } from "../../client.ts";
import { differenceOf } from "../../base/plain_data.ts";
import { FindingError, isError } from "../../base/finding.ts";
import type { CaptureRecord, FrameRecord } from "../../format/types.ts";
import type { RecordType } from "../../format/records/mod.ts";
import { recordLine } from "../../format/write.ts";
import type { Renderer } from "../../render/frame/frame.ts";
import type { Codecs, Image } from "../../base/image.ts";
import { encodePicture } from "../../render/frame/recorded_images.ts";
import type { Outcome } from "../../state/outcome.ts";
import { Follower } from "./follower.ts";
import { type HeldShapes, holdShapes } from "./held_shapes.ts";
import { portableRecord } from "./portable.ts";

/** Takes each line of a capture, with its line end, and the type of the record on it. */
export type LineSink = (line: string, type?: RecordType) => void;

/** A line that waits its turn behind a frame whose screenshot is on its way. */
interface Slot {
  line: string;
  readonly type?: RecordType;
  readonly held?: HeldShapes;
  isWaiting: boolean;
}

/**
 * Records all that a client is given, by any of its methods, from a snapshot of its state on. A record that has no
 * `result` of its own gets the client's answer, and a frame gets what the program's own layers emit for it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Client } from "../../client.ts";
 *
 * const client = new Client();
 * const lines: string[] = [];
 * const recorder = new Recorder(client, (line) => lines.push(line));
 * client.submit("acme:ruler", [{ op: "remove", id: 1 }]);
 * await recorder.stop();
 * assert.equal(JSON.parse(lines[1]).result, "invalid");
 * ```
 */
export class Recorder {
  readonly #sink: (line: string, type?: RecordType, held?: HeldShapes) => void;
  readonly #queue: Slot[] = [];
  readonly #screenshots = new Set<Promise<unknown>>();
  /** Set while {@linkcode render} applies its frame, to take that frame's slot. */
  #onFrame: ((slot: Slot) => void) | undefined;
  #follower: Follower | undefined;
  /**
   * Long packed shapes go to the sink beside their line, as `FrameRing.keep` takes them. It rules out {@linkcode render}.
   * @internal
   */
  holdsShapes = false;

  /** Writes the client's state to `sink`, and then each record that it takes. */
  constructor(readonly client: Client, sink: LineSink) {
    if (client.onRecord) throw new Error("This client has a recorder already; stop that one first.");
    this.#sink = sink;
    for (const record of client.snapshot()) sink(recordLine(record), record.type);
    client.onRecord = this.#record;
  }

  /**
   * Applies a frame, draws it, and records it with the picture as its `result`. The program need not wait: the
   * picture is of the state at this call, and the lines of later records wait for it.
   * Throws a `FindingError` for a frame that is refused.
   */
  async render(record: FrameRecord, renderer: Pick<Renderer, "render">, codecs: Codecs): Promise<Image> {
    if (this.client.onRecord !== this.#record) throw new Error("This recorder has been stopped.");
    const follower = this.#follower ??= new Follower(this.client);
    let slot!: Slot;
    this.#onFrame = (held) => [slot, held.isWaiting] = [held, true];
    const { findings, applied } = this.client.apply(record);
    this.#onFrame = undefined;
    if (!applied) throw new FindingError(findings.find(isError)!);
    // A copy, as the program may reuse its record for the next frame.
    const frame: FrameRecord = JSON.parse(slot.line);
    const drawing = (async () => {
      try {
        const image = await follower.draw(frame, renderer, codecs);
        slot.line = recordLine({ ...frame, result: frame.result ?? await encodePicture(image, codecs) });
        return image;
      } finally {
        slot.isWaiting = false;
        this.#flush();
      }
    })();
    this.#screenshots.add(drawing);
    return await drawing.finally(() => this.#screenshots.delete(drawing));
  }

  /** Stops recording. It resolves once the sink has had every line. */
  async stop(): Promise<void> {
    if (this.client.onRecord === this.#record) this.client.onRecord = undefined;
    await Promise.allSettled(this.#screenshots);
  }

  readonly #record = (checked: Checked, { answer, applied }: Outcome, given: unknown): void => {
    const { type, record } = checked;
    const frame = applied && record?.type === "frame" ? this.#bake(record, given) : undefined;
    let written = applied && type === "header"
      ? this.client.settings.header
      : frame ?? portableRecord(checked, undefined, given);
    // Only a raycast's null is an answer.
    const { result } = written as { result?: unknown } ?? {};
    const isAnswered = type === "raycast" ? result !== undefined : result != null;
    if (answer !== undefined && !isAnswered) written = { ...written as object, result: answer };
    const split = applied && this.holdsShapes ? holdShapes(written as CaptureRecord) : undefined;
    for (const slot of this.#slotsFor(split?.rest ?? written, type, applied && !frame, split?.held)) {
      this.#queue.push(slot);
      this.#follower?.follow(slot.line);
      if (frame) this.#onFrame?.(slot);
    }
    this.#flush();
  };

  /** A change that is too large for one line is written as the state that it led to. If that fails, recording ends. */
  #slotsFor(record: unknown, type: RecordType | undefined, isChange: boolean, held?: HeldShapes): Slot[] {
    const slotOf = (record: unknown, type?: RecordType) => ({ line: recordLine(record), type, isWaiting: false });
    try {
      return [{ ...slotOf(record, type), held }];
    } catch (error) {
      if (!(error instanceof FindingError)) throw error;
      this.client.onRecord = undefined;
      if (!isChange) throw error;
      const slots = Array.from(this.client.snapshot(), (each) => slotOf(each, each.type));
      this.client.onRecord = this.#record;
      return slots;
    }
  }

  /** The program will draw its own object, not the client's copy, and its layers must not run twice for one frame. */
  #bake(record: FrameRecord, given: unknown): FrameRecord {
    return this.client.viewport.bake(differenceOf(record, given) ? record : given as FrameRecord);
  }

  #flush(): void {
    while (this.#queue.length > 0 && !this.#queue[0].isWaiting) {
      const { line, type, held } = this.#queue.shift()!;
      this.#sink(line, type, held);
    }
  }
}
