/**
 * The overlay pass, with a recording of the last minute that can be saved as a bug report.
 *
 * Pictures stay on the GPU until a report is saved. Reading some back while the game runs was turned down: it costs the
 * game's thread time for reports that are hardly ever wanted, and only a few frames' pictures fit in one anyway.
 */
import type { Codecs } from "../core/base/image.ts";
import type { Client } from "../core/client.ts";
import { type Frame, RendererError } from "../core/render/frame/frame.ts";
import { type BugReport, bugReport } from "../core/tools/record/bug_report.ts";
import { FrameRing } from "../core/tools/record/frame_ring.ts";
import type { HeldShapes } from "../core/tools/record/held_shapes.ts";
import { Recorder } from "../core/tools/record/recorder.ts";
import { FramePictures } from "./frame_pictures.ts";
import { DEFAULT_PENDING_ENCODERS, OverlayPass, type OverlayPassOptions } from "./overlay_pass.ts";
import { Pool } from "./pool.ts";
import { Readbacks } from "./readback.ts";
import { checkReadable, checkTarget, type OverlayTarget } from "./target.ts";

/** What a {@linkcode RecordingPass} records. */
export interface RecordingPassOptions extends OverlayPassOptions {
  /** The client whose frames you draw. It may have no other recorder. */
  readonly client: Client;
  /** They compress the pictures when you save. */
  readonly codecs: Codecs;
  /** How many of the last frames keep their ops and camera: 1 or more, 3,600 by default. */
  readonly frames?: number;
  /** How many of those keep their pictures, evenly spread: 1 or more, 4 by default. Each takes 12 bytes a pixel on the GPU. */
  readonly pictures?: number;
  /** The largest file to save, 25,000,000 by default. Only the last frame, with its pictures and state, can pass it. */
  readonly maxBytes?: number;
}

/** An {@linkcode OverlayPass} that also records its client, with pictures from your textures. No frame waits for them. */
export class RecordingPass extends OverlayPass {
  readonly #options: Required<Pick<RecordingPassOptions, "codecs" | "frames" | "pictures" | "maxBytes">>;
  readonly #ring: FrameRing;
  readonly #recorder: Recorder;
  readonly #pool: Pool;
  /** The number of the last frame that the client took. */
  #frame = 0;
  /** Oldest first. The next frame writes over the last, unless that is due to be kept. */
  #kept: FramePictures[] = [];

  /** Starts recording. */
  constructor(device: GPUDevice, options: RecordingPassOptions) {
    super(device, options);
    const { client, codecs, frames = 3600, pictures = 4, maxBytes = 25e6 } = options;
    if (!(pictures >= 1)) throw new RangeError(`\`pictures\` is ${pictures}, and must be 1 or more.`);
    if (!(maxBytes > 0)) throw new RangeError(`\`maxBytes\` is ${maxBytes}, and must be above 0.`);
    this.#options = { codecs, frames, pictures, maxBytes };
    this.#pool = new Pool(device, options.pendingEncoders ?? DEFAULT_PENDING_ENCODERS);
    this.#ring = new FrameRing({ frames });
    this.#recorder = new Recorder(client, (line, type, held?: HeldShapes) => {
      if (type === "frame") this.#frame++;
      this.#ring.keep(line, type, held);
    });
    this.#recorder.holdsShapes = true;
  }

  /** As the plain pass does. The pictures belong to the last frame record that the client took. */
  override encode(encoder: GPUCommandEncoder, frame: Frame, target: OverlayTarget): void {
    if (this.#frame === 0) throw new RendererError("the client has taken no frame; apply the frame's record first");
    checkTarget(target, frame.camera);
    for (const name of ["color", "depth"] as const) {
      if (target[name]) checkReadable(name, target[name], "to be recorded");
    }
    const pool = this.#pool, { width, height } = frame.camera;
    pool.begin(encoder);
    this.#kept = this.#stillKept();
    // The pool frees what is not taken.
    for (const kept of this.#kept) pool.take("pictures", (each) => each === kept, () => kept);
    const pictures = pool.take<FramePictures>(
      "pictures",
      (each) => each.width === width && each.height === height && !this.#kept.includes(each),
      () => new FramePictures(pool, width, height),
    );
    pictures.take(encoder, this.#frame, frame, target, () => super.encode(encoder, frame, target));
    this.#kept.push(pictures);
  }

  /**
   * A capture that ends with the last frame that you encoded, whose encoder you must have submitted. The game and the
   * recording go on meanwhile.
   */
  async save(): Promise<BugReport> {
    const { device } = this.#pool;
    const [lines, lastFrame] = [this.#ring.save(), this.#frame];
    const [encoder, readbacks] = [device.createCommandEncoder({ label: "bug report" }), new Readbacks(device)];
    const reads = this.#kept.map((each) => ({ age: lastFrame - each.frame, read: each.read(encoder, readbacks) }));
    device.queue.submit([encoder.finish()]);
    const shown = await Promise.all(reads.map(async ({ age, read }) => ({ age, pictures: await read() })))
      .finally(() => readbacks.destroy());
    if (shown.length > 0 && !shown.at(-1)!.pictures) {
      throw new RendererError("the last frame was not drawn; submit its encoder, with no errors, before you save");
    }
    return await bugReport(
      lines,
      shown.flatMap(({ age, pictures }) => pictures ? [{ age, pictures }] : []),
      this.#options,
    );
  }

  /** Stops recording, and frees what the pass holds on the GPU. */
  override destroy(): void {
    super.destroy();
    this.#recorder.stop();
    this.#pool.destroy();
    this.#kept = [];
  }

  /** Those that stay beside the coming frame's. */
  #stillKept(): FramePictures[] {
    const { frames, pictures } = this.#options;
    const [last, before] = [this.#kept.at(-1), this.#kept.at(-2)];
    const isDue = last && last.frame < this.#frame && (!before || last.frame - before.frame >= frames / pictures);
    const kept = isDue ? this.#kept : this.#kept.slice(0, -1);
    return kept.filter((_, at) => kept.length - at < pictures);
  }
}
