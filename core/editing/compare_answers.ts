import { errorAt, type Path } from "../finding.ts";
import type { EditingAnswer } from "../format/editing.ts";
import type { Outcome } from "../outcome.ts";

const ABSOLUTE_MARGIN = 1e-4;
const RELATIVE_MARGIN = 1e-6;
/** A hit is never further. Without this cap, a position 30 million blocks out could be 30 blocks wrong. */
const LARGEST_SIZE = 4096;

const BLOCK_FIELDS = ["cursor_target", "pointer_target", "target"];

/** Adds to an outcome what comes of comparing its answer with the engine's. */
export function judged(outcome: Outcome, recorded: EditingAnswer, hasRecordedBlocks: boolean): Outcome {
  const fields = Object.entries(recorded);
  const guessed = hasRecordedBlocks ? [] : fields.filter(([key, value]) => value && BLOCK_FIELDS.includes(key));
  if (guessed.length > 0) {
    const rest = Object.fromEntries(fields.filter((field) => !guessed.includes(field)));
    const notComparable = "the engine's pointer was on a block, and no blocks were recorded";
    return judged({ ...outcome, notComparable }, rest, true);
  }
  const difference = firstDifference(recorded, outcome.answer);
  if (!difference) return outcome;
  const { path, actual, expected } = difference;
  const place = path.length > 0 ? ` for \`${path.join(".")}\`` : "";
  const message = `the engine answered ${quoted(actual)}${place}, and the rules give ${quoted(expected)}`;
  const at = ["result", ...actual === undefined ? path.slice(0, -1) : path];
  return { ...outcome, findings: [errorAt(at, "divergence", message), ...outcome.findings] };
}

function quoted(value: unknown): string {
  return JSON.stringify(value ?? undefined) ?? "nothing";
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
    const margin = ABSOLUTE_MARGIN + RELATIVE_MARGIN * Math.min(Math.abs(expected), LARGEST_SIZE);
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
