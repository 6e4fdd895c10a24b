/** The one judgement of a run. The exit status and every report follow it. */
import { isFinding } from "../select/expectations.ts";
import type { Report } from "./report.ts";

export interface Verdict {
  /** `broken`: the target stopped the run. */
  readonly outcome: "passed" | "failed" | "broken";
  /** What is wrong with the run as a whole, and so shows in no case. */
  readonly errors: readonly string[];
}

export function verdictOf({ entries, unmatched, stoppedBy, missingShards = [] }: Report): Verdict {
  const errors = unmatched.map((query) => `no case matches ${query}`);
  errors.push(...missingShards.map((shard) => `the results of shard ${shard} are missing`));
  if (stoppedBy !== undefined) return { outcome: "broken", errors: [...errors, `the run stopped early: ${stoppedBy}`] };
  if (entries.every(({ status }) => status === "skipped")) errors.push("no case ran");
  const hasFailed = errors.length > 0 || entries.some(({ standing }) => isFinding(standing));
  return { outcome: hasFailed ? "failed" : "passed", errors };
}
