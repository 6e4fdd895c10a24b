/**
 * Measures how often the first cause is right: `deno task test:causes`. With `--sample` it takes a fixed eighth of
 * the mutants, chosen by their names.
 *
 * Each mutant is run on the suites that its test names. The diagnosis is then denied every known mistake of the
 * mutant's rule, and is right only if the rule of its first cause is that rule. A near rule is wrong, and so is none.
 *
 * Some mutants are held out, by their names too. Their misses are only counted, so that no change is fitted to them.
 */
import { createHash } from "node:crypto";
import { allMutants, type Mutant } from "../mutants/testing.ts";
import { KNOWN_MISTAKES } from "./known.ts";
import { diagnosisOf } from "./testing.ts";

/** Below these shares the run fails. A sample is allowed more, as it is small. */
const LEAST_RIGHT = { all: 0.95, sample: 0.8 };

const isSample = Deno.args.includes("--sample");

const MUTANTS = await allMutants();

const hashOf = ({ name }: Mutant): Uint8Array => createHash("sha256").update(name).digest();

const sample = MUTANTS.filter(({ mutant }) => !isSample || hashOf(mutant)[0] % 8 === 0);
const results: { isRight: boolean; isHeldOut: boolean }[] = [];
for (const { mutant, cases } of sample) {
  const { causes } = await diagnosisOf(cases, mutant, KNOWN_MISTAKES.filter(({ rule }) => rule !== mutant.rule));
  const [isRight, isHeldOut] = [causes[0]?.rule === mutant.rule, hashOf(mutant)[1] % 3 === 0];
  results.push({ isRight, isHeldOut });
  if (isRight || isHeldOut) continue;
  console.log(`${mutant.rule}, "${mutant.name}", is taken for ${causes[0]?.rule ?? "nothing"}`);
}
const rightOf = (some: typeof results): number => some.filter(({ isRight }) => isRight).length;
const heldOut = results.filter(({ isHeldOut }) => isHeldOut);
console.log(`The first cause is right for ${rightOf(results)} of ${results.length} mutants.`);
console.log(`Of the ${heldOut.length} that are held out, it is right for ${rightOf(heldOut)}.`);
Deno.exit(rightOf(results) >= LEAST_RIGHT[isSample ? "sample" : "all"] * results.length ? 0 : 1);
