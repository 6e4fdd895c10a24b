/** Diagnostics for people: the source line, a caret, the earlier place that explains it, and the fix. */
import { counted } from "../../core/base/words.ts";
import type { Peak } from "../../core/tools/lint/validator.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { locate, type Location, type Source } from "../../core/format/read/locate.ts";
import { isPlatformOwner } from "../../core/state/scene/order.ts";
import { RESOURCES } from "../../core/state/scene/usage.ts";
import { STANDARD_STREAM } from "../io/input.ts";
import { print, printable } from "../io/terminal.ts";
import { type Diagnostic, noteText, type Reporter, type Totals, totalsText } from "./diagnostic.ts";
import { excerptOf } from "./excerpt.ts";
import { RecentSources } from "./recent_sources.ts";

const STYLES = { error: "1;31", warning: "1;33", note: "1;32", frame: "1;34", strong: "1" };
const MAX_OWNERS_LISTED = 20;

type Tone = keyof typeof STYLES;

export class TextReporter implements Reporter {
  readonly #file: string;
  readonly #sources = new RecentSources();
  readonly #colored = !Deno.noColor && Deno.stdout.isTerminal();

  constructor(file: string) {
    this.#file = file === STANDARD_STREAM ? "<stdin>" : printable(file);
  }

  pass(entry: Entry): void {
    this.#sources.add(entry);
  }

  diagnostic({ finding, location }: Diagnostic, entry: Entry): void {
    const { severity, rule, message, help, notes = [] } = finding;
    const margin = " ".repeat(String(location.line).length);
    const lines = [this.#paint(severity, `${severity}[${rule}]`) + this.#paint("strong", `: ${printable(message)}`)];
    const footer = (label: string, text: string) =>
      `${margin} ${this.#paint("frame", "=")} ${this.#paint("strong", label)}: ${printable(text)}`;
    lines.push(...this.#snippet(entry, location, margin, severity));
    for (const note of notes) {
      const { place } = note;
      const source = place && (place.record === entry.position ? entry : this.#sources.find(place.record));
      if (!place || !source) lines.push(footer("note", noteText(note)));
      else {
        lines.push(`${this.#paint("note", "note")}: ${printable(note.message)}`);
        lines.push(...this.#snippet(source, locate(source, ["ops", place.op]), margin, "note"));
      }
    }
    if (help) lines.push(footer("help", help));
    print(`${lines.join("\n")}\n`);
  }

  summary(totals: Totals): void {
    const tone = totals.errors > 0 ? "error" : totals.warnings > 0 ? "warning" : "note";
    print(`${this.#paint(tone, this.#file)}: ${totalsText(totals)}`);
    const owners = [...totals.validator.peaks()].sort(([, a], [, b]) => b.nodes.used - a.nodes.used);
    if (owners.length === 0) return;
    const rows = owners.slice(0, MAX_OWNERS_LISTED).map(([name, peaks]) => [
      printable(name),
      ...RESOURCES.map((resource) => peakText(peaks[resource], !isPlatformOwner(name))),
    ]);
    rows.unshift(["peak use", ...RESOURCES]);
    const widths = rows[0].map((_, column) => Math.min(40, Math.max(...rows.map((row) => row[column].length))));
    for (const row of rows) print(`  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd());
    const others = owners.length - MAX_OWNERS_LISTED;
    if (others > 0) print(`  and ${counted(others, "more owner")}, with no more nodes than these`);
  }

  #snippet({ text }: Source, location: Location, margin: string, tone: Tone): string[] {
    const heading = `${margin}${this.#paint("frame", "-->")} ${this.#file}:${location.line}:${location.column}`;
    if (text.length <= 1) return [heading];
    const { line, offset, width } = excerptOf(text, location.start);
    const gutter = (label: string) => this.#paint("frame", `${label.padStart(margin.length)} |`);
    const underline = this.#paint(tone, (tone === "note" ? "-" : "^").repeat(width));
    return [
      heading,
      gutter(""),
      `${gutter(String(location.line))} ${line}`,
      `${gutter("")} ${" ".repeat(offset)}${underline}`,
    ];
  }

  #paint(tone: Tone, text: string): string {
    return this.#colored ? `\x1b[${STYLES[tone]}m${text}\x1b[0m` : text;
  }
}

function peakText({ used, budget }: Peak, hasBudget: boolean): string {
  if (budget === undefined || !hasBudget) return String(used);
  return budget === 0 ? `${used} of 0` : `${used} of ${budget} (${Math.floor(100 * used / budget)}%)`;
}
