/** Random cases. A case's name holds its seed and index, so the name alone makes the case again. */
import type { HeaderRecord } from "../../core/format/types.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { type Case, type CaseRecord, inClip } from "../case.ts";
import { Random } from "./random.ts";
import { batches, drawing, picking } from "./scenarios.ts";

export const FUZZ_SUITE = "fuzz";

interface Scenario {
  readonly name: string;
  readonly rules: readonly RuleId[];
  records(random: Random, profile: HeaderRecord): CaseRecord[];
}

// A random case is aimed at no one rule, so each starts with the general one.
const DRAWING: Scenario = {
  name: "drawing",
  rules: ["divergence", "order-value", "order-names", "clip-near", "clip-far"],
  records: drawing,
};
const PICKING: Scenario = {
  name: "picking",
  rules: ["divergence", "ray-block", "ray-in-block", "ray-direction", "pick-box", "pick-normal", "pick-flat"],
  records: picking,
};
const BATCHES: Scenario = {
  name: "batches",
  rules: [
    "divergence",
    "duplicate-id",
    "unknown-id",
    "non-finite",
    "inverted-geometry",
    "zero-rotation",
    "width-range",
    "odd-points",
    "budget",
  ],
  records: batches,
};
const ROTA = [DRAWING, PICKING, DRAWING, BATCHES];

/** Case number `index` of a seed. */
export function fuzzCase(seed: number, index: number, profile: HeaderRecord): Case {
  const { name, rules, records } = ROTA[index % ROTA.length];
  return {
    name: `${FUZZ_SUITE}/${name}:seed=${seed};index=${index}`,
    rules,
    records: () => inClip(records(new Random(seed, index), profile), profile.clip),
  };
}

/** The random case that has this name, if one does. */
export function fuzzCaseNamed(name: string, profile: HeaderRecord): Case | undefined {
  const [, seed, index] = /:seed=(\d{1,16});index=(\d{1,16})$/.exec(name) ?? [];
  const made = seed === undefined ? undefined : fuzzCase(Number(seed), Number(index), profile);
  return made?.name === name ? made : undefined;
}
