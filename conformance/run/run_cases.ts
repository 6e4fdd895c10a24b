/** Runs cases on a target. Many are kept in flight, because a GPU's waits for readback overlap. */
import { Client } from "../../core/client.ts";
import { InFlight } from "../../core/base/in_flight.ts";
import { findingOf, isError } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Codecs } from "../../core/base/image.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import type { Case, CaseRecord } from "../case.ts";
import type { Target } from "../targets/target.ts";
import { usesFeature } from "./features.ts";
import { judge } from "./judge.ts";
import { captureOf, questionsOf } from "./prepare.ts";
import { type CaseResult, errorOfCase } from "./result.ts";

const MOST_CASES_IN_FLIGHT = 64;
/** An engine whose profile gives one of these has no other value of it. */
const FIXED_SETTINGS = ["blend", "buckets", "cap", "clip", "edges"] as const;

/** What a run needs beside its cases and its target. */
export interface RunOptions {
  /** Encodes and decodes the cases' pictures. */
  readonly codecs: Codecs;
  /** An engine's settings. They are written into each case's header. */
  readonly profile?: HeaderRecord;
}

/** Runs one case. Rejects with a `RendererError` if the target is broken. */
export function runCase(subject: Case, target: Target, options: RunOptions): Promise<CaseResult> {
  return start(subject, target, options).result;
}

/** Gives each case's result, in order. It is safe to stop early. The caller closes the target. */
export async function* runCases(
  cases: Iterable<Case> | AsyncIterable<Case>,
  target: Target,
  options: RunOptions,
): AsyncGenerator<CaseResult> {
  const inFlight = new InFlight<CaseResult>(MOST_CASES_IN_FLIGHT);
  for await (const subject of cases) {
    const { result, pixels } = start(subject, target, options);
    inFlight.add(result, pixels);
    while (inFlight.isFull) yield await inFlight.takeOldest();
  }
  while (!inFlight.isEmpty) yield await inFlight.takeOldest();
}

function start(subject: Case, target: Target, options: RunOptions): { result: Promise<CaseResult>; pixels: number } {
  try {
    const records = subject.records();
    return { result: runRecords(subject, records, target, options), pixels: pixelsOf(records) };
  } catch (error) {
    const failure = { ...errorOfCase(findingOf(error)), record: 0 };
    return {
      result: Promise.resolve({ case: subject, status: "failed", failure, records: [], replies: [] }),
      pixels: 0,
    };
  }
}

async function runRecords(
  subject: Case,
  records: readonly CaseRecord[],
  target: Target,
  { codecs, profile }: RunOptions,
): Promise<CaseResult> {
  const conflict = profile && !subject.recorded ? profileConflict(records, profile) : undefined;
  if (conflict) return { case: subject, status: "skipped", reason: conflict };
  const capture = await captureOf(records, codecs, profile);
  const questions = questionsOf(capture);
  if (questions.length === 0) return { case: subject, status: "skipped", reason: "none of its records has an answer" };
  const lacking = profile?.unsupported?.find((feature) => questions.some((record) => usesFeature(record, feature)));
  if (lacking) return { case: subject, status: "skipped", reason: `the profile lists ${lacking} as unsupported` };
  const probes = records.map((record) => "probes" in record ? record.probes : undefined);
  return await judge(subject, capture, await target.run(questions), codecs, probes);
}

/** A case that counts on a setting, a batch or a frame's layers that this engine does not have would test nothing. */
function profileConflict(records: readonly CaseRecord[], profile: HeaderRecord): string | undefined {
  const [plain, engine] = [new Client(), new Client({ profile })];
  for (const record of records) {
    const other = record.type === "header" &&
      FIXED_SETTINGS.find((key) => record[key] && profile[key] && `${record[key]}` !== `${profile[key]}`);
    if (other) return `it does not apply under this profile, which has another \`${other}\``;
    const question = record.type === "frame" ? { ...record, color: null, depth: null } : record;
    const [before, after] = [plain, engine].map((client) => client.applyUnknown(withoutResult(question)));
    const agrees = record.type === "batch"
      ? after.answer === (record.result ?? before.answer)
      : after.applied === before.applied;
    if (agrees) continue;
    const cause = after.findings.find(isError);
    return `it does not apply under this profile${cause ? `: ${cause.message}` : ""}`;
  }
  return undefined;
}

function pixelsOf(records: readonly CaseRecord[]): number {
  return records.reduce(
    (sum, record) => sum + (record.type === "frame" && record.size?.[0] * record.size?.[1] || 0),
    0,
  );
}
