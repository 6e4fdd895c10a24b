/** Runs us and each peer in turn on the same generated input: `deno task bench [--runs N] [NAME…]`. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { requestGpu } from "../gpu/device.ts";
import type { Contender } from "./job.ts";
import { JOBS } from "./jobs/mod.ts";

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: { runs: { type: "string", default: "5" } },
  allowPositionals: true,
});

function median(times: readonly number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function summary(times: readonly number[]): string {
  const shown = (ms: number) => ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0);
  return times.length === 0
    ? ""
    : `${shown(median(times))} (${shown(Math.min(...times))}–${shown(Math.max(...times))})`;
}

/** The first round only fills the caches of files, modules and shaders. */
async function inTurn(sides: readonly (Contender | undefined)[]): Promise<number[][]> {
  const times = sides.map((): number[] => []);
  for (let round = 0; round <= Number(values.runs); round++) {
    for (const [index, side] of sides.entries()) {
      const ms = await side?.();
      if (round > 0 && ms !== undefined) times[index].push(ms);
    }
  }
  return times;
}

const jobs = JOBS.filter(({ name }) =>
  positionals.length === 0 || positionals.some((wanted) => name.startsWith(wanted))
);
if (jobs.length === 0) throw new Error(`No job matches. They are: ${JOBS.map(({ name }) => name).join(", ")}.`);
// Its choice of drivers passes to each contender through the environment, so no peer pays for loading OpenGL.
const adapter = (await requestGpu())?.description ?? "no WebGPU adapter";
console.log(
  `${cpus().length} × ${
    cpus()[0].model
  }, ${adapter}, Deno ${Deno.version.deno}; median (range) of ${values.runs} runs\n`,
);
console.log("| Job | Ours, ms | Peer | Peer, ms | Peer ÷ ours |\n|---|---|---|---|---|");
const folder = await Deno.makeTempDir({ prefix: "overlay-bench-" });
try {
  for (const job of jobs) {
    const contest = await job.prepare(folder);
    const [ours, peer] = await inTurn([contest.ours, contest.peer]);
    await contest.verify();
    const ratio = peer.length > 0 ? `${(median(peer) / median(ours)).toFixed(2)}×` : "";
    console.log(`| ${job.name} | ${summary(ours)} | ${job.peer ?? ""} | ${summary(peer)} | ${ratio} |`);
  }
} finally {
  await Deno.remove(folder, { recursive: true });
}
