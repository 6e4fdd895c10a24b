/** Flags and value parsers that several commands share. */
import { CommandError, type Flag } from "./command.ts";

export type Format = "text" | "json";
export type RendererChoice = "auto" | "gpu" | "cpu";

/** Frame numbers, both included. */
export interface FrameRange {
  readonly first: number;
  readonly last: number;
}

export const FORMAT_FLAG: Flag = {
  usage: "--format <format>",
  description: "how to print results; json is JSON Lines",
  choices: ["text", "json"],
  default: "text",
};

export const RENDERER_FLAG: Flag = {
  usage: "--renderer <renderer>",
  description: "auto takes the GPU if there is one, but for vast frames",
  choices: ["auto", "gpu", "cpu"],
  default: "auto",
};

export const FRAMES_FLAG: Flag = {
  usage: "--frames <A..B>",
  description: "frames A to B, both included and counted from 0; also N, A.. and ..B",
  parse: parseFrameRange,
};

export function parseWholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text))) throw new CommandError("Give a whole number.");
  return Number(text);
}

/** Parses a whole number from `least` to `most`. `advice` is the message for any other. */
export function wholeNumberIn(least: number, most: number, advice: string): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value < least || value > most) throw new CommandError(advice);
    return value;
  };
}

function parseFrameRange(text: string): FrameRange {
  const match = /^(\d*)\.\.(\d*)$/.exec(/^\d+$/.test(text) ? `${text}..${text}` : text);
  if (!match) throw new CommandError("Give a range such as 10..20.");
  const range = { first: Number(match[1]), last: match[2] ? Number(match[2]) : Infinity };
  if (range.first > range.last) throw new CommandError("The first frame is after the last.");
  return range;
}
