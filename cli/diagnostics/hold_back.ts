/** Keeps a report short: which errors only repeat what was said, and when a log's whole spelling is what is wrong. */
import { type Finding, isError, type Position } from "../../core/base/finding.ts";
import type { Entry } from "../../core/format/read/entry.ts";

/** So many records in a row, from the first, must fail for their spelling. */
const FIRST_RECORDS = 3;
/** Nobody reads more diagnostics of one rule than this. */
const MOST_OF_A_RULE = 200;
const MAX_REMEMBERED = 1000;

export class HoldBack {
  /** How many errors were held back, for each reason. */
  readonly counts = { followOns: 0, repeats: 0, surplus: 0 };
  readonly #shown = new Map<string, number>();
  readonly #causes = new WeakSet<Position>();
  readonly #messages = new Set<string>();
  #misspelled = 0;
  #isJudged = false;
  #needsProfile = false;

  /** A log that is being followed is read as it comes, so there is no limit on what is shown of it. */
  constructor(readonly isFollowed = false) {}

  /** Sees a record's findings. True once, at the record that shows the log to be in a dialect. */
  showsDialect({ type }: Entry, findings: readonly Finding[]): boolean {
    if (this.#isJudged || type === "header") return false;
    const errors = findings.filter(isError);
    const isMisspelled = errors.some(isAboutSpelling) ||
      (errors.length > 0 && errors.every((each) => each.followsFrom));
    this.#needsProfile = isMisspelled && ++this.#misspelled === FIRST_RECORDS;
    this.#isJudged = this.#needsProfile || !isMisspelled;
    return this.#needsProfile;
  }

  /** Whether a log ended before that was known, with every record misspelled. */
  get endsInDialect(): boolean {
    return !this.#isJudged && this.#misspelled > 0;
  }

  /** Whether to leave a finding out. Of those that follow from one refusal, the first is shown. */
  holds(finding: Finding): boolean {
    const { followsFrom, message } = finding;
    if (followsFrom) {
      if (this.#causes.has(followsFrom)) return ++this.counts.followOns > 0;
      this.#causes.add(followsFrom);
    } else if (isAboutSpelling(finding) && (this.#needsProfile || !this.#isJudged)) {
      if (this.#needsProfile && this.#messages.has(message)) return ++this.counts.repeats > 0;
      if (this.#messages.size < MAX_REMEMBERED) this.#messages.add(message);
    }
    const shown = this.#shown.get(finding.rule) ?? 0;
    if (shown >= MOST_OF_A_RULE && !this.isFollowed) return ++this.counts.surplus > 0;
    this.#shown.set(finding.rule, shown + 1);
    return false;
  }
}

/** A name that is not ours, or a value of another type. A number out of range is no matter of spelling. */
function isAboutSpelling({ rule, message }: Finding): boolean {
  return (rule === "malformed" || rule === "unknown-key") &&
    /^unknown key .*`$| has no `|is not a known|, and this is (an object|a list|")/.test(message);
}
