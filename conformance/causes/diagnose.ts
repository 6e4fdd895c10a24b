/** From a run's failures to the few causes that explain them: known mistakes first, then rules for what is left. */
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Case } from "../case.ts";
import { testOf } from "../select/query.ts";
import { type Blame, blame } from "./blame.ts";
import { type Clue, clueOf } from "./clues.ts";
import { judgeWith } from "./mistake.ts";
import type { Observed } from "./observed.ts";
import { reachedOf } from "./reach.ts";
import { findMistakes, mistakesIn } from "./reproduce.ts";
import type { Found, Trial } from "./search.ts";
import type { Sign } from "./signs.ts";
import { commonest, describePlace, describeSign } from "./wording.ts";

/** In a test with fewer cases than this, one failure is enough to blame a rule. */
const FEW_CASES = 12;
const NO_ANSWER: readonly Sign[] = ["crash", "timeout", "unreadable"];

/** One thing that is wrong with a target. */
export interface Cause {
  readonly rule: RuleId;
  /** What the target does, with a measure where there is one. */
  readonly message: string;
  /** The failures that it explains. A picture that shows two mistakes is under both. */
  readonly cases: readonly string[];
  /** The simplest of them. */
  readonly example: string;
  /** Why it is believed. */
  readonly evidence: string;
  /** The usual fix, for a known mistake. */
  readonly fix?: string;
}

export interface Diagnosis {
  /** The largest first. */
  readonly causes: readonly Cause[];
  /** The failures that no cause explains. */
  readonly unexplained: readonly string[];
}

export async function diagnose(failures: readonly Observed[], trial: Trial): Promise<Diagnosis> {
  const { codecs, passed } = trial;
  const found = await findMistakes(failures, trial);
  const reproduced = new Map<Observed, readonly Found[]>();
  const clues: Clue[] = [];
  for (const failure of failures.filter(({ records }) => records().length > 0)) {
    // Captures and random cases are aimed at no rule, so only a known mistake can explain them.
    const isAimed = failure.rules[0] !== "divergence";
    const judged = failure.picture && !failure.failure.missesProbe && (isAimed || found.length > 0)
      ? await judgeWith(failure, found, codecs)
      : undefined;
    if (judged?.verdict.wrong === 0) reproduced.set(failure, await mistakesIn(failure, found, codecs));
    else if (isAimed) clues.push(clueOf(failure, judged));
  }
  // A failure that is wholly reproduced shows nothing else wrong, so for the other rules it is as good as a pass.
  const causes = [
    ...found.flatMap((each) => causeOfMistake(each, reproduced)),
    ...await causesOfRules(clues, { ...trial, passed: [...passed, ...reproduced.keys()] }),
  ]
    .sort((a, b) => b.cases.length - a.cases.length);
  const explained = new Set(causes.flatMap(({ cases }) => cases));
  return { causes, unexplained: failures.map(nameOf).filter((name) => !explained.has(name)) };
}

const nameOf = ({ name }: Case): string => name;

function causeOfMistake(one: Found, reproduced: ReadonlyMap<Observed, readonly Found[]>): Cause[] {
  const own = [...reproduced].filter(([, mistakes]) => mistakes.includes(one));
  if (own.length === 0) return [];
  const { mistake: { rule, fix }, message } = one;
  const fewest = own.reduce((least, [, { length }]) => Math.min(least, length), Infinity);
  const alone = own.filter(([, { length }]) => length === fewest).map(([failure]) => failure);
  const shared = own.filter(([, { length }]) => length > 1).length;
  const evidence = "a renderer with this mistake draws what the target drew" +
    (shared > 0 ? `; ${shared} of the pictures also show another cause` : "");
  return [{
    rule,
    message,
    cases: own.map(([failure]) => nameOf(failure)),
    example: simplest(alone, rule),
    evidence,
    fix,
  }];
}

async function causesOfRules(clues: readonly Clue[], { passed, codecs, profile }: Trial): Promise<Cause[]> {
  if (clues.length === 0) return [];
  const passes = await Array.fromAsync(passed, (each) => reachedOf(each, codecs, profile));
  const failing = await Array.fromAsync(clues, async (clue) => ({ ...clue, ...await reachedOf(clue, codecs) }));
  // A target that gives no usable answer has one such problem, however many rules its cases are aimed at.
  const groups = Map.groupBy(failing, ({ sign }) => NO_ANSWER.includes(sign) ? sign : undefined);
  const blamed = [...groups].flatMap(([sign, failures]) =>
    sign
      ? [{ rule: blame(failures, passes)[0].rule, failures }]
      : blame(failures, passes).filter((each) => isPattern(each, passed))
  );
  return blamed.map(({ rule, failures }) => {
    const own = failures.filter((each) => each.rules[0] === rule);
    const aimed = own.length + passed.filter(({ rules }) => rules[0] === rule).length;
    const others = failures.length - own.length;
    return {
      rule,
      message: describeSign(failures) + describePlace(failures, passed),
      cases: failures.map(nameOf),
      example: simplest(commonest(own.length > 0 ? own : failures, ({ sign }) => sign)[1], rule),
      evidence: `it fails ${own.length} of the ${aimed} cases that are aimed at this rule` +
        (others > 0 ? `, and ${others} more that rest on it` : ""),
    };
  });
}

/** A wrong picture here and there, among many like cases that pass, says nothing of a rule. */
function isPattern({ rule, failures }: Blame, passed: readonly Case[]): boolean {
  return failures.some(({ picture, sign }) => !picture || sign === "probe") ||
    [...Map.groupBy(failures, ({ name }) => testOf(name))].some(([test, { length }]) =>
      length > 1 || passed.filter(({ name, rules }) => rules[0] === rule && testOf(name) === test).length < FEW_CASES
    );
}

/** The case that is aimed at the rule, rests on the fewest others, and comes first: suites start with the plainest. */
function simplest(failures: readonly Observed[], rule: RuleId): string {
  const costOf = ({ rules }: Case): number => rules.length + (rules[0] === rule ? 0 : 100);
  return nameOf(failures.reduce((a, b) => costOf(b) < costOf(a) ? b : a));
}
