/** Runs `round` once to warm up and once on the clock, and prints the time and the sum of the hits' distances. */
export function timeRays(round: (index: number) => number): void {
  round(0);
  const start = performance.now();
  const sum = round(1);
  console.log(JSON.stringify({ ms: performance.now() - start, sum }));
}
