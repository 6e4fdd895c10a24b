/** The parts of an engine's screenshot that rest on a guess of ours, and so cannot be compared. */
import type { FrameRecord } from "../../core/format/records/frame.ts";
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import { forEachStroke, type Source, type Stroke } from "../../core/render/raster/strokes.ts";
import { DEFAULT_COLOR } from "../../core/state/scene/theme.ts";
import { forEachTouch } from "./evidence.ts";
import { paintedPixels } from "./finish.ts";

/** Why none of a frame's screenshot can be compared, if so. */
export function whyNotComparable(record: FrameRecord, { backdrop }: Frame): string | undefined {
  if (record.color == null && record.background == null) return "the frame has neither `color` nor `background`";
  if (backdrop.solids.length > 0 && !(backdrop.color && backdrop.depth)) {
    return "its backdrop is drawn from the recorded world; record `color` and `depth` to compare it";
  }
}

function isGuess({ theme }: Frame, { source: { item: { style }, layer }, part }: Stroke): boolean {
  return layer?.lookIsGuessed || theme.isGuess((part === "fill" ? style?.fill : null) ?? style?.color ?? DEFAULT_COLOR);
}

/** Marks the pixels under a token or a layer whose look the capture does not give, or under the finish. */
export function guessedPixels(frame: Frame, sources: readonly Source[], backdrop: Readback): Uint8Array {
  const count = frame.camera.width * frame.camera.height;
  const guessed = frame.finish ? paintedPixels(frame, backdrop) : new Uint8Array(count);
  const unmarked = new Uint8Array(count).fill(1);
  forEachStroke(frame, sources, (stroke) => {
    if (!isGuess(frame, stroke)) return;
    forEachTouch(frame, unmarked, stroke, (pixel) => {
      guessed[pixel] = 1;
      unmarked[pixel] = 0;
    });
  });
  return guessed;
}
