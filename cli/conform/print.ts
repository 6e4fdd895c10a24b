/** A run on the terminal, or as JSON Lines. */
import {
  byRule,
  describeTally,
  factsOf,
  type Report,
  type ReportEntry,
  tallyOf,
  UNEXPECTED_PASS,
  whoseRule,
} from "../../conformance/report/report.ts";
import { suiteOf } from "../../conformance/select/query.ts";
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
  return words.map((word) => {
    if (/^[\w./:+-]+$/.test(word)) return word;
    return Deno.build.os === "windows" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
  }).join(" ");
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

/** JSON has a line for every case, and text only for those that need attention. */
export function isPrinted({ standing }: ReportEntry, { format }: ConformOptions): boolean {
  return format === "json" || standing === "failed" || standing === "unexpected pass";
}

export function printCase({ name, status, standing, reason, failure }: ReportEntry, options: ConformOptions): void {
  if (options.format === "json") {
    const { rule, record, place, actual, allowed, notes, capture, log } = failure ?? {};
    const detail = failure && { rule, record, place, actual, allowed, notes, capture, stderr: log || undefined };
    printJson({ type: "case", name, status, expected: standing === status ? undefined : "fail", reason, ...detail });
  } else if (!failure) print(printable(`UNEXPECTED PASS ${name}: ${UNEXPECTED_PASS}`));
  else {
    const log = failure.log?.split(/\r?\n/).filter(Boolean).slice(-LOG_LINES_SHOWN) ?? [];
    const lines = [
      ...factsOf(failure),
      ["repeat", repeatCommand(name, options)],
      ...log.map((line) => ["stderr", line]),
    ];
    print(printable(`FAILED ${name}`));
    for (const [label, text] of lines) print(printable(`  ${label.padEnd(8)} ${text}`));
    print("");
  }
  flush();
}

export function printSummary({ entries }: Report, { format, expectations }: ConformOptions): void {
  const tally = tallyOf(entries);
  if (format === "json") {
    const [known, fixed] = [tally["expected failure"], tally["unexpected pass"]];
    const against = expectations ? { expected_failures: known, unexpected_passes: fixed } : {};
    const counts = { passed: tally.passed + fixed, failed: tally.failed + known, skipped: tally.skipped };
    return printJson({ type: "summary", ...counts, ...against });
  }
  const suites = [...Map.groupBy(entries, ({ name }) => suiteOf(name))];
  printTable(suites.map(([suite, own]) => [suite, describeTally(tallyOf(own))]));
  printTable(
    byRule(entries, "failed").map(([rule, own]) => [rule, `${own.length} failed (${whoseRule(rule)})`]),
    "Failures by rule:",
  );
  const skipped = Map.groupBy(entries.filter(({ reason }) => reason !== undefined), ({ reason }) => reason ?? "");
  const reasons = [...skipped].sort(([, a], [, b]) => b.length - a.length).slice(0, SKIP_REASONS_SHOWN);
  printTable(reasons.map(([reason, own]) => [`${own.length}`, reason]), "Commonest reasons for skipping:");
  print(describeTally(tally));
}

function printTable(rows: readonly (readonly [string, string])[], title?: string): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(([label]) => label.length));
  if (title) print(title);
  for (const [label, text] of rows) print(printable(`${title ? "  " : ""}${label.padEnd(width)}  ${text}`));
  print("");
}
