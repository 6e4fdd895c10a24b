/** A run on the terminal, or as JSON Lines. */
import { breachesOf } from "../../conformance/profile/breaches.ts";
import { describeChanges } from "../../conformance/report/changes.ts";
import {
  comparedIn,
  describeTally,
  type Report,
  type ReportEntry,
  tallyOf,
  UNEXPECTED_SKIP_HELP,
  unexpectedPass,
} from "../../conformance/report/report.ts";
import { verdictOf } from "../../conformance/report/verdict.ts";
import { suiteOf, testOf } from "../../conformance/select/query.ts";
import { describeCompared } from "../../core/state/recorded/tally.ts";
import { flush, print, printable, printJson } from "../io/terminal.ts";
import { printFailures } from "./print_failures.ts";
import type { ConformOptions } from "./options.ts";
import { type Planned, rulesOf } from "./plan.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

const SKIP_REASONS_SHOWN = 5;

export async function printList(
  cases: readonly Planned[],
  { format }: ConformOptions,
  profile?: HeaderRecord,
): Promise<void> {
  for (const planned of cases) {
    const [name, rules] = [planned.name, await rulesOf(planned, profile)];
    if (format === "json") printJson({ type: "case", name, rules });
    else print(printable(`${name}  [${rules.join(", ")}]`));
  }
}

/** One case as a line of JSON. Text has no line for each. */
export function printCase(entry: ReportEntry): void {
  const { name, status, standing, expected, reason, failure } = entry;
  const { rule, record, place, actual, allowed, notes, noAnswer, capture, log } = failure ?? {};
  const detail = failure &&
    { rule, record, place, actual, allowed, notes, no_answer: noAnswer, capture, stderr: log || undefined };
  const against = standing === status ? {} : { expected: expected === "flaky" ? "fail" : expected };
  printJson({ type: "case", name, status, ...against, reason, compared: comparedIn([entry]), ...detail });
  flush();
}

export function printAsJson(report: Report): void {
  const { entries, causes, unexplained, changes = [] } = report;
  for (const cause of causes) printJson({ type: "cause", ...cause });
  if (unexplained.length > 0) printJson({ type: "unexplained", cases: unexplained });
  for (const breach of breachesOf(report.profile)) printJson({ type: "breach", ...breach });
  for (const [change, cases] of changes) printJson({ type: "change", change, cases });
  const tally = tallyOf(entries);
  const { "expected failure": known, "unexpected pass": fixed, "unexpected skip": unexpectedSkips } = tally;
  const { outcome, errors } = verdictOf(report);
  printJson({
    type: "summary",
    verdict: outcome,
    passed: tally.passed + fixed,
    failed: tally.failed + known,
    skipped: tally.skipped + unexpectedSkips,
    ...report.hasExpectations ? { expected_failures: known, unexpected_passes: fixed } : {},
    compared: comparedIn(entries),
    unexpected_skips: unexpectedSkips || undefined,
    errors: errors.length > 0 ? errors : undefined,
  });
}

export function printAsText(report: Report, allFailures?: boolean): void {
  const { entries, causes, changes } = report;
  const tally = tallyOf(entries);
  printFailures(report, allFailures);
  for (const entry of entries.filter(({ standing }) => standing === "unexpected pass")) {
    print(printable(`UNEXPECTED PASS ${entry.name}: ${unexpectedPass(entry)}`));
  }
  const suites = [...Map.groupBy(entries, ({ name }) => suiteOf(name))];
  printTable(suites.map(([suite, own]) => [suite, describeTally(tallyOf(own))]));
  printTable(causes.map(({ cases, message, rule }) => [`${cases.length}`, `${message} (${rule})`]), "Causes:");
  printTable(commonestReasons(entries, "skipped"), "Commonest reasons for skipping:");
  printTable(commonestReasons(entries, "unexpected skip"), "Skipped by the target, unexpectedly:");
  if (tally["unexpected skip"] > 0) print(`${UNEXPECTED_SKIP_HELP}\n`);
  for (const [change, cases] of changes ?? []) {
    const tests = [...Map.groupBy(cases, testOf)];
    printTable(tests.map(([test, own]) => [`${own.length}`, own.length === 1 ? own[0] : test]), `Cases ${change}:`);
  }
  for (const { message } of breachesOf(report.profile)) print(message);
  if (changes) print(describeChanges(changes));
  const compared = describeCompared(comparedIn(entries));
  if (compared) print(compared);
  print(describeTally(tally));
}

function commonestReasons(entries: readonly ReportEntry[], standing: ReportEntry["standing"]): [string, string][] {
  const groups = Map.groupBy(entries.filter((entry) => entry.standing === standing), ({ reason }) => reason ?? "");
  return [...groups].sort(([, a], [, b]) => b.length - a.length).slice(0, SKIP_REASONS_SHOWN)
    .map(([reason, own]) => [`${own.length}`, `${reason} (such as ${own[0].name})`]);
}

function printTable(rows: readonly (readonly [string, string])[], title?: string): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(([label]) => label.length));
  if (title) print(title);
  for (const [label, text] of rows) print(printable(`${title ? "  " : ""}${label.padEnd(width)}  ${text}`));
  print("");
}
