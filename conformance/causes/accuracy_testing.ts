/**
 * Measures how often the first cause is right: `deno task test:causes`. With `--sample` it takes a fixed eighth of
 * the mutants, chosen by their names.
 *
 * Each mutant is run on the suites that its test names. The diagnosis is then denied every known mistake of the
 * mutant's rule, and is right only if the rule of its first cause is that rule. A near rule is wrong, and so is none.
 */
import { createHash } from "node:crypto";
import { allMutants } from "../faults/testing.ts";
import { KNOWN_MISTAKES } from "./known.ts";
import { diagnosisOf } from "./testing.ts";

/** Below these shares the run fails. A sample is allowed more, as it is small. */
const LEAST_RIGHT = { all: 0.9, sample: 0.8 };

const isSample = Deno.args.includes("--sample");

const MUTANTS = await allMutants();

const sample = MUTANTS.filter(({ mutant }) =>
  !isSample || createHash("sha256").update(mutant.name).digest()[0] % 8 === 0
);
let right = 0;
for (const { mutant, cases } of sample) {
  const { causes } = await diagnosisOf(cases, mutant, KNOWN_MISTAKES.filter(({ rule }) => rule !== mutant.rule));
  if (causes[0]?.rule === mutant.rule) right++;
  else console.log(`${mutant.rule}, "${mutant.name}", is taken for ${causes[0]?.rule ?? "nothing"}`);
}
console.log(`The first cause is right for ${right} of ${sample.length} mutants.`);
Deno.exit(right >= LEAST_RIGHT[isSample ? "sample" : "all"] * sample.length ? 0 : 1);
