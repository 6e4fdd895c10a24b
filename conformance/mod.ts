/**
 * Conformance as a library: the pixel oracle, the suites, and the runner that plays them on a target of your own. Like
 * the core it does no I/O, and runs in Deno, Node and browsers.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { CpuRenderer } from "@overlay/overlay";
 * import { nativeCodecs as codecs } from "@overlay/overlay/codecs";
 *
 * const target = localTarget(new CpuRenderer(), codecs);
 * const [first] = SUITES[0].cases({ type: "header" });
 * assert.equal((await runCase(first, target, { codecs })).status, "passed");
 * await target.close();
 * ```
 *
 * @module
 */

// The oracle
export type { ColorRange, Levels } from "./oracle/allowed.ts";
export { describeWrongPixel, differencePicture } from "./oracle/describe.ts";
export {
  type Guess,
  type JudgeOptions,
  judgePixels,
  PIXEL,
  type PixelVerdict,
  type WrongPixel,
} from "./oracle/judge.ts";
export { MARGINS } from "./oracle/margins.ts";
export { checkScreenshot, type ScreenshotCheck } from "./oracle/screenshot.ts";

// Cases
export {
  type Axis,
  type Case,
  type CaseBatch,
  type CaseFrame,
  type CaseRecord,
  type Params,
  type Suite,
  suite,
  type Test,
  test,
} from "./case.ts";
export { has, lacks, type Probe, type ProbedPixel } from "./probe.ts";
export { matcherOf } from "./select/query.ts";
export { restsOn } from "./select/rests_on.ts";
export { SUITES } from "./suites/mod.ts";

// The runner
export type { CaseResult, Failed, Failure, Passed, Pictures, Ran, Skipped, Status } from "./run/result.ts";
export { runCase, runCases, type RunOptions } from "./run/run_cases.ts";
export { type ProbedProfile, probeProfile } from "./profile/mod.ts";
export { localTarget } from "./targets/local.ts";
export { type Answered, asks, type Exchange, type Reply, type Target, type WireRecord } from "./targets/target.ts";
