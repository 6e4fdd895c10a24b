import { isError } from "../../core/base/finding.ts";
import { Validator, type ValidatorOptions } from "../../core/tools/lint/validator.ts";
import { readRecords } from "../../core/format/read/read_records.ts";
import { ContentLint } from "../../core/tools/lint/content_lint.ts";
import { nativeCodecs } from "../codecs.ts";
import { type Command, CommandError, EXIT, type ExitStatus } from "../command.ts";
import { diagnosticsOf, type Reporter, withinLimit } from "../diagnostics/diagnostic.ts";
import { HoldBack } from "../diagnostics/hold_back.ts";
import { githubReporter, jsonReporter } from "../diagnostics/machine_reporters.ts";
import { TextReporter } from "../diagnostics/text_reporter.ts";
import { FORMAT_FLAG } from "../flags.ts";
import { loadProfile, openInput, STANDARD_STREAM } from "../io/input.ts";
import { notice } from "../io/terminal.ts";

const REPORTERS = { text: (file: string) => new TextReporter(file), json: jsonReporter, github: githubReporter };

interface Options {
  readonly format: keyof typeof REPORTERS;
  readonly follow?: boolean;
  readonly partial?: boolean;
}

type Job = Options & ValidatorOptions;

export const command: Command<Options> = {
  summary: "check op logs and captures against the rules, and say what to fix",
  operands: { "<file...>": "logs or captures; a name that ends in .gz is gzip, and - is standard input" },
  flags: [
    {
      ...FORMAT_FLAG,
      description: `${FORMAT_FLAG.description}, and github is annotations for GitHub Actions`,
      choices: Object.keys(REPORTERS),
    },
    { usage: "--follow", description: "keep reading a log as it is written, until Ctrl-C" },
    { usage: "--partial", description: "the log starts mid-run: take an id that was never seen to be live" },
  ],
  examples: [
    "overlay validate fixtures/good-log.jsonl",
    "overlay validate --format json fixtures/mistakes.jsonl",
    "overlay validate --follow --partial ops.jsonl",
  ],

  async run(files, options) {
    const { follow, profile } = options;
    if (follow && files.length > 1) throw new CommandError("--follow takes one file");
    if ([profile, ...files].filter((file) => file === STANDARD_STREAM).length > 1) {
      throw new CommandError("standard input can be read only once");
    }
    const job = { ...options, keepsGeometry: false, profile: await loadProfile(profile) };
    if (follow && files[0] !== STANDARD_STREAM) return await followFile(files[0], job);
    let worst: ExitStatus = EXIT.ok;
    for (const file of files) {
      const status = await validateFile(file, job).catch((error) => {
        if (!(error instanceof CommandError) || files.length === 1) throw error;
        notice(`overlay: ${error.message}`);
        return error.status;
      });
      if (status > worst) worst = status;
    }
    return worst;
  },
};

/** Ctrl-C ends the run with a summary. A file that is truncated or replaced is a new run of the game, and an error in any run counts. */
async function followFile(file: string, job: Job): Promise<ExitStatus> {
  const interrupt = new AbortController();
  Deno.addSignalListener("SIGINT", () => interrupt.signal.aborted ? Deno.exit(130) : interrupt.abort());
  let status: ExitStatus = EXIT.ok;
  while (true) {
    status = await validateFile(file, job, interrupt.signal) || status;
    if (interrupt.signal.aborted || !Deno.statSync(file).isFile) return status;
    notice(`${file} was started afresh; following it from its first line`);
  }
}

function suggestProfile(file: string): void {
  notice(
    `${file}: the first records all fail for their spelling. If that is how the engine writes them, run ` +
      `\`overlay profile ${file} > engine.json\`, and validate with \`--profile engine.json\`.`,
  );
}

async function validateFile(file: string, job: Job, follow?: AbortSignal): Promise<ExitStatus> {
  const reporter: Reporter = REPORTERS[job.format](file);
  const validator = new Validator(job);
  const contentLint = new ContentLint(nativeCodecs, validator.client);
  const holdBack = new HoldBack(job.follow);
  const totals = { validator, errors: 0, warnings: 0, otherLines: 0, heldBack: holdBack.counts };
  const reading = { profile: job.profile, onOtherLine: () => totals.otherLines++ };
  for await (const entries of readRecords(await openInput(file, follow), reading)) {
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at];
      reporter.pass?.(entry);
      let { findings, applied } = validator.accept(entry);
      const ofContent = contentLint.check(entry.record, applied);
      if (ofContent) findings = [...findings, ...await ofContent];
      const showsDialect = holdBack.showsDialect(entry, findings);
      if (findings.length === 0) continue;
      const counting = withinLimit(findings);
      for (const finding of counting) totals[isError(finding) ? "errors" : "warnings"]++;
      const shown = reporter.wantsAll ? counting : counting.filter((finding) => !holdBack.holds(finding));
      for (const diagnostic of diagnosticsOf(entry, shown)) reporter.diagnostic(diagnostic, entry);
      if (showsDialect) suggestProfile(file);
    }
  }
  if (holdBack.endsInDialect) suggestProfile(file);
  reporter.summary(totals);
  return totals.errors > 0 ? EXIT.finding : EXIT.ok;
}
