/** Runs the planned cases on the chosen target, saving each result as it comes. */
import { FUZZ_SUITE } from "../../conformance/fuzz/cases.ts";
import { shrinkFailure } from "../../conformance/fuzz/shrink_failure.ts";
import type { ReportEntry } from "../../conformance/report/report.ts";
import { runCases } from "../../conformance/run/run_cases.ts";
import { type ExpectationLine, expectationOf, standingOf, wordFor } from "../../conformance/select/expectations.ts";
import { suiteOf } from "../../conformance/select/query.ts";
import type { Target } from "../../conformance/targets/target.ts";
import { RendererError } from "../../core/render/frame/frame.ts";
import { nativeCodecs } from "../codecs.ts";
import { notice } from "../io/terminal.ts";
import { openTarget, TIMEOUT_FLAG } from "../target.ts";
import { readCapture } from "./captures.ts";
import type { ConformOptions } from "./options.ts";
import type { Plan } from "./plan.ts";
import { Progress } from "../io/progress.ts";
import { printCase } from "./print.ts";
import type { Results } from "./results_file.ts";
import { forgetFailure, saveFailure } from "./save_failure.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

const MOST_FAILURES_SHRUNK = 10;

export interface Run extends Plan {
  readonly expectations: readonly ExpectationLine[];
  readonly options: ConformOptions;
  readonly profile?: HeaderRecord;
}

/** A target that breaks ends the run, but what ran before is still reported. */
export async function runPlan(run: Run): Promise<Results> {
  const { id, cases, unmatched, options, profile } = run;
  const entries: ReportEntry[] = [];
  const progress = new Progress();
  let target: Target | undefined;
  let stoppedBy: string | undefined;
  try {
    if (cases.length > 0) target = await openTarget(options.target, options.timeout);
    let last = performance.now();
    for await (const ended of target ? entriesOf(run, target) : []) {
      const now = performance.now();
      const entry = { ...ended, seconds: (now - last) / 1000 };
      last = now;
      entries.push(entry);
      if (options.format === "json") {
        progress.clear();
        printCase(entry);
      }
      progress.update(() => `${entries.length} of ${cases.length} cases`);
    }
  } catch (error) {
    if (!(error instanceof RendererError)) throw error;
    stoppedBy = error.message;
  } finally {
    progress.clear();
    await target?.close();
  }
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  return {
    plan: id,
    shards: [index],
    shardCount: count,
    target: target?.description ?? options.target,
    flags: flagsToRepeat(options),
    profile,
    hasExpectations: options.expectations !== undefined,
    entries,
    unmatched: [...unmatched],
    stoppedBy,
  };
}

function flagsToRepeat({ target, profile, timeout, ignoreResults }: ConformOptions): string[] {
  const words = ["--target", target];
  if (profile) words.push("--profile", profile);
  if (timeout !== TIMEOUT_FLAG.default) words.push("--timeout", `${timeout}`);
  if (ignoreResults) words.push("--ignore-results");
  return words;
}

async function* entriesOf(
  { cases, expectations, options, profile }: Run,
  target: Target,
): AsyncGenerator<Omit<ReportEntry, "seconds">> {
  const { skipped = [], wanted = [] } = Object.groupBy(
    cases,
    ({ name }) => expectationOf(name, expectations) === "skip" ? "skipped" : "wanted",
  );
  const reason = "the expectations file says to skip it";
  for (const { name } of skipped) {
    yield { name, status: "skipped", standing: "skipped", actual: "skip", expected: "skip", reason };
  }
  const settings = { codecs: nativeCodecs, profile };
  const inputs = cases.flatMap((each) => "path" in each ? [each.path] : []);
  let randomFailures = 0;
  async function* loaded() {
    for (const each of wanted) yield "path" in each ? await readCapture(each, options.ignoreResults, profile) : each;
  }
  for await (const result of runCases(loaded(), target, settings)) {
    const { case: { name, recorded }, status, compared } = result;
    forgetFailure(name, options.out, inputs);
    const actual = wordFor(result);
    const expected = actual === "unsupported" && options.allowUnsupported ? actual : expectationOf(name, expectations);
    const entry = { name, recorded, status, actual, expected, standing: standingOf(actual, expected), compared };
    if (result.status === "passed") yield entry;
    else if (result.status === "skipped") yield { ...entry, reason: result.reason };
    else {
      const shrinks = suiteOf(name) === FUZZ_SUITE && ++randomFailures <= MOST_FAILURES_SHRUNK;
      const failed = shrinks ? await shrinkFailure(result, target, settings) : result;
      yield { ...entry, failure: await saveFailure(failed, options.out) };
    }
  }
  if (randomFailures > MOST_FAILURES_SHRUNK) {
    notice(`The first ${MOST_FAILURES_SHRUNK} random failures were shrunk. Repeat any other to shrink it.`);
  }
}
