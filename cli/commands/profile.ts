import { probeProfile } from "../../conformance/profile/mod.ts";
import { counted } from "../../core/base/words.ts";
import { FORMAT_VERSION } from "../../core/format/records/header.ts";
import { guessDialect } from "../../core/tools/profile/mod.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { nativeCodecs } from "../codecs.ts";
import { openTarget, TARGET_FLAG, type TargetChoice, TIMEOUT_FLAG } from "../target.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { loadProfile, openInput } from "../io/input.ts";
import { notice, print, printJson } from "../io/terminal.ts";

interface Options {
  readonly format: Format;
  readonly target?: TargetChoice;
  readonly timeout: number;
}

export const command: Command<Options> = {
  summary: "work out an engine's header from its log, or by probing its adapter",
  operands: { "[log]": "a log or a capture; a name that ends in .gz is gzip, and - is standard input" },
  flags: [
    { ...TARGET_FLAG, default: undefined },
    TIMEOUT_FLAG,
    { ...FORMAT_FLAG, description: "text is indented, and json is one line" },
  ],
  examples: [
    "overlay profile fixtures/engine-log.jsonl > engine.json",
    "overlay profile --target 'exec:./my-engine --conformance' > engine.json",
  ],

  async run([path], { format, target, timeout, profile }) {
    if (path === undefined && !target) throw new CommandError("give a log, or --target, or both");
    let header: HeaderRecord = { type: "header", version: FORMAT_VERSION, ...await loadProfile(profile) };
    const remarks: string[] = [];
    let isWhole = true;
    if (path !== undefined) {
      const { dialect, guesses, unplaced } = await guessDialect(await openInput(path), header.dialect);
      header = { ...header, dialect };
      const made = `${counted(guesses.length, "guess", "guesses")}, ${unplaced.length} not placed`;
      remarks.push(
        ...guesses.map((guess) => `guess: ${guess}`),
        ...unplaced.map(({ line, message }) => `${path}:${line}: not placed: ${message}`),
        `${path}: ${dialect || unplaced.length > 0 ? made : "it is read as it is, with no dialect"}`,
      );
      isWhole = unplaced.length === 0;
    }
    if (target) {
      const opened = await openTarget(target, timeout);
      const probed = await probeProfile(opened, nativeCodecs, header).finally(() => opened.close());
      header = probed.header;
      remarks.push(
        ...probed.notes.map((note) => `note: ${note}`),
        ...probed.undecided.map((why) => `not found: ${why}`),
      );
      isWhole &&= probed.undecided.length === 0;
    }
    if (format === "json") printJson(header);
    else print(JSON.stringify(header, null, 2));
    for (const remark of remarks) notice(remark);
    return isWhole ? EXIT.ok : EXIT.finding;
  },
};
