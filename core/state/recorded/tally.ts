/** Counts how far the recorded results were compared, so that a summary never passes off the rest as checked. */
import { counted } from "../../base/words.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import type { Compared, Outcome } from "../outcome.ts";

/** How many recorded results were compared in full, in part and not at all. */
export type ComparedCounts = Record<Compared, number>;

const UNDRAWN = "a screenshot is compared only when `overlay replay` draws its frame";

/** What comes of checking a screenshot whose frame has a damaged image. */
export const UNREADABLE_SCREENSHOT = { compared: "none", notComparable: "the screenshot cannot be read" } as const;

/** The recorded results of one file. */
export class RecordedTally {
  /** A screenshot counts as `none` until it is given to {@linkcode addScreenshot}. */
  readonly counts: ComparedCounts = { full: 0, part: 0, none: 0 };
  readonly #reasons = new Map<string, number>();

  /**
   * Counts the result of a record that has been applied, if it has one.
   * @internal
   */
  add(record: CheckedRecord | undefined, { compared, notComparable }: Outcome): void {
    if (compared) this.#count(compared, notComparable, 1);
    else if (record?.type === "frame" && record.result != null) this.#count("none", UNDRAWN, 1);
  }

  /**
   * Takes what came of checking the screenshot of a frame that has been added.
   * @internal
   */
  addScreenshot({ compared, notComparable }: Pick<Outcome, "compared" | "notComparable">): void {
    if (!compared) return;
    this.#count("none", UNDRAWN, -1);
    this.#count(compared, notComparable, 1);
  }

  /** Why results were not compared in full, each reason with its count. */
  reasons(): [reason: string, count: number][] {
    return [...this.#reasons].filter(([, count]) => count > 0);
  }

  /** The counts and then each reason, as lines. None when nothing was recorded. */
  describe(): string[] {
    const counts = describeCompared(this.counts);
    return counts ? [counts, ...this.reasons().map(([reason, count]) => `  ${count} not in full: ${reason}`)] : [];
  }

  #count(compared: Compared, reason: string | undefined, by: number): void {
    this.counts[compared] += by;
    if (reason && compared !== "full") this.#reasons.set(reason, (this.#reasons.get(reason) ?? 0) + by);
  }
}

/** Such as `5 recorded results: 3 compared in full, 2 in part, 0 not at all`. Nothing when there are none. */
export function describeCompared(counts: ComparedCounts | undefined): string | undefined {
  const { full = 0, part = 0, none = 0 } = counts ?? {};
  const total = full + part + none;
  if (total === 0) return undefined;
  return `${counted(total, "recorded result")}: ${full} compared in full, ${part} in part, ${none} not at all`;
}
