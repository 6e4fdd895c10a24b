/** The expectations file that a run reads, and the files that it writes at its end. */
import type { Case } from "../../conformance/case.ts";
import { FUZZ_SUITE } from "../../conformance/fuzz/cases.ts";
import { htmlReport } from "../../conformance/report/html.ts";
import { junitReport } from "../../conformance/report/junit.ts";
import type { Report } from "../../conformance/report/report.ts";
import { type ExpectationLine, formatExpectations, parseExpectations } from "../../conformance/select/expectations.ts";
import { suiteOf } from "../../conformance/select/query.ts";
import { CommandError } from "../command.ts";
import { onFile } from "../io/file_error.ts";
import { type Content, refuseToOverwrite, reserveStandardOutput, writeOutput } from "../io/output.ts";
import { notice } from "../io/terminal.ts";
import { CAPTURES_SUITE } from "./captures.ts";
import type { ReportOptions } from "./options.ts";
import { loadResults, resultLines, type Results } from "./results_file.ts";
import type { Plan } from "./plan.ts";

/** Reads `--expectations`, and warns of each line that is about no case at all, as one left by a renamed test is. */
export async function loadExpectations(path: string | undefined, { builtIn }: Plan): Promise<ExpectationLine[]> {
  if (path === undefined) return [];
  const text = await onFile("open", path, () => Deno.readTextFile(path));
  if (text.includes("\0")) throw new CommandError(`${path} is not UTF-8; it looks like UTF-16, so save it again`);
  try {
    const lines = parseExpectations(text);
    for (const { line, query, matches } of lines) {
      // Which captures and random cases there are changes from run to run.
      if ([CAPTURES_SUITE, FUZZ_SUITE].includes(suiteOf(query)) || builtIn.some(({ name }) => matches(name))) continue;
      notice(`${path}:${line}: warning: no case matches ${query}`);
    }
    return lines;
  } catch (error) {
    throw error instanceof SyntaxError ? new CommandError(`${path}:${error.message}`) : error;
  }
}

/**
 * Gives the baseline. Fails before the run, not after it, if a report would replace an input. A report may take
 * standard output.
 */
export async function prepareReports(options: ReportOptions, inputs: readonly (string | undefined)[]) {
  const paths = [options.junit, options.html, options.writeExpectations, options.results];
  reserveStandardOutput(paths);
  for (const path of paths) {
    if (path !== undefined) refuseToOverwrite(path, [...inputs, options.baseline]);
  }
  return options.baseline === undefined ? undefined : await loadResults(options.baseline);
}

export async function writeReports(
  report: Report,
  results: Results,
  options: ReportOptions,
  builtIn: readonly Case[],
): Promise<void> {
  const known = report.entries.filter(({ actual }) => actual !== "pass" && actual !== "skip")
    .map(({ name, actual, failure, reason }) => ({ name, word: actual, why: failure?.rule ?? reason ?? "" }));
  const files: [string | undefined, () => Content][] = [
    [options.results, () => resultLines(results)],
    [options.junit, () => junitReport(report)],
    [options.html, () => htmlReport(report)],
    [
      report.stoppedBy || report.missingShards?.length ? undefined : options.writeExpectations,
      () => formatExpectations(known, builtIn),
    ],
  ];
  for (const [path, content] of files) {
    if (path === undefined) continue;
    await writeOutput(path, content());
    notice(`Wrote ${path}.`);
  }
}
