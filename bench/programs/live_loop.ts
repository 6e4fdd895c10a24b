/** A game's loop, for both sides: from ops to a submitted frame, with nothing read back until the end. */
import type { CaptureRecord, FrameRecord, Vec3 } from "../../core/format/types.ts";

/** Long enough that the one wait at the end, about 11 ms in Deno, hardly counts. */
const LEAST_MS = 700;

/** The ends of a frame's own segments, as the game has them: a list of points, or their numbers. */
export type Lines = readonly Vec3[] | Float32Array;

export interface Game {
  apply(record: CaptureRecord): unknown;
  submit(frame: FrameRecord, lines: Lines): unknown;
  /** Waits for the GPU, and gives the last frame's pixels. */
  read(): Promise<Uint8Array>;
}

/** A record as a step of the game. A frame's layer is taken out of it, for the game to give its own way. */
function stepOf(record: CaptureRecord, game: Game, asPoints: boolean): () => unknown {
  if (record.type !== "frame") return () => game.apply(record);
  const { layers, ...frame } = record;
  const shape = layers?.lines[0].shape;
  const points = shape?.kind === "segments" ? shape.points : [];
  const lines = asPoints || !shape ? points : Float32Array.from(points.flat());
  return () => game.submit(frame, lines);
}

/**
 * Plays the records up to the first frame once, and then the rest over and over, in ever longer runs. It gives the time
 * a frame in the last run, until the GPU has drawn them all.
 */
export async function playLive(
  records: readonly CaptureRecord[],
  mode: string,
  game: Game,
): Promise<{ ms: number; last: Uint8Array }> {
  const play = async (part: readonly (() => unknown)[]) => {
    for (const step of part) await step();
  };
  const steps = records.map((record) => stepOf(record, game, mode === "live-points"));
  const loop = steps.slice(records.findIndex(({ type }) => type === "frame") + 1);
  const frames = records.filter(({ type }) => type === "frame").length - 1;
  await play(steps);
  await game.read();
  for (let rounds = 1;; rounds *= 2) {
    const began = performance.now();
    for (let round = 0; round < rounds; round++) await play(loop);
    const last = await game.read();
    const ms = performance.now() - began;
    if (ms >= LEAST_MS) return { ms: ms / (rounds * frames), last };
  }
}
