import { pathName, type ValueDifference } from "../../base/plain_data.ts";

/** What one file has where the two differ. */
export interface Stance {
  /** The line that made it so or, if none did, the line that the file had reached. */
  readonly line: number;
  /** The value there. */
  readonly value: unknown;
}

/** One thing that differs. */
export interface Disagreement {
  /** Such as `node acme:ruler/7`, `theme` or `blocks`. */
  readonly subject: string;
  /** The place within the subject, such as `transform.translation`. Empty for the whole of it. */
  readonly field: string;
  /** What the first file has. */
  readonly a: Stance;
  /** What the second file has. */
  readonly b: Stance;
}

/** A difference between the records that two sides stand at. */
export function disagreement(
  subject: string,
  { path, a, b }: ValueDifference,
  lines: readonly [number, number],
): Disagreement {
  return { subject, field: pathName(path), a: { line: lines[0], value: a }, b: { line: lines[1], value: b } };
}
