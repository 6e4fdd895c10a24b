/**
 * Looks for the known mistakes that bring our pictures nearest to a target's. Each is tried on a few failures, and the
 * one that removes most of the difference is kept while the others are tried again, so several are found at once.
 */
import type { Codecs, Image } from "../../core/base/image.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { Case } from "../case.ts";
import { KNOWN_MISTAKES } from "./known.ts";
import { applied, type Form, frameOf, type Mistake, settingsOf } from "./mistake.ts";
import { type Observed, spread } from "./observed.ts";

const MOST_PROBES = 8;
/** Large pictures get fewer probes. */
const PIXELS_PROBED = 200_000;
/** A form must remove this share of the difference. */
const LEAST_GAIN = 0.15;
/** Levels by which two sound renderers differ. */
const NOISE = 2;

/** What a run's failures are tried against. */
export interface Trial {
  /** The cases that passed. */
  readonly passed: readonly Case[];
  readonly codecs: Codecs;
  readonly profile?: HeaderRecord;
  /** The mistakes to try; by default all. */
  readonly known?: readonly Mistake[];
}

/** The form that a target has of a mistake. */
export interface Found extends Form {
  readonly mistake: Mistake;
  /** The failures that it was tried on. */
  readonly probes: readonly Observed[];
}

export async function searchMistakes(failures: readonly Observed[], trial: Trial): Promise<Found[]> {
  const { passed, codecs, known = KNOWN_MISTAKES } = trial;
  const probesOf = new Map(known.map((mistake) => [mistake, probesFor(mistake, failures, passed)]));
  const meters = new Map([...probesOf.values()].flat().map((probe) => [probe, meterOf(probe, codecs)]));
  const found: Found[] = [];
  while (true) {
    const before = new Map<Observed, number>();
    for (const [probe, meter] of meters) before.set(probe, await meter(found));
    // A form that spoils the pictures which are already matched only covers up for some other mistake.
    const matched = found.flatMap(({ probes }) => probes).filter((probe) => before.get(probe) === 0);
    const spoils = async (form: Form): Promise<boolean> => {
      const after = await Array.fromAsync(matched, (probe) => meters.get(probe)!([...found, form]));
      return after.filter((difference) => difference > 0).length > matched.length / 2;
    };
    let best: { next?: Found; gain: number } = { gain: LEAST_GAIN };
    for (const [mistake, all] of probesOf) {
      const probes = all.filter((probe) => before.get(probe)! > 0);
      for (const form of mistake.forms) {
        let gain = 0;
        for (const probe of probes) {
          gain += (1 - await meters.get(probe)!([...found, form]) / before.get(probe)!) / probes.length;
          if (gain <= -1) break;
        }
        if (gain > best.gain && !await spoils(form)) best = { next: { ...form, mistake, probes }, gain };
      }
    }
    if (!best.next) return found;
    found.push(best.next);
    probesOf.delete(best.next.mistake);
  }
}

/** The failures of the cases that are aimed at a mistake's rule or, if none of those ran, any. */
function probesFor({ rule }: Mistake, failures: readonly Observed[], passed: readonly Case[]): Observed[] {
  const isAimed = ({ rules }: Case): boolean => rules[0] === rule;
  const pictures = failures.filter(({ picture }) => picture);
  const aimed = pictures.filter(isAimed);
  const chosen = aimed.length > 0 || passed.some(isAimed)
    ? spread(aimed, MOST_PROBES)
    : spread(pictures, MOST_PROBES / 2);
  let pixels = 0;
  return chosen.filter(({ records }, at) => {
    const frame = records().at(-1)!;
    if (frame.type === "frame") pixels += frame.size[0] * frame.size[1];
    return at === 0 || pixels <= PIXELS_PROBED;
  });
}

/** Measures how far a failure's picture is from ours with some mistakes. It costs much less than the oracle does. */
function meterOf(probe: Observed, codecs: Codecs): (forms: readonly Form[]) => Promise<number> {
  const frames = new Map<string, Frame>();
  let picture: Image;
  return async (forms) => {
    const key = JSON.stringify(settingsOf(forms));
    if (!frames.has(key)) frames.set(key, await frameOf(probe, settingsOf(forms), codecs));
    const { frame, actual } = applied(forms, frames.get(key)!, picture ??= await probe.picture!());
    const ours = rasterize(frame).data;
    let sum = 0;
    for (let at = 0; at < ours.length; at++) sum += Math.max(0, Math.abs(ours[at] - actual.data[at]) - NOISE);
    return sum;
  };
}
