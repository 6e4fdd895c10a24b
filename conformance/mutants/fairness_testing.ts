/**
 * The proof that `--skip-rule` is fair: `deno task test:fairness [STEP [RULE…]]`, which takes every STEPth case. For each
 * rule, an implementation that does otherwise must pass every case that does not rest on that rule.
 */
import { isDeepStrictEqual } from "node:util";
import { captureOf, questionsOf } from "../run/prepare.ts";
import { runCase } from "../run/run_cases.ts";
import { restsOn } from "../select/rests_on.ts";
import { SUITES } from "../suites/mod.ts";
import { PORTABLE_SUITES } from "../suites/portable/mod.ts";
import { codecs } from "../testing.ts";
import { CHOICES } from "./choices_testing.ts";
import { casesOf, targetWith, unshared } from "./testing.ts";

const [step = 1, ...wanted] = Deno.args;
const chosen = CHOICES.filter(({ rule }) => wanted.length === 0 || wanted.includes(rule));
const choices = chosen.flatMap(({ rule, choice }) => choice ? { ...choice, rule, target: targetWith(choice) } : []);
const cases = casesOf(SUITES);
const sound = targetWith();
const unfair = [];
let pairs = 0;

for (const subject of cases.filter((_, at) => at % Number(step) === 0)) {
  const rules = await restsOn(subject, codecs);
  const questions = questionsOf(await captureOf(subject.records(), codecs));
  const right = await sound.run(questions);
  const draws = questions.some(({ type }) => type === "frame");
  const isPortable = PORTABLE_SUITES.some(({ name }) => subject.name.startsWith(`${name}/`));
  for (const { rule, target, records, client, answer, frame, render, replaced, appliesTo } of choices) {
    // The second rasteriser draws only boxes and segments.
    if (rules.includes(rule) || (replaced && !isPortable) || !appliesTo(questions)) continue;
    pairs++;
    const differs = client || answer || (draws && (frame || render)) ||
      (records && !isDeepStrictEqual(records(unshared(questions)), questions));
    if (!differs || isDeepStrictEqual(await target.run(questions), right)) continue;
    if ((await runCase(subject, target, { codecs })).status === "failed") unfair.push({ rule, name: subject.name });
  }
}

for (const [rule, own] of Map.groupBy(unfair, ({ rule }) => rule)) {
  const tests = new Set(own.map(({ name }) => name.split(":")[0]));
  console.log(`${own.length} cases rest on ${rule} and do not say so, in ${[...tests].join(", ")}`);
}
const unproved = chosen.filter(({ rule, choice }) => !choice && cases.some(({ rules }) => rules.includes(rule)));
if (unproved.length > 0) {
  console.log(`Not proved, for want of a mutant: ${unproved.map(({ rule }) => rule).join(", ")}`);
}
console.log(
  `${choices.length} rules, ${pairs} pairs of a rule and a case that does not rest on it, ${unfair.length} unfair.`,
);
Deno.exit(unfair.length > 0 ? 1 : 0);
