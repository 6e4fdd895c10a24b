/** How a run differs from an earlier one. */
import type { Status } from "../run/result.ts";

/** Each kind of change, with the cases that have it. */
export type Changes = readonly (readonly [change: Change, cases: readonly string[]])[];

type Change = "newly failing" | "newly passing" | "newly skipped" | "no longer run";
type Ended = { readonly name: string; readonly status: Status };

/** A case that the earlier run lacks is a change unless it passes. A part of a run cannot say what is no longer run. */
export function changesSince(earlier: readonly Ended[], now: readonly Ended[], isWhole: boolean): Changes {
  const before = new Map(earlier.map(({ name, status }) => [name, status]));
  const changed = now.filter(({ name, status }) => status !== (before.get(name) ?? "passed"));
  const newly = (wanted: Status) => changed.filter(({ status }) => status === wanted).map(({ name }) => name);
  const names = new Set(now.map(({ name }) => name));
  return [
    ["newly failing", newly("failed")],
    ["newly passing", newly("passed")],
    ["newly skipped", newly("skipped")],
    ["no longer run", isWhole ? [...before.keys()].filter((name) => !names.has(name)) : []],
  ];
}

/** Such as "Since the baseline: 2 newly failing, 0 newly passing, 0 newly skipped, 0 no longer run". */
export function describeChanges(changes: Changes): string {
  return `Since the baseline: ${changes.map(([change, { length }]) => `${length} ${change}`).join(", ")}`;
}
