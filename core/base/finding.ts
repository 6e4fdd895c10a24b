import type { RuleId } from "./rules/mod.ts";

/** Keys and indices that lead to a value within a record, in the record's canonical spelling. */
export type Path = readonly (string | number)[];

/** Where a record starts in its file, both from 1. */
export interface Position {
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
}

/** One op of the batch that starts at `record`. */
export interface Place {
  /** Where its batch starts. */
  readonly record: Position;
  /** Its index in the batch, from 0. */
  readonly op: number;
}

/** Context for a finding, such as the op that created an id. */
export interface Note {
  /** What it adds. */
  readonly message: string;
  /** The op that it is about. */
  readonly place?: Place;
}

/** Something wrong, or probably wrong, with one value of a record. Its texts may quote the file, unescaped. */
export interface Finding {
  /** A warning never refuses a record. */
  readonly severity: "error" | "warning";
  /** The id of the rule, a key of `RULES`. */
  readonly rule: RuleId;
  /** The keys and indices that lead from the record to the value. `locate` gives its line. */
  readonly path: Path;
  /** What is wrong. */
  readonly message: string;
  /** How to fix it. */
  readonly help?: string;
  /** Other places that bear on it. */
  readonly notes?: readonly Note[];
  /** The earlier batch, without whose refusal this error would not be. */
  readonly followsFrom?: Position;
}

/** The position of a record that came from a program, not from a file. */
export const NO_POSITION: Position = { line: 0, column: 0 };
export const NO_FINDINGS: readonly Finding[] = Object.freeze([]);
export const MAX_FINDINGS_PER_RECORD = 100;

/** Orders positions as they come in a file. */
export function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

export function isAtOrBefore(a: Position, b: Position): boolean {
  return comparePositions(a, b) <= 0;
}

export function errorAt(path: Path, rule: RuleId, message: string, help?: string): Finding {
  return { severity: "error", rule, path, message, help };
}

export function warningAt(path: Path, rule: RuleId, message: string, help?: string): Finding {
  return { severity: "warning", rule, path, message, help };
}

/** Moves a finding about a part of a record to that part's place. */
export function within(path: Path, finding: Finding): Finding {
  return { ...finding, path: [...path, ...finding.path] };
}

/** What `check` finds in each entry of the list under `key`, up to a record's limit. */
export function findingsIn<Item>(
  key: string,
  items: readonly Item[] | null | undefined,
  check: (item: Item) => Finding | undefined,
): Finding[] {
  const findings: Finding[] = [];
  for (let index = 0; items && index < items.length && findings.length < MAX_FINDINGS_PER_RECORD; index++) {
    const finding = check(items[index]);
    if (finding) findings.push(within([key, index], finding));
  }
  return findings;
}

export function isError(finding: Finding): boolean {
  return finding.severity === "error";
}

/** Thrown where input is wrong and the call has no other way to say so. */
export class FindingError extends Error {
  /** For a check that needs no `instanceof`. */
  override readonly name = "FindingError";

  /** Its message is the finding's. */
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** Whether a finding is about a record's `result` or a key that we do not know, and so is no reason to refuse it. */
export function isOutsideRequest({ path, rule }: Finding): boolean {
  return path[0] === "result" || rule === "unknown-key";
}

/** The finding of a {@linkcode FindingError} that was caught. Any other error is thrown on. */
export function findingOf(error: unknown): Finding {
  if (error instanceof FindingError) return error.finding;
  throw error;
}
