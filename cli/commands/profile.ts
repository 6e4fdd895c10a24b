import { counted } from "../../core/base/words.ts";
import { FORMAT_VERSION } from "../../core/format/records/header.ts";
import { guessDialect } from "../../core/tools/profile/mod.ts";
import { type Command, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { loadProfile, openInput } from "../io/input.ts";
import { notice, print, printJson } from "../io/terminal.ts";

export const command: Command<{ readonly format: Format }> = {
  summary: "work out how an engine writes its log, and print the header that reads it",
  operands: { "<log>": "a log or a capture; a name that ends in .gz is gzip, and - is standard input" },
  flags: [{ ...FORMAT_FLAG, description: "text is indented, and json is one line" }],
  examples: ["overlay profile fixtures/engine-log.jsonl > engine.json"],

  async run([path], options) {
    const given = await loadProfile(options.profile);
    const { dialect, guesses, unplaced } = await guessDialect(await openInput(path), given?.dialect);
    const header = { type: "header", version: FORMAT_VERSION, ...given, dialect };
    if (options.format === "json") printJson(header);
    else print(JSON.stringify(header, null, 2));
    for (const guess of guesses) notice(`guess: ${guess}`);
    for (const { line, message } of unplaced) notice(`${path}:${line}: not placed: ${message}`);
    const made = `${counted(guesses.length, "guess", "guesses")}, ${unplaced.length} not placed`;
    notice(`${path}: ${dialect || unplaced.length > 0 ? made : "it is read as it is, with no dialect"}`);
    return unplaced.length > 0 ? EXIT.finding : EXIT.ok;
  },
};
