import { pathName, type ValueDifference } from "../../base/plain_data.ts";
import type { PictureDifference } from "./pictures.ts";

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

/** The first place where two captures differ. */
export interface FirstDifference {
  /**
   * `record`: one that leaves the states and pictures equal, such as a raycast. `answer`: the engines' to one record.
   * `screenshot`: their pictures of a frame that the rules draw the same.
   */
  readonly kind: "state" | "record" | "answer" | "picture" | "screenshot" | "length";
  /** The frame at which, or before which, they differ. */
  readonly frame: number;
  /** The line in each file at which they first differ. */
  readonly lines: readonly [number, number];
  /** The earliest first. */
  readonly differences: readonly Disagreement[];
  /** That frame's pictures, if both have it and they differ. */
  readonly picture?: PictureDifference;
}

/** A difference, before it is known which frame it lies in. */
export type Difference = Omit<FirstDifference, "frame">;

/** A difference in one value of the records on two lines. */
export function differenceAt(
  kind: Difference["kind"],
  subject: string,
  { path, a, b }: ValueDifference,
  lines: readonly [number, number],
): Difference {
  const stances = { a: { line: lines[0], value: a }, b: { line: lines[1], value: b } };
  return { kind, lines, differences: [{ subject, field: pathName(path), ...stances }] };
}
