/** What `conform` and `merge` both do with their results: find the causes, compare, print, write and judge. */
import type { Case } from "../../conformance/case.ts";
import { diagnoseEntries } from "../../conformance/report/causes.ts";
import { changesSince } from "../../conformance/report/changes.ts";
import type { Report } from "../../conformance/report/report.ts";
import { verdictOf } from "../../conformance/report/verdict.ts";
import { quoteWord } from "../../conformance/shell.ts";
import { nativeCodecs as codecs } from "../codecs.ts";
import { EXIT, type ExitStatus } from "../command.ts";
import { notice } from "../io/terminal.ts";
import type { ReportOptions } from "./options.ts";
import { printAsJson, printAsText } from "./print.ts";
import { writeReports } from "./report_files.ts";
import type { Results } from "./results_file.ts";
import { startedAs } from "./started_as.ts";

const STATUS_OF_OUTCOME = { passed: EXIT.ok, failed: EXIT.finding, broken: EXIT.broken } as const;

export interface Ending {
  /** Every built-in case, under the run's profile. */
  readonly builtIn: readonly Case[];
  readonly baseline?: Results;
  /** The shards that should be among the results, and are not. */
  readonly missingShards?: readonly string[];
}

export async function conclude(
  results: Results,
  { builtIn, baseline, missingShards }: Ending,
  options: ReportOptions,
): Promise<ExitStatus> {
  const { entries, flags, profile, shards, shardCount, stoppedBy } = results;
  const program = startedAs();
  const isWhole = shards.length === shardCount && stoppedBy === undefined;
  const report: Report = {
    ...results,
    ...await diagnoseEntries(entries, builtIn, { codecs, profile }),
    missingShards,
    changes: baseline && changesSince(baseline.entries, entries, isWhole),
    repeat: (name) =>
      [...program, "conform", name, ...flags].map((word) => /^[\w./:+@-]+$/.test(word) ? word : quoteWord(word)).join(
        " ",
      ),
  };
  if (options.format === "json") printAsJson(report);
  else printAsText(report, options.allFailures);
  await writeReports(report, results, options, builtIn);
  const { outcome, errors } = verdictOf(report);
  for (const error of errors) notice(`overlay: ${error}`);
  return STATUS_OF_OUTCOME[outcome];
}
