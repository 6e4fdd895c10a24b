import { type Command, EXIT } from "../command.ts";
import {
  FORMAT_FLAG,
  type FrameRange,
  FRAMES_FLAG,
  RENDERER_FLAG,
  type RendererChoice,
  wholeNumberIn,
} from "../flags.ts";
import { refuseToOverwrite, removeEarlierFile, reserveStandardOutput } from "../io/output.ts";
import { notice } from "../io/terminal.ts";
import { Walk } from "../io/walk.ts";
import { openRenderer } from "../renderer.ts";
import { Replay, type ReplayOptions } from "../replay/replay.ts";

const parseFps = wholeNumberIn(1, 100, "Give 1 to 100.");

interface Options extends ReplayOptions {
  readonly frames?: FrameRange;
  readonly renderer: RendererChoice;
}

export const command: Command<Options> = {
  summary: "draw a capture's frames to PNGs, and check its recorded results",
  operands: { "<file>": "a capture; - is standard input" },
  flags: [
    { usage: "--out <dir>", description: "the folder for frame-000000.png and on", required: true },
    FRAMES_FLAG,
    RENDERER_FLAG,
    { usage: "--animation <file>", description: "also write the frames as one animated PNG; - is standard output" },
    { usage: "--fps <n>", description: "the animation's frames a second", default: 10, parse: parseFps },
    FORMAT_FLAG,
  ],
  examples: [
    "overlay replay fixtures/bug-report.jsonl --out out/frames",
    "overlay replay fixtures/bug-report.jsonl --out out/frames --frames 1..3 --animation out/bug.png --fps 2",
  ],

  async run([path], options) {
    const { first, last } = options.frames ?? { first: 0, last: Infinity };
    reserveStandardOutput([options.animation]);
    if (options.animation) refuseToOverwrite(options.animation, [path, options.profile]);
    const walk = await Walk.open(path, options);
    const replay = new Replay(walk, await openRenderer(options.renderer), options);
    if (options.animation) removeEarlierFile(options.animation);
    using progress = replay.progress;
    const steps = walk.steps(({ frame }) => {
      if (frame === undefined) return false;
      progress.update(() => `${frame < first ? "seeking, at" : "drawing"} frame ${frame}`);
      return frame >= first;
    });
    for await (const { entry, outcome, frame } of steps) {
      if (entry.record?.type === "frame" && outcome.applied) await replay.draw(entry, entry.record, frame!);
      if (frame === last) break;
    }
    await replay.finish();
    if (walk.frames <= first && options.frames) throw walk.noSuch("frame", first);
    replay.clearFolder();
    walk.noticeCompared(options.format);
    const status = walk.finish();
    if (walk.frames > 0) return status;
    notice(`${path} has no frame records, so there is nothing to draw.`);
    const { full, part } = walk.recorded.counts;
    return full + part > 0 ? status : EXIT.finding;
  },
};
