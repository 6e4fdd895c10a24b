import { counted } from "../../core/base/words.ts";
import { opsOf } from "../../core/tools/shrink/passes.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { printWritten } from "../investigate/report.ts";
import { entriesOf, loadSubject, shrinkOnFinding, shrinkOnTarget, shrinkOnTest } from "../investigate/shrink.ts";
import { refuseToOverwrite, writeOutput } from "../io/output.ts";
import { notice } from "../io/terminal.ts";
import { ruleParser } from "../rule_parser.ts";
import { TARGET_FLAG, type TargetChoice, TIMEOUT_FLAG } from "../target.ts";

interface Options {
  readonly out: string;
  readonly rule?: RuleId;
  readonly target?: TargetChoice;
  readonly test?: string;
  readonly timeout: number;
  readonly format: Format;
}

export const command: Command<Options> = {
  summary: "cut a capture down to the least that still shows its first finding, or still fails",
  operands: { "<file>": "a capture or an op log; - is standard input" },
  flags: [
    {
      usage: "--out <file>",
      description: "the small capture; .gz compresses, and - is standard output",
      required: true,
    },
    {
      usage: "--rule <id>",
      description: "keep the first finding of this rule, not the first error",
      parse: ruleParser("Give a rule's id, as `overlay validate` prints it."),
    },
    { ...TARGET_FLAG, description: `keep a divergence on this target: ${TARGET_FLAG.description}`, default: undefined },
    {
      usage: "--test <command>",
      description: "keep this shell command failing; a candidate's path takes the place of {}, or comes last",
    },
    { ...TIMEOUT_FLAG, description: "how long a --test may run, or a --target stay silent" },
    FORMAT_FLAG,
  ],
  examples: [
    "overlay shrink fixtures/missing-box.jsonl --out out/small.jsonl",
    "overlay shrink fixtures/mistakes.jsonl --rule unknown-id --out out/unknown-id.jsonl",
    "overlay shrink crash.jsonl --test './my-engine --replay {}' --out out/small.jsonl",
  ],

  async run([path], options) {
    const { out, rule, target, test, timeout } = options;
    if ([rule, target, test].filter((goal) => goal !== undefined).length > 1) {
      throw new CommandError("give only one of --rule, --target and --test");
    }
    const inputs = [path, options.profile];
    refuseToOverwrite(out, inputs);
    using subject = await loadSubject(path, options.profile);
    const { bytes, minimal, reason } =
      await (target
        ? shrinkOnTarget(subject, target, timeout)
        : test === undefined
        ? shrinkOnFinding(subject, rule)
        : shrinkOnTest(subject, test, timeout));
    subject.progress.clear();
    await writeOutput(out, bytes, inputs);

    const [before, after] = [subject.entries, await entriesOf(bytes)].map((entries) => ({
      records: entries.length,
      ops: entries.reduce((sum, { record }) => sum + (opsOf(record)?.length ?? 0), 0),
    }));
    const [from, to] = [before, after].map(({ records, ops }) =>
      `${counted(records, "record")} with ${counted(ops, "op")}`
    );
    printWritten(options, `Shrank ${from} to ${to}, in ${out}. It keeps: ${reason}`, {
      type: "shrink",
      reason,
      before,
      after,
      minimal,
    });
    if (!minimal) notice("So much of it is needed that not every part was tried alone; a few more might go.");
    return EXIT.ok;
  },
};
