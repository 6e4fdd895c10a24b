import { describeCompared } from "../../core/state/recorded/tally.ts";
import { breachesOf } from "../profile/breaches.ts";
import { isFinding } from "../select/expectations.ts";
import { suiteOf, testOf } from "../select/query.ts";
import { describeShare } from "./causes.ts";
import { type Markup, markup } from "./markup.ts";
import {
  comparedIn,
  factsOf,
  type Report,
  type ReportEntry,
  tallyOf,
  UNEXPECTED_SKIP_HELP,
  unexpectedPass,
} from "./report.ts";
import { verdictOf } from "./verdict.ts";

/** The run as JUnit XML. An expected failure counts as skipped, and an unexpected pass or skip as failed. */
export function junitReport(report: Report): string {
  const suites = [...Map.groupBy(report.entries, ({ name }) => suiteOf(name))].map(([name, entries]) =>
    markup`<testsuite name="${name}" ${counts(entries, 0)}>\n${properties(entries)}${
      entries.map((entry) => testCase(entry, report))
    }</testsuite>\n`
  );
  const { errors } = verdictOf(report);
  const ofRun = errors.length > 0 && [
    markup`<testsuite name="target" ${counts([], errors.length)}>\n`,
    ...errors.map((error) =>
      markup`<testcase name="target" classname="target"><error message="${error}"/></testcase>\n`
    ),
    markup`</testsuite>\n`,
  ];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="overlay conform: ${report.target}" ${counts(report.entries, errors.length)}>
${overview(report)}${suites}${ofRun}</testsuites>\n`.text;
}

function counts(entries: readonly ReportEntry[], errors: number): Markup {
  const tally = tallyOf(entries);
  const failures = entries.filter(({ standing }) => isFinding(standing)).length;
  const skipped = tally.skipped + tally["expected failure"];
  return markup`tests="${entries.length + errors}" failures="${failures}" errors="${errors}" skipped="${skipped}" ${
    time(entries)
  }`;
}

function time(entries: readonly ReportEntry[]): Markup {
  return markup`time="${entries.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(4)}"`;
}

/** A suite with no cases, so that the causes and changes come first and alter no count. */
function overview({ causes, unexplained, changes = [], entries, profile }: Report): Markup | false {
  const facts = [
    ...causes.map((
      { message, rule, cases },
      at,
    ) => [`cause.${at + 1}`, `${message} (${rule}): ${describeShare(cases, entries)}`]),
    ...unexplained.length > 0 ? [["unexplained", describeShare(unexplained, entries)]] : [],
    ...breachesOf(profile).map(({ rule, message }) => [`breach.${rule}`, message]),
    ...changes.map(([change, { length }]) => [change.replaceAll(" ", "_"), `${length}`]),
  ];
  return facts.length > 0 && markup`<testsuite name="causes" ${counts([], 0)}>
<properties>${facts.map(([name, value]) => markup`<property name="${name}" value="${value}"/>`)}</properties>
<system-out>${facts.map(([name, value]) => `${name}: ${value}\n`)}</system-out></testsuite>\n`;
}

function properties(entries: readonly ReportEntry[]): Markup | undefined {
  const compared = comparedIn(entries);
  return compared &&
    markup`<properties>${
      Object.entries(compared).map(([how, count]) => markup`<property name="compared.${how}" value="${count}"/>`)
    }</properties>\n`;
}

function testCase(entry: ReportEntry, report: Report): Markup {
  const compared = describeCompared(entry.compared);
  return markup`<testcase name="${entry.name}" classname="${testOf(entry.name)}" ${time([entry])}>${
    outcome(entry, report)
  }${compared && markup`<system-out>${compared}</system-out>`}</testcase>\n`;
}

function outcome(entry: ReportEntry, report: Report): Markup | undefined {
  const { name, standing, reason, failure } = entry;
  if (standing === "skipped") return markup`<skipped message="${reason}"/>`;
  if (standing === "unexpected pass") {
    return markup`<failure type="unexpected-pass" message="${unexpectedPass(entry)}"/>`;
  }
  if (standing === "unexpected skip") {
    return markup`<failure type="unexpected-skip" message="unsupported: ${reason}">${UNEXPECTED_SKIP_HELP}</failure>`;
  }
  if (!failure) return undefined;
  const message = `${failure.place}: ${failure.actual}${failure.allowed && `; allowed: ${failure.allowed}`}`;
  if (standing === "expected failure") return markup`<skipped message="failed as expected: ${message}"/>`;
  const causes = report.causes.filter(({ cases }) => cases.includes(name));
  const why = causes.map((cause) => cause.message).join("; ") || "no cause was found";
  const fixes = causes.flatMap(({ fix }) => fix ? [["fix", fix]] : []);
  const lines = [["cause", why], ...fixes, ...factsOf(failure), ["repeat", report.repeat(name)]].map(([label, text]) =>
    `${label}: ${text}\n`
  );
  const log = failure.log && markup`<system-err>${failure.log}</system-err>`;
  return markup`<failure type="${failure.rule}" message="${why}: ${message}">${lines}</failure>${log}`;
}
