import { counted } from "../../core/base/words.ts";
import type { Step } from "../../core/tools/step.ts";
import { Trimmer } from "../../core/tools/trim.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG, type FrameRange, FRAMES_FLAG } from "../flags.ts";
import { printWritten } from "../investigate/report.ts";
import { writeOutput } from "../io/output.ts";
import { Walk } from "../io/walk.ts";

interface Options {
  readonly frames?: FrameRange;
  readonly out: string;
  readonly dropResults?: boolean;
  readonly format: Format;
}

export const command: Command<Options> = {
  summary: "cut some frames out of a capture, as one that stands alone",
  operands: { "<file>": "a capture; - is standard input" },
  flags: [
    FRAMES_FLAG,
    { usage: "--out <file>", description: "the new capture; .gz compresses, and - is standard output", required: true },
    { usage: "--drop-results", description: "leave out the engine's answers, so that the rules' own are expected" },
    FORMAT_FLAG,
  ],
  examples: ["overlay trim fixtures/missing-box.jsonl --frames 3..5 --out out/trimmed.jsonl"],

  async run([path], options) {
    const { frames, out, dropResults } = options;
    const walk = await Walk.open(path, options);
    const trimmer = new Trimmer(walk.client, { frames, dropResults, profile: walk.profile });

    async function* content(): AsyncGenerator<string> {
      let lines: string[] | undefined;
      let hasRecord = false;
      const isWanted = ({ entry }: Step) => (hasRecord ||= !!entry.record, !!lines);
      for await (const _ of walk.steps(isWanted, (entry) => lines = trimmer.take(entry))) {
        yield* lines!;
        if (trimmer.isDone) return;
      }
      if (!hasRecord) {
        throw new CommandError(`${path} has no record that can be read, so there is nothing to trim`, EXIT.finding);
      }
      if (frames && trimmer.kept === 0) throw walk.noSuch("frame", frames.first);
    }

    await writeOutput(out, content(), [path, options.profile]);
    const [first, kept] = [frames?.first ?? 0, trimmer.kept];
    const numbering = first > 0 ? `; frame ${first} is now frame 0` : "";
    printWritten(options, `Wrote ${counted(kept, "frame")} to ${out}${numbering}.`, {
      type: "trim",
      first,
      frames: kept,
    });
    return walk.finish();
  },
};
