import { join } from "node:path";
import { waitForWatcher } from "../../conformance/at_exit.ts";
import { checkScreenshot, type ScreenshotCheck } from "../../conformance/oracle/screenshot.ts";
import { differencePicture } from "../../conformance/oracle/describe.ts";
import { InFlight } from "../../core/base/in_flight.ts";
import { findingOf } from "../../core/base/finding.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Renderer } from "../../core/render/frame/frame.ts";
import type { Image } from "../../core/base/image.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import type { Compared } from "../../core/state/outcome.ts";
import { UNREADABLE_SCREENSHOT } from "../../core/state/recorded/tally.ts";
import { nativeCodecs as codecs } from "../codecs.ts";
import type { CommonOptions } from "../command.ts";
import type { Format } from "../flags.ts";
import { loadSharp } from "../load_sharp.ts";
import { removeEarlierOutput, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { print, printable, printJson } from "../io/terminal.ts";
import type { Walk } from "../io/walk.ts";
import { animate, type AnimationFrame } from "./animation.ts";

const MOST_FRAMES_IN_FLIGHT = 16;
/** About four 1080p frames. More gains little, and each is held several times over on its way to a file. */
const MOST_PIXELS_IN_FLIGHT = 9_000_000;
const PICTURE_NAME = /^(frame|diff)-(\d{6}|[1-9]\d{6,})\.png$/;

export interface ReplayOptions extends CommonOptions {
  readonly out: string;
  readonly animation?: string;
  readonly fps: number;
  readonly format: Format;
}

interface Written extends AnimationFrame {
  readonly index: number;
  /** The picture of where the recorded screenshot diverges. */
  readonly difference?: string;
  readonly compared?: Compared;
}

/** Takes frames from records to files. */
export class Replay {
  readonly progress = new Progress();
  readonly #inFlight = new InFlight<Written | undefined>(MOST_FRAMES_IN_FLIGHT, MOST_PIXELS_IN_FLIGHT);
  readonly #animated: AnimationFrame[] = [];
  readonly #unused: Image[] = [];
  #isCleared = false;

  constructor(readonly walk: Walk, readonly renderer: Renderer, readonly options: ReplayOptions) {}

  /** Removes an earlier run's pictures, once, so that none passes for this run's. */
  clearFolder(): void {
    if (!this.#isCleared) removeEarlierOutput(this.options.out, PICTURE_NAME, [this.walk.path, this.options.profile]);
    this.#isCleared = true;
  }

  async draw(entry: Entry, record: FrameRecord, index: number): Promise<void> {
    // The PNG library takes as long to load as the first frame takes to draw.
    const whileDrawing = this.#isCleared ? undefined : loadSharp;
    this.clearFolder();
    const resolving = resolveFrame(this.walk.client, record, codecs);
    // The screenshot is decoded beside the frame's colour.
    const checking = checkScreenshot(record, resolving, codecs);
    await Promise.allSettled([resolving, checking]);
    const frame = await this.#reporting(entry, resolving);
    if (!frame) return;
    for (const finding of frame.findings) this.walk.report(entry, finding);
    const check: ScreenshotCheck = await this.#reporting(entry, checking) ?? UNREADABLE_SCREENSHOT;
    const { compared, divergence } = check;
    if (compared) this.walk.recorded.addScreenshot(check);
    if (divergence) this.walk.report(entry, divergence.finding);
    const written = Promise.all([
      Promise.try(() => this.renderer.render(frame, { reuse: this.#unused.pop(), whileDrawing })).then(
        async (image) => {
          const path = await this.#write("frame", index, image);
          this.#unused.push(image);
          return path;
        },
      ),
      divergence && this.#write("diff", index, differencePicture(divergence.verdict)),
    ]).then(([path, difference]) => ({ index, path, difference, compared, size: record.size }));
    this.#inFlight.add(this.#reporting(entry, written), record.size[0] * record.size[1]);
    while (this.#inFlight.isFull) this.#announce(await this.#inFlight.takeOldest());
  }

  async finish(): Promise<void> {
    while (!this.#inFlight.isEmpty) this.#announce(await this.#inFlight.takeOldest());
    this.renderer.destroy();
    this.progress.clear();
    const { animation, fps, format } = this.options;
    if (!animation || this.#animated.length === 0) return;
    await writeOutput(animation, animate(this.#animated, fps, codecs));
    if (format === "json") printJson({ type: "animation", path: animation, frames: this.#animated.length });
    else print(printable(animation));
  }

  /** Gives nothing, and reports the finding, if a recorded image is wrong or the frame is past a limit. */
  #reporting<Result>(entry: Entry, work: Promise<Result>): Promise<Result | undefined> {
    return work.catch((error) => void this.walk.report(entry, findingOf(error)));
  }

  async #write(kind: "frame" | "diff", index: number, image: Image): Promise<string> {
    const path = join(this.options.out, `${kind}-${String(index).padStart(6, "0")}.png`);
    // Writing needs the signal watcher, which can start while another thread encodes the first picture.
    setTimeout(waitForWatcher);
    await writeOutput(path, await codecs.encodePng(image), [this.walk.path, this.options.profile]);
    return path;
  }

  #announce(written: Written | undefined): void {
    if (!written) return;
    const { index, path, difference, compared, size } = written;
    if (this.options.animation) this.#animated.push({ path, size });
    this.progress.clear();
    if (this.options.format === "json") printJson({ type: "frame", index, path, difference, compared });
    else print(printable(difference ? `${path} (the screenshot diverges: ${difference})` : path));
  }
}
