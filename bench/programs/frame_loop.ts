/** What the drawing programs share, so that each side gets the same pipelining and the same clock. */
import type { CaptureRecord, FrameRecord } from "../../core/format/types.ts";

const FRAMES_IN_FLIGHT = 4;
/** Enough to compile the shaders and make every readback buffer. */
export const WARM_UP_FRAMES = 4;

/** A frame that has been started. It is boxed, so that waiting for the start does not wait for the end. */
export interface Started<Result> {
  readonly done: Promise<Result>;
}

export function readCapture(path: string): CaptureRecord[] {
  return Deno.readTextFileSync(path).trimEnd().split("\n").map((line) => JSON.parse(line));
}

/** Plays records. The clock starts after `warmUp` frames; it gives the time a frame, and the last frame's result. */
export async function playFrames<Result>(
  records: readonly CaptureRecord[],
  warmUp: number,
  apply: (record: CaptureRecord) => unknown,
  start: (frame: FrameRecord, index: number) => Started<Result> | Promise<Started<Result>>,
): Promise<{ ms: number; last: Result }> {
  const inFlight: Promise<Result>[] = [];
  let [frames, began] = [0, performance.now()];
  for (const record of records) {
    apply(record);
    if (record.type !== "frame") continue;
    inFlight.push((await start(record, frames++)).done);
    if (inFlight.length > FRAMES_IN_FLIGHT) await inFlight.shift();
    if (frames !== warmUp) continue;
    await Promise.all(inFlight);
    began = performance.now();
  }
  const last = (await Promise.all(inFlight)).at(-1)!;
  return { ms: (performance.now() - began) / (frames - warmUp), last };
}
