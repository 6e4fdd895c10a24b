/** A run on the terminal, or as JSON Lines. */
import { quoteWord } from "../../conformance/shell.ts";
import {
  byRule,
  comparedIn,
  describeTally,
  factsOf,
  type Report,
  type ReportEntry,
  tallyOf,
  UNEXPECTED_SKIP_HELP,
  unexpectedPass,
  whoseRule,
} from "../../conformance/report/report.ts";
import { verdictOf } from "../../conformance/report/verdict.ts";
import { suiteOf } from "../../conformance/select/query.ts";
import { describeCompared } from "../../core/state/recorded/tally.ts";
import { flush, print, printable, printJson, writeAll } from "../io/terminal.ts";
import { TIMEOUT_FLAG } from "../target.ts";
import type { ConformOptions } from "./options.ts";
import type { Planned } from "./plan.ts";

const LOG_LINES_SHOWN = 6;
const SKIP_REASONS_SHOWN = 5;
const PROGRESS_EVERY_MS = 100;

export function printList(cases: readonly Planned[], { format }: ConformOptions): void {
  for (const { name, rules } of cases) {
    if (format === "json") printJson({ type: "case", name, rules });
    else print(printable(`${name}  [${rules.join(", ")}]`));
  }
}

/** The command line that runs one case again, quoted for this system's shell. */
export function repeatCommand(name: string, { target, profile, timeout, ignoreResults }: ConformOptions): string {
  const words = ["overlay", "conform", name, "--target", target];
  if (profile) words.push("--profile", profile);
  if (timeout !== TIMEOUT_FLAG.default) words.push("--timeout", `${timeout}`);
  if (ignoreResults) words.push("--ignore-results");
  return words.map((word) => /^[\w./:+-]+$/.test(word) ? word : quoteWord(word)).join(" ");
}

/** A count of the cases done, on standard error when that is a terminal. */
export class Progress {
  #shownAt = -Infinity;

  constructor(readonly total: number) {}

  show(done: number): void {
    if (performance.now() - this.#shownAt < PROGRESS_EVERY_MS || !Deno.stderr.isTerminal()) return;
    this.#shownAt = performance.now();
    writeAll(Deno.stderr, `\r${done} of ${this.total} cases`);
  }

  clear(): void {
    if (this.#shownAt > -Infinity) writeAll(Deno.stderr, "\r\x1b[K");
    this.#shownAt = -Infinity;
  }
}

/** JSON has a line for every case, and text only for those that need attention. Skips are summed up instead. */
export function isPrinted({ standing }: ReportEntry, { format }: ConformOptions): boolean {
  return format === "json" || standing === "failed" || standing === "unexpected pass";
}

export function printCase(entry: ReportEntry, options: ConformOptions): void {
  const { name, status, standing, expected, reason, failure } = entry;
  if (options.format === "json") {
    const { rule, record, place, actual, allowed, notes, noAnswer, capture, log } = failure ?? {};
    const detail = failure &&
      { rule, record, place, actual, allowed, notes, no_answer: noAnswer, capture, stderr: log || undefined };
    const against = standing === status ? {} : { expected: expected === "flaky" ? "fail" : expected };
    printJson({ type: "case", name, status, ...against, reason, compared: comparedIn([entry]), ...detail });
  } else if (!failure) print(printable(`UNEXPECTED PASS ${name}: ${unexpectedPass(entry)}`));
  else {
    const log = failure.log?.split(/\r?\n/).filter(Boolean).slice(-LOG_LINES_SHOWN) ?? [];
    const lines = [
      ...factsOf(failure),
      ...expected === "pass"
        ? []
        : [["note", `the expectations file says "${expected}", and this is "${entry.actual}"`]],
      ["repeat", repeatCommand(name, options)],
      ...log.map((line) => ["stderr", line]),
    ];
    print(printable(`FAILED ${name}`));
    for (const [label, text] of lines) print(printable(`  ${label.padEnd(8)} ${text}`));
    print("");
  }
  flush();
}

export function printSummary(report: Report, { format, expectations }: ConformOptions): void {
  const { entries } = report;
  const tally = tallyOf(entries);
  const unexpectedSkips = tally["unexpected skip"];
  if (format === "json") {
    const [known, fixed] = [tally["expected failure"], tally["unexpected pass"]];
    const against = expectations ? { expected_failures: known, unexpected_passes: fixed } : {};
    const counts = {
      passed: tally.passed + fixed,
      failed: tally.failed + known,
      skipped: tally.skipped + unexpectedSkips,
    };
    const { outcome, errors } = verdictOf(report);
    const findings = { unexpected_skips: unexpectedSkips || undefined, errors: errors.length > 0 ? errors : undefined };
    return printJson({
      type: "summary",
      verdict: outcome,
      ...counts,
      ...against,
      compared: comparedIn(entries),
      ...findings,
    });
  }
  const suites = [...Map.groupBy(entries, ({ name }) => suiteOf(name))];
  printTable(suites.map(([suite, own]) => [suite, describeTally(tallyOf(own))]));
  printTable(
    byRule(entries, "failed").map(([rule, own]) => [rule, `${own.length} failed (${whoseRule(rule)})`]),
    "Failures by rule:",
  );
  printTable(commonestReasons(entries, "skipped"), "Commonest reasons for skipping:");
  printTable(commonestReasons(entries, "unexpected skip"), "Skipped by the target, unexpectedly:");
  if (unexpectedSkips > 0) print(`${UNEXPECTED_SKIP_HELP}\n`);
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
