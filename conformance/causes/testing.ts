/** Runs mutants and diagnoses them. Only the answers that differ from the sound target's are judged, which saves most of the time. */
import { isDeepStrictEqual } from "node:util";
import type { Case } from "../case.ts";
import { type Difference, targetWith } from "../mutants/testing.ts";
import { judge } from "../run/judge.ts";
import { captureOf, questionsOf } from "../run/prepare.ts";
import type { Exchange, WireRecord } from "../targets/target.ts";
import { codecs } from "../testing.ts";
import { diagnose, type Diagnosis } from "./diagnose.ts";
import type { Mistake } from "./mistake.ts";
import { type Observed, recordsUpToFailure } from "./observed.ts";

const soundRuns = new Map<string, { capture: WireRecord[]; questions: WireRecord[]; exchange: Exchange }>();

async function soundRunOf({ name, records }: Case) {
  if (!soundRuns.has(name)) {
    const capture = await captureOf(records(), codecs);
    const questions = questionsOf(capture);
    soundRuns.set(name, { capture, questions, exchange: await targetWith().run(questions) });
  }
  return soundRuns.get(name)!;
}

/** A case in which the mutant's own code throws is left out: it was not written for that case. */
export async function observe(
  cases: readonly Case[],
  mutant: Difference,
): Promise<{ failures: Observed[]; passed: Case[] }> {
  const target = targetWith(mutant);
  const [failures, passed]: [Observed[], Case[]] = [[], []];
  const { records, client, answer, frame, render } = mutant;
  const isUntouched = (questions: WireRecord[]) =>
    !client && !answer && !((frame || render) && questions.some(({ type }) => type === "frame")) &&
    (!records || isDeepStrictEqual(records(structuredClone(questions)), questions));
  const run = async ({ questions, exchange }: Awaited<ReturnType<typeof soundRunOf>>) =>
    isUntouched(questions) ? exchange : await target.run(questions);
  for (const each of cases) {
    const sound = await soundRunOf(each);
    const { capture, exchange } = sound;
    const got = await run(sound).catch(() => undefined);
    const result = !got || isDeepStrictEqual(got, exchange) ? undefined : await judge(each, capture, got, codecs);
    if (result?.status === "failed") {
      const { pictures: { actual } = {}, ...failure } = result.failure;
      const records = recordsUpToFailure(result);
      failures.push({ ...each, failure, records: () => records, picture: actual && (() => Promise.resolve(actual)) });
    } else if (got && result?.status !== "skipped") passed.push(each);
  }
  return { failures, passed };
}

export async function diagnosisOf(
  cases: readonly Case[],
  mutant: Difference,
  known?: readonly Mistake[],
): Promise<Diagnosis> {
  const { failures, passed } = await observe(cases, mutant);
  return await diagnose(failures, { passed, codecs, known });
}
