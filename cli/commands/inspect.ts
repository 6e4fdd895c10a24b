import type { Command } from "../command.ts";
import { type Format, FORMAT_FLAG, parseWholeNumber } from "../flags.ts";
import { reportFile, reportFrame } from "../investigate/inspect.ts";
import { Walk } from "../io/walk.ts";

interface Options {
  readonly frame?: number;
  readonly format: Format;
}

export const command: Command<Options> = {
  summary: "sum up a capture's frames, owners, refusals and budget use, or list one frame's nodes",
  operands: { "<file>": "a capture or an op log; - is standard input" },
  flags: [
    { usage: "--frame <N>", description: "list this frame's nodes in draw order; from 0", parse: parseWholeNumber },
    FORMAT_FLAG,
  ],
  examples: ["overlay inspect fixtures/missing-box.jsonl", "overlay inspect fixtures/missing-box.jsonl --frame 5"],

  async run([path], options) {
    const walk = await Walk.open(path, options);
    if (options.frame === undefined) await reportFile(walk, options.format);
    else await reportFrame(walk, options.frame, options.format);
    return walk.finish();
  },
};
