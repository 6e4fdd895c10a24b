import type { Finding } from "../../core/base/finding.ts";
import type { Image } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { ComparedCounts } from "../../core/state/recorded/tally.ts";
import type { Case } from "../case.ts";
import type { Reply, WireRecord } from "../targets/target.ts";

/** How a case ended. */
export type Status = "passed" | "failed" | "skipped";

/** The first answer of a case that the rules do not allow. Its texts may quote the target, unescaped. */
export interface Failure {
  /** The index of the wrong record in the result's `records`. */
  readonly record: number;
  /** Where in the answer: a pixel, or a field such as `result.normal`. */
  readonly place: string;
  /** What the target answered. */
  readonly actual: string;
  /** What the rules allow. */
  readonly allowed: string;
  /** The rule that it breaks. */
  readonly rule: RuleId;
  /** Further lines of explanation. */
  readonly notes: readonly string[];
  /** Present for a wrong frame. */
  readonly pictures?: Pictures;
  /** The oracle allows the picture, and a probe does not. */
  readonly missesProbe?: boolean;
  /** Set when the target gave no answer: it died or broke the protocol, or it fell silent. */
  readonly noAnswer?: "crash" | "timeout";
}

/** What is wrong with a picture, before it is known which record and rule that is about. */
export type WrongFrame = Omit<Failure, "record" | "rule">;

/** A wrong frame. `expected` is one picture among those that the rules allow. */
export interface Pictures {
  /** What the target drew. */
  readonly actual: Image;
  /** A right picture. */
  readonly expected: Image;
  /** The wrong pixels, marked. */
  readonly difference: Image;
  /** The pixel that the failure describes. */
  readonly pixel: readonly [x: number, y: number];
}

/** What every result has. */
export interface Ran {
  /** For a capture, how far its recorded results were compared, up to where the case ended. */
  readonly compared?: ComparedCounts;
  /** The case that was run. */
  readonly case: Case;
}

/** A case whose every answer the rules allow. */
export interface Passed extends Ran {
  /** How it ended. */
  readonly status: "passed";
}

/** A case that was not judged. */
export interface Skipped extends Ran {
  /** How it ended. */
  readonly status: "skipped";
  /** Why it was skipped. */
  readonly reason: string;
  /** The target answered `unsupported` where the rules have an answer. Otherwise the case does not apply. */
  readonly byTarget?: boolean;
}

/** A case with a wrong answer, or none. */
export interface Failed extends Ran {
  /** How it ended. */
  readonly status: "failed";
  /** The first thing that was wrong. */
  readonly failure: Failure;
  /** The case as a capture: its header first, its images encoded, and the `result`s that it states. */
  readonly records: readonly WireRecord[];
  /** What the target answered. */
  readonly replies: readonly Reply[];
  /** The end of the target's standard error. */
  readonly log?: string;
}

/** What came of running one case on a target. */
export type CaseResult = Passed | Skipped | Failed;

/** The note on a capture that records an answer which the rules do not allow. */
export function recordedError(what: "result" | "screenshot"): string {
  return `the capture's own ${what} breaks the rules, so no conforming target can match it; ` +
    "--ignore-results judges the target by the rules alone";
}

/** The failure of a case that cannot be run as it is written, through no fault of the target. */
export function errorOfCase({ rule, message, help }: Finding): Omit<Failure, "record"> {
  return { place: "the case itself", actual: message, allowed: "", rule, notes: help ? [help] : [] };
}
