import type { Finding } from "../../core/base/finding.ts";
import type { Image } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Case } from "../case.ts";
import type { Reply, WireRecord } from "../targets/target.ts";

export type Status = "passed" | "failed" | "skipped";

/** The first answer of a case that the rules do not allow. Its texts may quote the target, unescaped. */
export interface Failure {
  /** The index of the record at fault in the result's `records`. */
  readonly record: number;
  /** Where in the answer: a pixel, or a field such as `result.normal`. */
  readonly place: string;
  readonly actual: string;
  readonly allowed: string;
  readonly rule: RuleId;
  readonly notes: readonly string[];
  readonly pictures?: Pictures;
  /** Set when the target gave no answer: it died or broke the protocol, or it fell silent. */
  readonly noAnswer?: "crash" | "timeout";
}

/** A wrong frame. `expected` is one picture among those that the rules allow. */
export interface Pictures {
  readonly actual: Image;
  readonly expected: Image;
  readonly difference: Image;
  /** The pixel that the failure describes. */
  readonly pixel: readonly [x: number, y: number];
}

interface Ran {
  readonly case: Case;
}

export interface Passed extends Ran {
  readonly status: "passed";
}

export interface Skipped extends Ran {
  readonly status: "skipped";
  readonly reason: string;
  /** The target answered `unsupported` where the rules have an answer. Otherwise the case does not apply. */
  readonly byTarget?: boolean;
}

export interface Failed extends Ran {
  readonly status: "failed";
  readonly failure: Failure;
  /** The case as a capture: its header first, its images encoded, and the `result`s that it states. */
  readonly records: readonly WireRecord[];
  readonly replies: readonly Reply[];
  /** The end of the target's standard error. */
  readonly log?: string;
}

/** What came of running one case on a target. */
export type CaseResult = Passed | Skipped | Failed;

/** The note on a capture that records an answer which the rules do not allow. */
export function recordedFault(what: "result" | "screenshot"): string {
  return `the capture's own ${what} breaks the rules, so no conforming target can match it; ` +
    "--ignore-results judges the target by the rules alone";
}

/** The failure of a case that cannot be run as it is written, through no fault of the target. */
export function faultOfCase({ rule, message, help }: Finding): Omit<Failure, "record"> {
  return { place: "the case itself", actual: message, allowed: "", rule, notes: help ? [help] : [] };
}
