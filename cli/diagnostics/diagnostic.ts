/** Findings with their places in a file, and what a format of `validate` must do with them. */
import { counted } from "../../core/base/words.ts";
import { type Finding, isError, MAX_FINDINGS_PER_RECORD, NO_POSITION, type Note } from "../../core/base/finding.ts";
import { describeCompared } from "../../core/state/recorded/tally.ts";
import type { Validator } from "../../core/tools/lint/validator.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { locate, type Location } from "../../core/format/read/locate.ts";
import type { HoldBack } from "./hold_back.ts";

export interface Diagnostic {
  readonly finding: Finding;
  readonly location: Location;
}

/** What one file came to. */
export interface Totals {
  readonly validator: Validator;
  readonly errors: number;
  readonly warnings: number;
  /** A logger's lines about other things. */
  readonly otherLines: number;
  /** The errors that were counted and not printed. */
  readonly heldBack: HoldBack["counts"];
}

/** Prints one file's results in one format. */
export interface Reporter {
  /** It is read by a program, which gets every diagnostic. */
  readonly wantsAll?: boolean;
  /** Sees every entry, ahead of any diagnostics on it. */
  pass?(entry: Entry): void;
  diagnostic(diagnostic: Diagnostic, entry: Entry): void;
  summary(totals: Totals): void;
}

/** The findings of a record that count. Of too many, warnings are left out first, and then those of later ops. */
export function withinLimit(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length <= MAX_FINDINGS_PER_RECORD) return findings;
  const itemOf = ({ path }: Finding) => path.find((step) => typeof step === "number") ?? -1;
  return findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a)) || itemOf(a) - itemOf(b)).slice(
    0,
    MAX_FINDINGS_PER_RECORD,
  );
}

/** A record's findings with their places, in file order. */
export function diagnosticsOf(entry: Entry, findings: readonly Finding[]): Diagnostic[] {
  return findings.map((finding) => ({ finding, location: locate(entry, finding.path) }))
    .sort((a, b) => a.location.start - b.location.start);
}

/** A note for where its source cannot be shown. */
export function noteText({ message, place }: Note): string {
  if (!place) return message;
  const where = place.record === NO_POSITION ? "before the log starts" : `on line ${place.record.line}`;
  return / here$/.test(message) ? message.replace(/here$/, where) : `${message} (${where})`;
}

/** A finding's message, notes and fix, for formats that have one field for them all. */
export function fullMessage({ message, notes = [], help }: Finding, separator: string): string {
  return [message, ...notes.map(noteText), ...help ? [`help: ${help}`] : []].join(separator);
}

export function totalsText({ validator, errors, warnings, otherLines, heldBack }: Totals): string {
  const { ok, invalid, budget_exceeded } = validator.verdicts;
  const batches = counted(ok + invalid + budget_exceeded, "batch", "batches");
  const compared = describeCompared(validator.recorded.counts);
  const held = [
    ...heldBack.followOns > 0 ? [`${counted(heldBack.followOns, "error")} that only followed from a refusal`] : [],
    ...heldBack.repeats > 0 ? [`${counted(heldBack.repeats, "repeat")} of a spelling error`] : [],
    ...heldBack.surplus > 0 ? [`${heldBack.surplus} more of the same rules, which --format json lists`] : [],
  ];
  return `${batches}: ${ok} ok, ${invalid} invalid, ${budget_exceeded} over budget; ` +
    `${counted(errors, "error")}, ${counted(warnings, "warning")}` +
    (compared ? `; ${compared}` : "") +
    (otherLines > 0 ? `; ${counted(otherLines, "other line")} of the logger's passed over` : "") +
    (held.length > 0 ? `; not shown: ${held.join(", and ")}` : "");
}
