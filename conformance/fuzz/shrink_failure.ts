import { shrinkRecords } from "../../core/tools/shrink/shrink.ts";
import type { Failed } from "../run/result.ts";
import { runCase, type RunOptions } from "../run/run_cases.ts";
import type { Target } from "../targets/target.ts";

/** Each try on a target that hangs costs a whole timeout, so shrinking settles for what it has after this long. */
const PATIENCE_MS = 30_000;

/** The failure of the smallest part of a case that still fails, in the same way and on the same type of record. */
export async function shrinkFailure(
  failed: Failed,
  target: Target,
  options: RunOptions,
  patienceMs = PATIENCE_MS,
): Promise<Failed> {
  const deadline = performance.now() + patienceMs;
  let smallest = failed;
  await shrinkRecords(failed.records.slice(0, failed.failure.record + 1), async (records) => {
    if (performance.now() > deadline) return false;
    const result = await runCase({ ...failed.case, records: () => records }, target, options);
    if (result.status !== "failed" || symptomOf(result) !== symptomOf(failed)) return false;
    smallest = result;
    return true;
  });
  return smallest;
}

/** The first word of a place tells a pixel from a result and from the target's death. */
function symptomOf({ records, failure }: Failed): string {
  return `${records[failure.record].type} ${failure.place.split(/\W/, 1)[0]}`;
}
