/** What is kept of a run, for the terminal, JUnit and the HTML page. */
import { type RuleId, RULES } from "../../core/base/rules/mod.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { ComparedCounts } from "../../core/state/recorded/tally.ts";
import type { Diagnosis } from "../causes/diagnose.ts";
import type { WireRecord } from "../targets/target.ts";
import type { Changes } from "./changes.ts";
import type { Failure, Status } from "../run/result.ts";
import { type Expectation, type Standing, STANDINGS } from "../select/expectations.ts";

export const PICTURE_NAMES = ["actual", "expected", "difference"] as const;

export type PictureName = typeof PICTURE_NAMES[number];

/** A failure with its pictures as PNG, which is small enough to keep for a whole run. */
export interface ReportedFailure extends Omit<Failure, "pictures"> {
  /** The case up to the wrong record. There are none when it could not be read. */
  readonly records: readonly WireRecord[];
  readonly pictures?: Readonly<Record<PictureName, Uint8Array>>;
  readonly pixel?: readonly [x: number, y: number];
  readonly log?: string;
  /** The file that holds the case. */
  readonly capture: string;
}

/** One case of a run. Its texts may quote a target or a file, unescaped. */
export interface ReportEntry {
  readonly name: string;
  readonly status: Status;
  readonly standing: Standing;
  /** The word in an expectations file for what happened. */
  readonly actual: Expectation;
  readonly expected: Expectation;
  /** The time since the case before it ended. Cases overlap, so these add up to the run's time. */
  readonly seconds: number;
  /** It is a capture from an engine. */
  readonly recorded?: boolean;
  /** Why it was skipped. */
  readonly reason?: string;
  readonly failure?: ReportedFailure;
  /** For a capture, how far its recorded results were compared. */
  readonly compared?: ComparedCounts;
}

export interface Report extends Diagnosis {
  /** Describes the target. */
  readonly target: string;
  readonly profile?: HeaderRecord;
  readonly entries: readonly ReportEntry[];
  /** The queries that selected no case. */
  readonly unmatched: readonly string[];
  /** Why the run stopped early, if it did. */
  readonly stoppedBy?: string;
  readonly hasExpectations?: boolean;
  /** Such as "2/4". */
  readonly missingShards?: readonly string[];
  /** Present when there is a baseline. */
  readonly changes?: Changes;
  /** The command line that runs one case again. */
  repeat(name: string): string;
}

export type Tally = Record<Standing, number>;

export function tallyOf(entries: readonly ReportEntry[]): Tally {
  const tally = Object.fromEntries(STANDINGS.map((standing) => [standing, 0])) as Tally;
  for (const { standing } of entries) tally[standing]++;
  return tally;
}

/** How far the recorded results of these cases were compared. Nothing if they have none. */
export function comparedIn(entries: readonly ReportEntry[]): ComparedCounts | undefined {
  const sum = (key: keyof ComparedCounts) => entries.reduce((total, { compared }) => total + (compared?.[key] ?? 0), 0);
  const counts = { full: sum("full"), part: sum("part"), none: sum("none") };
  return counts.full + counts.part + counts.none > 0 ? counts : undefined;
}

/** Such as "12 passed, 1 failed, 0 skipped". */
export function describeTally(tally: Tally): string {
  const parts = [`${tally.passed} passed`, `${tally.failed} failed`, `${tally.skipped} skipped`];
  if (tally["expected failure"]) parts.push(`${tally["expected failure"]} failed as expected`);
  if (tally["unexpected pass"]) parts.push(`${tally["unexpected pass"]} passed unexpectedly`);
  if (tally["unexpected skip"]) parts.push(`${tally["unexpected skip"]} skipped unexpectedly`);
  return parts.join(", ");
}

/** The entries of one standing by the rule that they broke, the commonest first. */
export function byRule(entries: readonly ReportEntry[], standing: Standing): [RuleId, ReportEntry[]][] {
  const groups = Map.groupBy(entries.filter((entry) => entry.standing === standing), ({ failure }) => failure!.rule);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

export function whoseRule(rule: RuleId): string {
  // Captures and random cases cite this one, and what they found may be a breach of any rule.
  if (rule === "divergence") return "no one rule";
  return RULES[rule].whose === "engine" ? "the engine's rule" : "this project's choice";
}

export function describeRule(rule: RuleId): string {
  return `${rule} (${whoseRule(rule)}): ${RULES[rule].summary}`;
}

/** What a failure says, as labelled lines. */
export function factsOf(failure: ReportedFailure): [label: string, text: string][] {
  const type = failure.records.at(-1)?.type;
  const facts: [string, string][] = [
    ["at", `${type ? `record ${failure.record + 1} (${type}), ` : ""}${failure.place}`],
    ["actual", failure.actual],
    ["allowed", failure.allowed],
    ["rule", describeRule(failure.rule)],
    ...failure.notes.map((note): [string, string] => ["note", note]),
    ["capture", failure.capture],
  ];
  return facts.filter(([, text]) => text !== "");
}

/** Says why a pass is a finding. */
export function unexpectedPass({ expected }: ReportEntry): string {
  return `it passed, and the expectations file says "${expected}"`;
}

export const UNEXPECTED_SKIP_HELP =
  "If the engine really lacks these, say so: `unsupported` in the profile or the expectations, or --allow-unsupported.";
