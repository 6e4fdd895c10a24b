/** The start of a failing run's text: each cause with one example, then the failures that none explains. */
import { dirname, join } from "node:path";
import { describeShare, factsOfCause } from "../../conformance/report/causes.ts";
import { factsOf, type Report, type ReportEntry } from "../../conformance/report/report.ts";
import { print, printable } from "../io/terminal.ts";

const CAUSES_SHOWN_IN_FULL = 10;
const UNEXPLAINED_SHOWN = 10;
const LOG_LINES_SHOWN = 6;

type Lines = readonly (readonly [label: string, text: string])[];

export function printFailures(report: Report, allFailures = false): void {
  const { causes, unexplained, entries } = report;
  const failed = new Map(entries.filter(({ standing }) => standing === "failed").map((entry) => [entry.name, entry]));
  const headline = (at: number): string =>
    `CAUSE ${at + 1}  ${causes[at].message}: ${describeShare(causes[at].cases, entries)}`;
  causes.forEach((cause, at) => {
    if (at >= CAUSES_SHOWN_IN_FULL) return printBlock(headline(at), [["rule", cause.rule], ["example", cause.example]]);
    const example = linesOf(failed.get(cause.example)!, report).filter(([label]) => label !== "rule");
    printBlock(headline(at), [...factsOfCause(cause), ["example", cause.example], ...example]);
  });
  if (unexplained.length > 0) print(`UNEXPLAINED  no cause was found for ${describeShare(unexplained, entries)}\n`);
  const shown = allFailures ? [...failed.keys()] : unexplained.slice(0, UNEXPLAINED_SHOWN);
  for (const name of shown) printBlock(`FAILED ${name}`, linesOf(failed.get(name)!, report));
  if (new Set([...shown, ...causes.map(({ example }) => example)]).size < failed.size) {
    print("To see every failure, add --all-failures or --html FILE.\n");
  }
}

function linesOf({ name, failure, actual, expected }: ReportEntry, report: Report): Lines {
  const { log, pictures, capture } = failure!;
  const logged = log?.split(/\r?\n/).filter(Boolean).slice(-LOG_LINES_SHOWN) ?? [];
  return [
    ...factsOf(failure!),
    ...pictures
      ? [["picture", `${join(dirname(capture), "actual.png")}, beside expected.png and difference.png`] as const]
      : [],
    ...expected === "pass"
      ? []
      : [["note", `the expectations file says "${expected}", and this is "${actual}"`] as const],
    ["repeat", report.repeat(name)],
    ...logged.map((line) => ["stderr", line] as const),
  ];
}

function printBlock(headline: string, lines: Lines): void {
  print(printable(headline));
  for (const [label, text] of lines) print(printable(`  ${label.padEnd(8)} ${text}`));
  print("");
}
