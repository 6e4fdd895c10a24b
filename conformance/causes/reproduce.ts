/** Proves, with the oracle, the mistakes that the search suggests. */
import type { Codecs } from "../../core/base/image.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import type { Case } from "../case.ts";
import { captureOf } from "../run/prepare.ts";
import { testOf } from "../select/query.ts";
import { changed, frameOf, judgeWith, settingsOf } from "./mistake.ts";
import { type Observed, spread } from "./observed.ts";
import { reachedOf } from "./reach.ts";
import { type Found, searchMistakes, type Trial } from "./search.ts";

const PASSES_CHECKED = 16;
/**
 * The share of passes that our exact picture, with the target's mistake, may fail. In like cases the target may be using
 * up its margins. In the others it may not make the mistake at all, as when it smooths lines and not fills.
 */
const CONTRADICTIONS_ALLOWED = { alike: 1 / 8, others: 1 / 2 };

/** A mistake stands only if wrong pictures pass whole with it, and the cases that passed still do. */
export async function findMistakes(failures: readonly Observed[], trial: Trial): Promise<Found[]> {
  let found = await searchMistakes(failures, trial);
  // The last found come first: they are the least sure, and a wrong one spoils the proof of the others.
  for (const each of found.toReversed()) {
    const stands = await clearsProbes(each, found, trial.codecs) && await sparesPasses(each, found, trial);
    if (!stands) found = without(found, each);
  }
  return found;
}

const without = (found: readonly Found[], one: Found): Found[] => found.filter((other) => other !== one);

async function passesWith(observed: Observed, found: readonly Found[], codecs: Codecs): Promise<boolean> {
  return (await judgeWith(observed, found, codecs)).verdict.wrong === 0;
}

async function clearsProbes(one: Found, found: readonly Found[], codecs: Codecs): Promise<boolean> {
  let cleared = 0;
  for (const probe of one.probes) {
    if (await passesWith(probe, found, codecs) && !await passesWith(probe, without(found, one), codecs)) cleared++;
  }
  return cleared >= one.probes.length / 3;
}

async function sparesPasses({ mistake, probes }: Found, found: readonly Found[], trial: Trial): Promise<boolean> {
  const passed = trial.passed.filter((each) => each.records().some(({ type }) => type === "frame"));
  const tests = new Set(probes.map((probe) => testOf(probe.name)));
  const alike = passed.filter(({ name, rules }) => rules[0] === mistake.rule || tests.has(testOf(name)));
  // A mistake that hides everything fits any test in which what passes is rightly hidden.
  const others: Case[] = [];
  for (const each of passed.filter(({ name }) => !tests.has(testOf(name)))) {
    if ((await reachedOf(each, trial.codecs, trial.profile)).reachedBy.has(mistake.rule)) others.push(each);
  }
  return await contradicted(alike, found, trial) <= CONTRADICTIONS_ALLOWED.alike &&
    await contradicted(others, found, trial) <= CONTRADICTIONS_ALLOWED.others;
}

/** The share of a sample of passes that would fail with these mistakes. */
async function contradicted(
  passed: readonly Case[],
  found: readonly Found[],
  { codecs, profile }: Trial,
): Promise<number> {
  const near = spread(passed, PASSES_CHECKED);
  let contradictions = 0;
  for (const each of near) {
    const capture = await captureOf(each.records(), codecs, profile);
    const records = capture.slice(0, capture.findLastIndex(({ type }) => type === "frame") + 1);
    const question = { ...each, records: () => records };
    // What a renderer with the mistakes draws must be right by the rules, and be so however it is read back.
    const picture = async () => rasterize(changed(found, await frameOf(question, settingsOf(found), codecs)));
    const { verdict } = await judgeWith({ ...question, picture }, found.filter(({ undo }) => undo), codecs);
    if (verdict.wrong > 0) contradictions++;
  }
  return contradictions / Math.max(1, near.length);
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
