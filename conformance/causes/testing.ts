/** Runs mutants and diagnoses them. Only the answers that differ from the sound target's are judged, which saves most of the time. */
import { isDeepStrictEqual } from "node:util";
import type { Case } from "../case.ts";
import { type Difference, targetWith } from "../faults/testing.ts";
import { judge } from "../run/judge.ts";
import { captureOf, questionsOf } from "../run/prepare.ts";
import type { Exchange, WireRecord } from "../targets/target.ts";
import { codecs } from "../testing.ts";
import { diagnose, type Diagnosis } from "./diagnose.ts";
import type { Mistake } from "./mistake.ts";
import { type Observed, recordsUpToFailure } from "./observed.ts";

const sound = new Map<string, { capture: WireRecord[]; questions: WireRecord[]; exchange: Exchange }>();

async function soundRunOf({ name, records }: Case) {
  if (!sound.has(name)) {
    const capture = await captureOf(records(), codecs);
    const questions = questionsOf(capture);
    sound.set(name, { capture, questions, exchange: await targetWith().run(questions) });
  }
  return sound.get(name)!;
}

/** A case in which the mutant's own code throws is left out: it was not written for that case. */
export async function observe(
  cases: readonly Case[],
  mutant: Difference,
): Promise<{ failures: Observed[]; passed: Case[] }> {
  const target = targetWith(mutant);
  const [failures, passed]: [Observed[], Case[]] = [[], []];
  const onlyDraws = !mutant.records && !mutant.client && !mutant.answer;
  for (const each of cases) {
    const { capture, questions, exchange } = await soundRunOf(each);
    const isUntouched = onlyDraws && !questions.some(({ type }) => type === "frame");
    const got = isUntouched ? exchange : await target.run(questions).catch(() => undefined);
    const result = !got || isDeepStrictEqual(got, exchange) ? undefined : await judge(each, capture, got, codecs);
    if (result?.status === "failed") {
      const { pictures: { actual } = {}, ...failure } = result.failure;
      failures.push({
        case: each,
        failure,
        records: recordsUpToFailure(result),
        picture: actual && (() => Promise.resolve(actual)),
      });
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
