/** fast-check's settings: seeded and quick. OVERLAY_FUZZ_RUNS makes a run longer, and OVERLAY_FUZZ_SEED another. */
export function fuzzSettings(usualRuns: number): { numRuns: number; seed: number } {
  return {
    numRuns: Number(Deno.env.get("OVERLAY_FUZZ_RUNS") ?? usualRuns),
    seed: Number(Deno.env.get("OVERLAY_FUZZ_SEED") ?? 1),
  };
}
