/** What the runner's tests share. */
import { nativeCodecs } from "../cli/codecs.ts";
import { testNeeding } from "../cli/testing.ts";
import { CpuRenderer } from "../core/render/raster/cpu_renderer.ts";
import { findChromium } from "./browser/chromium.ts";
import type { Case, CaseRecord } from "./case.ts";
import { fuzzCase } from "./fuzz/cases.ts";
import { runCase, runCases } from "./run/run_cases.ts";
import { SUITES } from "./suites/mod.ts";
import { localTarget } from "./targets/local.ts";
import type { Reply, Target } from "./targets/target.ts";

export const codecs = nativeCodecs;

/** A white line over columns 78 to 121 and rows 98 to 101. */
export const LINE: CaseRecord[] = [
  {
    type: "batch",
    ops: [{
      op: "create",
      id: 1,
      shape: { kind: "segments", points: [[-1, 0, -5], [1, 0, -5]] },
      style: { color: "#ffffff", width: 4 },
    }],
  },
  { type: "frame", size: [200, 200], camera: { fov_y: 90 }, background: "#000000" },
];

export function caseOf(records: readonly CaseRecord[], fields: Partial<Case> = {}): Case {
  return { name: "suite/test", rules: ["divergence"], records: () => records, ...fields };
}

/** Runs a case on the CPU rasteriser, with each of its replies passed through `alter`. */
export function runAltered(subject: Case, alter: (reply: Reply, index: number) => Reply = (reply) => reply) {
  const right = localTarget(new CpuRenderer(), codecs);
  const target: Target = { ...right, run: async (sent) => ({ replies: (await right.run(sent)).replies.map(alter) }) };
  return runCase(subject, target, { codecs });
}

/** Paints one pixel of a reply's picture red. */
export function withRedPixel(x: number, y: number): (reply: Reply) => Reply {
  return (reply) => {
    if ("image" in reply) reply.image.data.set([255, 0, 0], 4 * (y * reply.image.width + x));
    return reply;
  };
}

/** Runs every built-in case and some random ones, and describes each that does not pass. */
export async function unpassedCases(target: Target): Promise<string[]> {
  const profile = { type: "header" } as const;
  const random = Array.from({ length: 200 }, (_, index) => fuzzCase(1, index, profile));
  const unpassed: string[] = [];
  for await (
    const result of runCases([...SUITES.flatMap((suite) => [...suite.cases(profile)]), ...random], target, { codecs })
  ) {
    if (result.status === "passed") continue;
    const why = result.status === "skipped" ? result.reason : `${result.failure.place}: ${result.failure.actual}`;
    unpassed.push(`${result.case.name}: ${why}`);
  }
  return unpassed;
}

/** A test that needs Chromium. With none it is skipped, which under CI is a failure. */
export function chromiumTest(name: string, test: (program: string) => Promise<void>): void {
  testNeeding("Chromium", findChromium(), name, test);
}
