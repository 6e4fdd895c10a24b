import { suiteOf, testOf } from "../select/query.ts";
import { type Markup, markup } from "./markup.ts";
import { factsOf, type Report, type ReportEntry, tallyOf, UNEXPECTED_PASS } from "./report.ts";

/** The run as JUnit XML. An expected failure counts as skipped, and an unexpected pass as failed. */
export function junitReport(report: Report): string {
  const suites = [...Map.groupBy(report.entries, ({ name }) => suiteOf(name))].map(([name, entries]) =>
    markup`<testsuite name="${name}" ${counts(entries, 0)}>\n${
      entries.map((entry) => testCase(entry, report))
    }</testsuite>\n`
  );
  const { stoppedBy } = report;
  const stop = stoppedBy !== undefined && [
    markup`<testsuite name="target" ${counts([], 1)}>\n`,
    markup`<testcase name="target" classname="target"><error message="${stoppedBy}"/></testcase>\n</testsuite>\n`,
  ];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="overlay conform: ${report.target}" ${counts(report.entries, stop ? 1 : 0)}>
${suites}${stop}</testsuites>\n`.text;
}

function counts(entries: readonly ReportEntry[], errors: number): Markup {
  const tally = tallyOf(entries);
  const failures = tally.failed + tally["unexpected pass"];
  const skipped = tally.skipped + tally["expected failure"];
  return markup`tests="${entries.length + errors}" failures="${failures}" errors="${errors}" skipped="${skipped}"`;
}

function testCase(entry: ReportEntry, report: Report): Markup {
  return markup`<testcase name="${entry.name}" classname="${testOf(entry.name)}">${
    outcome(entry, report)
  }</testcase>\n`;
}

function outcome({ name, standing, reason, failure }: ReportEntry, report: Report): Markup | undefined {
  if (standing === "skipped") return markup`<skipped message="${reason}"/>`;
  if (standing === "unexpected pass") return markup`<failure type="unexpected-pass" message="${UNEXPECTED_PASS}"/>`;
  if (!failure) return undefined;
  const message = `${failure.place}: ${failure.actual}${failure.allowed && `; allowed: ${failure.allowed}`}`;
  if (standing === "expected failure") return markup`<skipped message="failed as expected: ${message}"/>`;
  const lines = [...factsOf(failure), ["repeat", report.repeat(name)]].map(([label, text]) => `${label}: ${text}\n`);
  const log = failure.log && markup`<system-err>${failure.log}</system-err>`;
  return markup`<failure type="${failure.rule}" message="${message}">${lines}</failure>${log}`;
}
