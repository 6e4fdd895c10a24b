/** How a run differs from an earlier one. */
import type { Status } from "../run/result.ts";

/** Each kind of change, with the cases that have it. */
export type Changes = readonly (readonly [change: Change, cases: readonly string[]])[];

const CHANGES = {
  failed: "newly failing",
  passed: "newly passing",
  skipped: "newly skipped",
  absent: "no longer run",
} as const;

type Change = typeof CHANGES[keyof typeof CHANGES];
type Ended = { readonly name: string; readonly status: Status };

/** A case that the earlier run lacks is a change unless it passes. A part of a run cannot say what is no longer run. */
export function changesSince(earlier: readonly Ended[], now: readonly Ended[], isWhole: boolean): Changes {
  const before = new Map(earlier.map(({ name, status }) => [name, status]));
  const names = new Set(now.map(({ name }) => name));
  const changed = [
    ...now.filter(({ name, status }) => status !== (before.get(name) ?? "passed")),
    ...earlier.filter(({ name }) => isWhole && !names.has(name)).map(({ name }) => ({ name, status: "absent" })),
  ];
  return Object.entries(CHANGES).map((
    [kind, change],
  ) => [change, changed.filter(({ status }) => status === kind).map(({ name }) => name)]);
}

/** Such as "Since the baseline: 2 newly failing, 0 newly passing, 0 newly skipped, 0 no longer run". */
export function describeChanges(changes: Changes): string {
  return `Since the baseline: ${changes.map(([change, { length }]) => `${length} ${change}`).join(", ")}`;
}
