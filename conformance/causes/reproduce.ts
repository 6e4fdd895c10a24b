/** Proves, with the oracle, the mistakes that the search suggests. */
import type { Codecs } from "../../core/base/image.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import type { Case } from "../case.ts";
import { captureOf } from "../run/prepare.ts";
import { testOf } from "../select/query.ts";
import { KNOWN_MISTAKES } from "./known.ts";
import { changed, frameOf, judgeWith, type Mistake, settingsOf } from "./mistake.ts";
import { type Observed, spread } from "./observed.ts";
import { formsOf, type Found, searchMistakes } from "./search.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

const PASSES_CHECKED = 16;
/** A target that uses up its margins may pass a case that our exact picture, with its mistake, would not. */
const CONTRADICTIONS_ALLOWED = 1 / 8;

export interface Trial {
  /** The cases that passed. */
  readonly passed: readonly Case[];
  readonly codecs: Codecs;
  readonly profile?: HeaderRecord;
  /** The mistakes to try; by default all. */
  readonly known?: readonly Mistake[];
}

/** A mistake stands only if wrong pictures pass whole with it, and the cases that passed still do. */
export async function findMistakes(failures: readonly Observed[], trial: Trial): Promise<Found[]> {
  let found = await searchMistakes(failures, trial.passed, trial.known ?? KNOWN_MISTAKES, trial.codecs);
  // The last found come first: they are the least sure, and a wrong one spoils the proof of the others.
  for (const each of found.toReversed()) {
    const stands = await clearsProbes(each, found, trial.codecs) && await sparesPasses(each, found, trial);
    if (!stands) found = without(found, each);
  }
  return found;
}

const without = (found: readonly Found[], one: Found): Found[] => found.filter((other) => other !== one);

async function passesWith(
  observed: Parameters<typeof judgeWith>[0],
  found: readonly Found[],
  codecs: Codecs,
): Promise<boolean> {
  return (await judgeWith(observed, formsOf(found), codecs)).verdict.wrong === 0;
}

async function clearsProbes(one: Found, found: readonly Found[], codecs: Codecs): Promise<boolean> {
  let cleared = 0;
  for (const probe of one.probes) {
    if (await passesWith(probe, found, codecs) && !await passesWith(probe, without(found, one), codecs)) cleared++;
  }
  return cleared >= one.probes.length / 3;
}

async function sparesPasses(
  { mistake, probes }: Found,
  found: readonly Found[],
  trial: Trial,
): Promise<boolean> {
  const passed = trial.passed.filter((each) => each.records().some(({ type }) => type === "frame"));
  const tests = new Set(probes.map((probe) => testOf(probe.case.name)));
  const alike = passed.filter(({ name, rules }) => rules[0] === mistake.rule || tests.has(testOf(name)));
  // A mistake that hides everything fits any test in which what passes is rightly hidden.
  const others = passed.filter(({ name }) => !tests.has(testOf(name)));
  for (const some of [alike, others]) if (!await spares(spread(some, PASSES_CHECKED), found, trial)) return false;
  return true;
}

async function spares(near: readonly Case[], found: readonly Found[], { codecs, profile }: Trial): Promise<boolean> {
  const forms = formsOf(found);
  let contradictions = 0;
  for (const each of near) {
    const capture = await captureOf(each.records(), codecs, profile);
    const question = {
      case: each,
      records: capture.slice(0, capture.findLastIndex(({ type }) => type === "frame") + 1),
    };
    // What a renderer with the mistakes draws must be right by the rules, and be so however it is read back.
    const picture = async () => rasterize(changed(forms, await frameOf(question, settingsOf(forms), codecs)));
    const { verdict } = await judgeWith({ ...question, picture }, forms.filter(({ undo }) => undo), codecs);
    if (verdict.wrong > 0) contradictions++;
  }
  return contradictions <= CONTRADICTIONS_ALLOWED * near.length;
}

/** The mistakes that one picture shows. It is reproduced with all of `found`, and is not without any one of these. */
export async function mistakesIn(
  failure: Observed,
  found: readonly Found[],
  codecs: Codecs,
): Promise<readonly Found[]> {
  let needed = found;
  for (const each of found.toReversed()) {
    if (needed.length > 1 && await passesWith(failure, without(needed, each), codecs)) needed = without(needed, each);
  }
  return needed;
}
