/** What the diagnosis is given of a failure. */
import type { Image } from "../../core/base/image.ts";
import type { Case } from "../case.ts";
import type { Failed, Failure } from "../run/result.ts";
import type { WireRecord } from "../targets/target.ts";

/** A case that failed. */
export interface Observed extends Case {
  readonly failure: Omit<Failure, "pictures">;
  /** They end with the one that was answered wrongly. */
  records(): readonly WireRecord[];
  /** Gives the target's picture, if that was what was wrong. */
  readonly picture?: () => Promise<Image>;
}

/** The records that lead to a failure. Earlier frames lose their images, which decide nothing later. */
export function recordsUpToFailure({ records, failure }: Failed): WireRecord[] {
  return records.slice(0, failure.record + 1).map((record, at) =>
    record.type === "frame" && at < failure.record ? { ...record, color: null, depth: null, result: null } : record
  );
}

/** At most `count` of the values, evenly spread. */
export function spread<Value>(values: readonly Value[], count: number): Value[] {
  const step = Math.max(1, values.length / count);
  return Array.from({ length: Math.min(count, values.length) }, (_, at) => values[Math.floor((at + 0.5) * step)]);
}
