import { DEFAULT_OWNER } from "../../core/format/records/batch.ts";
import type { NodeRef } from "../../core/tools/names.ts";
import { type Command, CommandError } from "../command.ts";
import { type Format, FORMAT_FLAG, parseWholeNumber } from "../flags.ts";
import { reportNode, reportPixel, reportRay } from "../investigate/explain.ts";
import { notice } from "../io/terminal.ts";
import { Walk } from "../io/walk.ts";

interface Options {
  readonly frame?: number;
  readonly node?: NodeRef;
  readonly pixel?: [number, number];
  readonly ray?: number;
  readonly format: Format;
}

export const command: Command<Options> = {
  summary: "say why a node can or cannot be seen, what made a pixel, or why a ray hit what it did",
  operands: { "<file>": "a capture or an op log; - is standard input" },
  flags: [
    {
      usage: "--frame <N>",
      description: "the frame, from 0; without it, the file's end through its last camera",
      parse: parseWholeNumber,
    },
    { usage: "--node <OWNER/ID>", description: "a node's history, and why it shows or not", parse: parseNode },
    { usage: "--pixel <X,Y>", description: "each fragment at a pixel, from the top left", parse: parsePixel },
    { usage: "--ray <N>", description: "the candidates of the file's Nth raycast, from 0", parse: parseWholeNumber },
    FORMAT_FLAG,
  ],
  examples: [
    "overlay explain fixtures/missing-box.jsonl --frame 5 --node acme:survey/5",
    "overlay explain fixtures/missing-box.jsonl --frame 5 --pixel 320,180",
    "overlay explain fixtures/missing-box.jsonl --ray 0",
  ],

  async run([path], options) {
    const { frame, node, pixel, ray, format } = options;
    if ([node, pixel, ray].filter((subject) => subject !== undefined).length !== 1) {
      throw new CommandError("give one of --node OWNER/ID, --pixel X,Y and --ray N");
    }
    const walk = await Walk.open(path, options);
    if (node) await reportNode(walk, node, frame, format);
    else if (pixel) await reportPixel(walk, pixel, frame, format);
    else {
      if (frame !== undefined) notice("--ray counts from the start of the file, so --frame is not used.");
      await reportRay(walk, ray!, format);
    }
    return walk.finish();
  },
};

function parseNode(text: string): NodeRef {
  const [, owner = DEFAULT_OWNER, id] = /^(?:(.+)\/)?(\d+)$/s.exec(text) ?? [];
  if (id === undefined) throw new CommandError("Give an owner and an id, such as acme:ruler/7.");
  return { owner, id: parseWholeNumber(id) };
}

function parsePixel(text: string): [number, number] {
  const [, x, y] = /^(\d+), ?(\d+)$/.exec(text) ?? [];
  if (y === undefined) throw new CommandError("Give a column and a row, such as 320,180.");
  return [Number(x), Number(y)];
}
