/** Random cases. A case's name holds its seed and index, so the name alone makes the case again. */
import type { HeaderRecord } from "../../core/format/types.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { type Case, inClip } from "../case.ts";
import { Random } from "./random.ts";
import { batches, drawing, picking } from "./scenarios.ts";

export const FUZZ_SUITE = "fuzz";

const SCENARIOS = { drawing, picking, batches };
const ROTA = ["drawing", "picking", "drawing", "batches"] as const;
const RULES: Record<keyof typeof SCENARIOS, RuleId[]> = {
  drawing: ["order-value", "order-names", "clip-near", "clip-far"],
  picking: ["ray-block", "ray-in-block", "ray-direction", "pick-box", "pick-normal", "pick-flat"],
  batches: [
    "duplicate-id",
    "unknown-id",
    "non-finite",
    "inverted-geometry",
    "zero-rotation",
    "width-range",
    "odd-points",
    "budget",
  ],
};

/** Case number `index` of a seed. */
export function fuzzCase(seed: number, index: number, profile: HeaderRecord): Case {
  const name = ROTA[index % ROTA.length];
  return {
    name: `${FUZZ_SUITE}/${name}:seed=${seed};index=${index}`,
    // A random case is aimed at no one rule, so it starts with the general one.
    rules: ["divergence", ...RULES[name]],
    records: () => inClip(SCENARIOS[name](new Random(seed, index), profile), profile.clip),
  };
}

/** The random case that has this name, if one does. */
export function fuzzCaseNamed(name: string, profile: HeaderRecord): Case | undefined {
  const [, seed, index] = /:seed=(\d{1,16});index=(\d{1,16})$/.exec(name) ?? [];
  const made = seed === undefined ? undefined : fuzzCase(Number(seed), Number(index), profile);
  return made?.name === name ? made : undefined;
}
