/** What the investigating commands share in printing. */
import type { Format } from "../flags.ts";
import { isStandardOutput } from "../io/output.ts";
import { notice, print, printable, printJson } from "../io/terminal.ts";

/** Of a value that is shown as JSON. */
export const LONGEST_QUOTED = 200;

/** Prints lines that may quote a file. */
export function printLines(lines: Iterable<string>): void {
  for (const line of lines) print(printable(line));
}

/** Rows as indented lines under their headings. A column of numbers is aligned to the right. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = headings.map((_, at) => cells.reduce((most, row) => Math.max(most, row[at].length), 0));
  const pad = (cell: string, at: number) =>
    typeof rows[0]?.[at] === "number" ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return cells.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

/** Says what was written to `out`: as a notice, if the file itself has taken standard output. */
export function printWritten({ out, format }: { out: string; format: Format }, text: string, json: object): void {
  if (isStandardOutput(out)) notice(text);
  else if (format === "json") printJson({ ...json, path: out });
  else printLines([text]);
}
