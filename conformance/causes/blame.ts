/**
 * Finds the rules that explain failures, with no list of mistakes. A rule explains the failures of the cases that are
 * aimed at it, and of the others that rest on it. It is likelier the more it explains, the better their signs fit it,
 * and the fewer of its cases pass. The likeliest takes its failures, and the search goes on with the rest.
 */
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Clue } from "./clues.ts";
import { REACH, type Reached } from "./reach.ts";
import type { Sign } from "./signs.ts";

/** How well a sign fits a rule. These weights were set by trial on the mutants: see `accuracy_testing.ts`. */
const FIT = { usual: 1, unusual: 0.3, plain: 0.85, anotherRules: 0.5 };
/** What a score is multiplied by. */
const FACTOR = { explainsAll: 1.5, neverAlone: 0.3, newSign: 0.7, otherSuspect: 0.5 };
/** A rule takes failures that look unlike its own only if this share of its cases fail. */
const BROAD = 0.8;

/** The signs that point to particular rules. */
const TELLING = new Set(Object.values(REACH).flatMap(({ signs }) => signs ?? []));

export interface Blame {
  readonly rule: RuleId;
  readonly failures: readonly Clue[];
}

type Failing = Clue & Reached;

/** Shares out the failures among rules, the likeliest first. */
export function blame(failures: readonly Failing[], passes: readonly Reached[]): Blame[] {
  const passing = countsOf(passes);
  const found: Blame[] = [];
  for (let left = failures; left.length > 0;) {
    const failing = countsOf(left);
    // One pass is added, so that a few cases count for less than many.
    const shareOf: Share = (how, rule) => {
      const [failed = 0, others = 0] = [failing[how].get(rule), passing[how].get(rule)];
      return failed / (failed + others + 1);
    };
    const rated = [...failing.aimed.keys()].map((rule) => rate(rule as RuleId, left, passes, shareOf));
    const { rule, taken } = rated.reduce((a, b) => b.score > a.score ? b : a);
    found.push({ rule, failures: [...taken] });
    left = left.filter((each) => !taken.has(each));
  }
  return found;
}

type Counted = Reached & Pick<Clue, "suspect">;
type Bond = "aimed" | "listed" | "reached";
/** The share that fail, of the cases that have this bond to a rule. */
type Share = (how: Bond, rule: RuleId) => number;

function countsOf(cases: readonly Counted[]): Record<Bond, Map<string, number>> {
  const count = (rulesOf: (each: Counted) => string[]): Map<string, number> =>
    new Map([...Map.groupBy(cases.flatMap(rulesOf), (rule) => rule)].map(([rule, { length }]) => [rule, length]));
  return {
    aimed: count(({ rules }) => [rules[0]]),
    // An answer that points to a rule tests that rule, whatever the case lists.
    listed: count(({ rules, suspect }) => [...new Set(rules).add(suspect ?? rules[0])]),
    reached: count(({ reachedBy }) => [...reachedBy]),
  };
}

function rate(
  rule: RuleId,
  left: readonly Failing[],
  passes: readonly Reached[],
  shareOf: Share,
): { rule: RuleId; taken: Set<Failing>; score: number } {
  const own = left.filter(({ rules }) => rules[0] === rule);
  const ownSigns = new Set(own.map(({ sign }) => sign));
  const [aimed, listed, reached] = [shareOf("aimed", rule), shareOf("listed", rule), shareOf("reached", rule)];
  const { signs: usual = [], under, uses } = REACH[rule] ?? {};
  const fitOf = (sign: Sign): number =>
    usual.includes(sign)
      ? FIT.usual
      : usual.length > 0
      ? FIT.unusual
      : TELLING.has(sign)
      ? FIT.anotherRules
      : FIT.plain;

  function weightOf({ rules, reachedBy, sign, suspect }: Failing): number {
    if (suspect === rule) return FIT.usual;
    if (rules.includes(rule)) return fitOf(sign);
    // Where a case and its answer point to one rule, no rule that it merely rests on is to blame.
    if (!reachedBy.has(rule) || suspect === rules[0]) return 0;
    const fit = fitOf(sign) * (ownSigns.has(sign) ? 1 : FACTOR.newSign) * (suspect ? FACTOR.otherSuspect : 1);
    const isBuiltOnIt = !uses || under?.includes(rules[0]);
    if (isBuiltOnIt || (ownSigns.has(sign) && usual.includes(sign))) {
      // A broken rule seldom fails its own cases far less often than those of a rule that rests on it.
      return fit * Math.min(1, 5 * aimed / shareOf("aimed", rules[0]));
    }
    if (!ownSigns.has(sign) && Math.max(aimed, reached) < BROAD) return 0;
    // Nothing but use ties the failure to the rule, so it counts as far as other such cases fail too.
    return fit * Math.min(1, Math.max(2 * reached, 0.6 * aimed));
  }

  const weights = left.map(weightOf);
  // The root is high because a real mistake often fails only a few of its rule's cases.
  let score = weights.reduce((sum, weight) => sum + weight) * (aimed * listed) ** (1 / 7);
  if (!weights.includes(0)) score *= FACTOR.explainsAll;
  score *= Math.max(FACTOR.neverAlone, chanceAlone(own, left, passes) ** FACTOR.neverAlone);
  // The failing case that rests on the fewest rules leaves the least doubt.
  score *= Math.sqrt(fewestRules(left) / fewestRules(own));
  return { rule, taken: new Set(left.filter((_, at) => weights[at] > 0)), score };
}

function fewestRules(cases: readonly Reached[]): number {
  return cases.reduce((fewest, { reachedBy }) => Math.min(fewest, reachedBy.size), Infinity);
}

/**
 * If a rule's own cases fail only where they also rest on another failing rule, the chance that a mistake in the rule
 * itself would pick just those. Otherwise 1.
 */
function chanceAlone(own: readonly Failing[], left: readonly Failing[], passes: readonly Reached[]): number {
  const [rule] = own[0].rules;
  const aimed = [...own, ...passes.filter(({ rules }) => rules[0] === rule)];
  const others = [...own[0].reachedBy].filter((other) =>
    own.every(({ reachedBy }) => reachedBy.has(other)) && left.some(({ rules }) => rules[0] === other)
  );
  const shares = others.map((other) => aimed.filter(({ reachedBy }) => reachedBy.has(other)).length / aimed.length);
  return Math.min(1, ...shares) ** own.length;
}
