/** From the operands and flags to the list of cases. */
import { createHash } from "node:crypto";
import type { Case } from "../../conformance/case.ts";
import { fuzzCase, fuzzCaseNamed } from "../../conformance/fuzz/cases.ts";
import { restsOn } from "../../conformance/select/rests_on.ts";
import { matcherOf, suiteOf, testOf } from "../../conformance/select/query.ts";
import { SUITES } from "../../conformance/suites/mod.ts";
import { nearestName } from "../../core/base/nearest_name.ts";
import { type RuleId, RULES } from "../../core/base/rules/mod.ts";
import { nativeCodecs } from "../codecs.ts";
import { CommandError } from "../command.ts";
import { notice } from "../io/terminal.ts";
import { isAdapter } from "../target.ts";
import { type CaptureFile, capturesAt } from "./captures.ts";
import type { ConformOptions } from "./options.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

export type Planned = Case | CaptureFile;

export interface Plan {
  readonly cases: readonly Planned[];
  /** Every built-in case, chosen or not. */
  readonly builtIn: readonly Case[];
  /** Is the same for every shard of one run, and for no other run. */
  readonly id: string;
  /** The operands that selected nothing. The user has been told. */
  readonly unmatched: readonly string[];
}

export async function planCases(
  operands: readonly string[],
  options: ConformOptions,
  profile: HeaderRecord,
): Promise<Plan> {
  const builtIn = SUITES.flatMap((suite) => [...suite.cases(profile)]);
  const selections = operands.map((operand) => casesFor(operand, builtIn, profile));
  const unmatched = operands.filter((_, at) => selections[at].length === 0);
  for (const operand of unmatched) notice(`overlay: no case matches ${operand}${hintFor(operand, builtIn)}`);

  const asked = operands.length > 0 || options.fuzz ? selections.flat() : defaultCases(builtIn, options);
  const distinct = [...new Map([...asked, ...randomCases(options, profile)].map((each) => [each.name, each])).values()];
  const kept = await withoutSkippedRules(distinct, options, profile);
  if (kept.length < distinct.length) {
    notice(`Leaving out ${distinct.length - kept.length} of ${distinct.length} cases for their rules.`);
  }
  // Dealt out in turn, so that each shard gets its share of the slow suites.
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  const id = createHash("sha256").update(JSON.stringify([options.target, profile, kept.map(({ name }) => name)]))
    .digest("hex");
  return { id, cases: kept.filter((_, at) => at % count === index - 1), builtIn, unmatched };
}

/** A query wins over a folder of the same name, which `./` still reaches. */
function casesFor(operand: string, builtIn: readonly Case[], profile: HeaderRecord): readonly Planned[] {
  const matches = matcherOf(operand);
  const matching = builtIn.filter(({ name }) => matches(name));
  if (matching.length > 0) return matching;
  const random = fuzzCaseNamed(operand, profile);
  return random ? [random] : capturesAt(operand) ?? [];
}

function hintFor(query: string, builtIn: readonly Case[]): string {
  const suites = SUITES.map(({ name }) => name);
  const tests = new Set(builtIn.map(({ name }) => testOf(name)));
  const nearest = nearestName(testOf(query), [...suites, ...tests]);
  if (nearest && nearest !== testOf(query)) return `; did you mean ${nearest}?`;
  if (!suites.includes(suiteOf(query))) return `; give a folder of captures, or a suite: ${suites.join(", ")}`;
  return `; \`overlay conform --list ${nearest ?? suiteOf(query)}\` shows the names`;
}

function defaultCases(builtIn: readonly Case[], { target }: ConformOptions): readonly Case[] {
  if (!isAdapter(target)) return builtIn;
  const portable = new Set(SUITES.filter((suite) => suite.portable).map(({ name }) => name));
  return builtIn.filter(({ name }) => portable.has(suiteOf(name)));
}

function randomCases({ fuzz, seed }: ConformOptions, profile: HeaderRecord): Case[] {
  if (!fuzz && seed !== undefined) throw new CommandError("--seed goes with --fuzz");
  if (!fuzz) return [];
  const chosen = seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  if (seed === undefined) notice(`Fuzzing with --seed ${chosen}.`);
  return Array.from({ length: fuzz }, (_, index) => fuzzCase(chosen, index, profile));
}

/** Every rule that a case rests on. A capture's results stand whatever the rules are. */
export function rulesOf(planned: Planned, profile?: HeaderRecord): readonly RuleId[] | Promise<RuleId[]> {
  return "records" in planned ? restsOn(planned, nativeCodecs, profile) : planned.rules;
}

async function withoutSkippedRules(
  cases: Planned[],
  { skipRule = [], engineRulesOnly }: ConformOptions,
  profile: HeaderRecord,
): Promise<Planned[]> {
  if (skipRule.length === 0 && !engineRulesOnly) return cases;
  const isSkipped = (rule: RuleId) => skipRule.includes(rule) || (engineRulesOnly && RULES[rule].whose === "ours");
  const kept: Planned[] = [];
  for (const each of cases) {
    // What a case lists is known at once, and the rest takes a moment.
    if (each.recorded || !(each.rules.some(isSkipped) || (await rulesOf(each, profile)).some(isSkipped))) {
      kept.push(each);
    }
  }
  return kept;
}
