import { type Finding, isError } from "../base/finding.ts";
import type { CheckedBatch } from "../format/records/batch.ts";
import type { Verdict } from "../format/types.ts";
import type { Outcome } from "../state/outcome.ts";
import type { Entry } from "../format/read/entry.ts";
import { locate } from "../format/read/locate.ts";

/** One entry of a file, just after a client took it. */
export interface Step {
  /** What the reader gave. */
  readonly entry: Entry;
  /** What the client made of it. */
  readonly outcome: Outcome;
  /** A frame's number, from 0. A refused frame has one too. */
  readonly frame?: number;
}

/** Why a batch was not applied. */
export interface Refusal {
  /** The line of the wrong value, or of the engine's answer. */
  readonly line: number;
  /** `engine`: the rules accept the batch, and only its recorded result refuses it. */
  readonly by: "rules" | "engine";
  /** The answer that the batch got. */
  readonly verdict: Verdict;
  /** The rule that it broke. */
  readonly rule: Finding["rule"];
  /** What was wrong. */
  readonly message: string;
}

/** Explains the step of a batch that was not applied, or could not be read. */
export function refusalOf({ entry, outcome: { answer, findings } }: Step): Refusal {
  const errors = findings.filter(isError);
  const { rule, path, message } = errors.find((error) => error.rule !== "divergence") ?? errors[0];
  const { line } = locate(entry, path);
  if (answer !== "ok") return { line, by: "rules", verdict: answer as Verdict ?? "invalid", rule, message };
  const verdict = (entry.record as CheckedBatch).result!;
  return { line, by: "engine", verdict, rule, message: `the engine answered ${verdict}, though the rules accept it` };
}

export function describeRefusal({ by, verdict, rule, message }: Refusal): string {
  return by === "engine" ? message : `${verdict} by rule ${rule}: ${message}`;
}
