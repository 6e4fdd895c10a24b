import { type Finding, NO_FINDINGS } from "../base/finding.ts";
import type { Hit, Verdict } from "../format/types.ts";
import type { EditingAnswer } from "../format/records/editing.ts";

/** What a record asks for, in the form of its `result`. A frame's answer, its picture, comes from a renderer. */
export type Answer = Verdict | Hit | null | EditingAnswer;

/** How much of a recorded result could be checked. A divergence counts as `full`: it needs no more to be wrong. */
export type Compared = "full" | "part" | "none";

/** What came of applying one record. */
export interface Outcome {
  /** Our answer, whatever the record's `result` says. Absent for a record that asks nothing, or was refused. */
  readonly answer?: Answer;
  /** False when the record was refused, by us or by the engine, and left the state as it was. */
  readonly applied: boolean;
  /** The errors and warnings. */
  readonly findings: readonly Finding[];
  /** How far the recorded result was compared with our answer. Absent when there is none, and for a frame. */
  readonly compared?: Compared;
  /** Why the recorded result could not be compared in full. This is no finding, and never comes with a divergence. */
  readonly notComparable?: string;
}

export const APPLIED: Outcome = { applied: true, findings: NO_FINDINGS };

export function refused(...findings: Finding[]): Outcome {
  return { applied: false, findings };
}

/** The outcome, with some findings ahead of its own. */
export function withFindings(findings: readonly Finding[], outcome: Outcome): Outcome {
  return findings.length === 0 ? outcome : { ...outcome, findings: [...findings, ...outcome.findings] };
}
