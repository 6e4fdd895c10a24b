/** Compares an engine's answer with ours: a hit, or what the pointer gives. */
import type { Path } from "../../base/finding.ts";

const ABSOLUTE_MARGIN = 1e-4;
const RELATIVE_MARGIN = 1e-6;
/** No hit is further, so a hit keeps its whole margin. Uncapped, a position 30 million out could be 30 blocks off. */
const LARGEST_SIZE = 4096;

/** How far a number of an answer may be from this one. */
export function marginOf(expected: number): number {
  return ABSOLUTE_MARGIN + RELATIVE_MARGIN * Math.min(Math.abs(expected), LARGEST_SIZE);
}

/** A value in which two answers disagree. */
export interface Difference {
  readonly path: Path;
  readonly actual: unknown;
  readonly expected: unknown;
  /** How far a number may be off. */
  readonly margin?: number;
}

/**
 * The first value in which an answer disagrees with the one expected. Numbers agree within a hit's margins, `null` is
 * the same as absent, a list of names is a set, and a rotation is the same as its negative.
 */
export function firstDifference(actual: unknown, expected: unknown, path: Path = []): Difference | undefined {
  if (typeof actual === "number" && typeof expected === "number") {
    const margin = marginOf(expected);
    return Math.abs(actual - expected) <= margin ? undefined : { path, actual, expected, margin };
  }
  if (Array.isArray(actual) && Array.isArray(expected)) {
    if (typeof (actual[0] ?? expected[0]) === "string") {
      const same = actual.every((name) => expected.includes(name)) && expected.every((name) => actual.includes(name));
      return same ? undefined : { path, actual, expected };
    }
    if (path.at(-1) === "rotation" && !firstDifference(actual.map((part) => -part), expected)) return undefined;
  }
  if (!isCompound(actual) || !isCompound(expected)) {
    const absent = path.at(-1) === "dropped" ? 0 : null;
    return (actual ?? absent) === (expected ?? absent) ? undefined : { path, actual, expected };
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const found = firstDifference(actual[key], expected[key], [...path, Array.isArray(expected) ? Number(key) : key]);
    if (found) return found;
  }
}

function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
