/** A game's loop, for both sides: from ops to a submitted frame, with nothing read back until the end. */
import type { CaptureRecord, FrameRecord, Vec3 } from "../../core/format/types.ts";

/** Long enough that the one wait at the end, about 11 ms in Deno, hardly counts. */
const LEAST_MS = 700;

export interface Game {
  apply(record: CaptureRecord): unknown;
  submit(frame: FrameRecord): unknown;
  /** Waits for the GPU, and gives the last frame's pixels. */
  read(): Promise<Uint8Array>;
}

/** The ends of the segments that a frame brings in its layer. */
export function layerPoints(layers: FrameRecord["layers"]): readonly Vec3[] {
  const shape = layers?.lines[0].shape;
  return shape?.kind === "segments" ? shape.points : [];
}

/**
 * Plays the records up to the first frame once, and then the rest over and over, in ever longer runs. It gives the time
 * a frame in the last run, until the GPU has drawn them all.
 */
export async function playLive(
  records: readonly CaptureRecord[],
  game: Game,
): Promise<{ ms: number; last: Uint8Array }> {
  const play = async (part: readonly CaptureRecord[]) => {
    for (const record of part) await (record.type === "frame" ? game.submit(record) : game.apply(record));
  };
  const loop = records.slice(records.findIndex(({ type }) => type === "frame") + 1);
  const frames = loop.filter(({ type }) => type === "frame").length;
  await play(records);
  await game.read();
  for (let rounds = 1;; rounds *= 2) {
    const began = performance.now();
    for (let round = 0; round < rounds; round++) await play(loop);
    const last = await game.read();
    const ms = performance.now() - began;
    if (ms >= LEAST_MS) return { ms: ms / (rounds * frames), last };
  }
}
