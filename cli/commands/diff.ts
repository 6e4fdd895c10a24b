import { shortened } from "../../core/format/check/wording.ts";
import { toJson } from "../../core/format/write.ts";
import { counted } from "../../core/base/words.ts";
import { diffCaptures } from "../../core/tools/diff/diff.ts";
import type { Reading } from "../../core/tools/diff/side.ts";
import { nativeCodecs } from "../codecs.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { LONGEST_QUOTED, printLines } from "../investigate/report.ts";
import { STANDARD_STREAM } from "../io/input.ts";
import { isStandardOutput, refuseToOverwrite, removeEarlierFile, writeOutput } from "../io/output.ts";
import { printJson } from "../io/terminal.ts";
import { Walk } from "../io/walk.ts";
import type { FirstDifference, Stance } from "../../core/tools/diff/disagreement.ts";

const MOST_LISTED = 10;
const HEADLINES: Record<FirstDifference["kind"], string> = {
  state: "The states differ",
  record: "The records differ",
  answer: "The engines' answers differ",
  picture: "The pictures differ",
  screenshot: "The rules draw the same, but the engines' screenshots differ",
  length: "They agree until one ends,",
};

interface Options {
  readonly out: string;
  readonly format: Format;
}

export const command: Command<Options> = {
  summary: "find the first record where two captures differ",
  operands: { "<a>": "a capture or an op log; - is standard input", "<b>": "the one to compare it with" },
  flags: [
    { usage: "--out <file>", description: "where the PNG of the difference goes", default: "out/diff.png" },
    FORMAT_FLAG,
  ],
  examples: ["overlay diff fixtures/bug-report.jsonl fixtures/missing-box.jsonl --out out/diff.png"],

  async run(paths, options) {
    const { out, format } = options;
    if (paths.every((path) => path === STANDARD_STREAM)) throw new CommandError("only one file can be standard input");
    if (isStandardOutput(out)) throw new CommandError("--out needs a file, as the report takes standard output");
    const inputs = [...paths, options.profile];
    refuseToOverwrite(out, inputs);
    const [a, b] = [await Walk.open(paths[0], options), await Walk.open(paths[1], options)];
    const difference = await diffCaptures(readingOf(a), readingOf(b), nativeCodecs);
    const statuses = [a.finish(), b.finish()];
    if (!difference?.picture) removeEarlierFile(out);
    if (!difference) {
      if (format === "json") printJson({ type: "diff", same: true, frames: a.frames });
      else printLines([`No difference: the states agree, over ${counted(a.frames, "frame")} and at the end.`]);
      return statuses[0] || statuses[1];
    }

    if (difference.picture) await writeOutput(out, await nativeCodecs.encodePng(difference.picture.image), inputs);
    if (format === "json") printJson(asJson(difference, paths, out));
    else printLines(asText(difference, paths, out));
    return EXIT.finding;
  },
};

function readingOf(walk: Walk): Reading {
  return { client: walk.client, steps: walk.steps(), onError: (entry, finding) => walk.report(entry, finding) };
}

function asJson(
  { kind, frame, lines, differences, picture }: FirstDifference,
  paths: readonly string[],
  out: string,
): object {
  const [a, b] = lines.map((line, at) => ({ file: paths[at], line }));
  const brief = ({ line, value = null }: Stance) => ({
    line,
    value: typeof value === "string" ? shortened(value) : value,
  });
  return {
    type: "diff",
    same: false,
    kind,
    frame,
    a,
    b,
    differences: differences.map((each) => ({ ...each, a: brief(each.a), b: brief(each.b) })),
    picture: picture && { pixels: picture.pixels, first: picture.first, path: out },
  };
}

function* asText({ kind, frame, lines, differences, picture }: FirstDifference, paths: readonly string[], out: string) {
  const quoted = (value: unknown) => shortened(toJson(value), LONGEST_QUOTED);
  const when = kind === "picture" || kind === "screenshot" ? "in" : "before";
  yield `${HEADLINES[kind]} at ${paths[0]}:${lines[0]} and ${paths[1]}:${lines[1]}, ${when} frame ${frame}.`;
  for (const { subject, field, a, b } of differences.slice(0, MOST_LISTED)) {
    const shown = (value: unknown) => value === undefined ? "absent" : field ? quoted(value) : String(value);
    yield `  ${subject}${field && `, ${field}`}`;
    yield* [a, b].map(({ line, value }, at) => `    ${paths[at]}:${line}: ${shown(value)}`);
  }
  if (differences.length > MOST_LISTED) yield `  … and ${differences.length - MOST_LISTED} more`;
  if (!picture) return;
  yield `Frame ${frame} differs in ${counted(picture.pixels, "pixel")}, the first at ${picture.first.join(",")}.`;
  yield `${out} shows the two pictures, then their difference in red.`;
}
