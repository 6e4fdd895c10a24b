/** Works out, before any pixel is judged, what is known of a picture and what is not. */
import type { FrameRecord } from "../../core/format/types.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { depthModeOf } from "../../core/state/scene/drawable.ts";
import type { Setting } from "./setting.ts";
import { backdropVariants, markPainted } from "./post_pass.ts";
import { coarseDepthStep, coverOf, hasGuessedToken, markUnknownBackdrop, UNKNOWN } from "./guesses.ts";
import { readShades } from "./shades.ts";
import { markUnknownText } from "./unknown_text.ts";

export function readSetting(
  frame: Frame,
  actual: Uint8Array,
  { screenshotOf, skipGuesses = screenshotOf !== undefined }: { skipGuesses?: boolean; screenshotOf?: FrameRecord },
): Setting {
  const { color, depth, solids } = frame.backdrop;
  const depthStep = screenshotOf && depth && coarseDepthStep(depth);
  if (depthStep) frame = { ...frame, backdrop: { ...frame.backdrop, depthStep } };
  const sources = sourcesOf(frame);
  let backdrop = drawBackdrop(frame);
  const unknown = new Uint8Array(frame.camera.width * frame.camera.height);
  let covered: Uint8Array | undefined;
  const cover = () => covered ??= coverOf(frame, sources);
  // What our own pass drew has our own look.
  const guessesLook = skipGuesses && !screenshotOf?.pass;
  if (guessesLook && frame.postPass) {
    // Without a depth, chrome that a guessed scene would hide is painted too.
    const unhidden = screenshotOf && !depth && backdrop.depth ? [{ ...backdrop, depth: undefined }] : [];
    markPainted(frame, [...backdropVariants(frame, backdrop), ...unhidden], unknown, UNKNOWN.postPass);
  }
  const lacksFont = skipGuesses && markUnknownText(frame, sources, unknown);
  let { missing = 0, empty } = screenshotOf
    ? markUnknownBackdrop(screenshotOf, { frame, actual, backdrop, cover, unknown })
    : {};
  if (sources.every(({ item }) => depthModeOf(item) === "always")) missing &= ~UNKNOWN.depth;
  if (empty && !color) {
    const background = [empty[0] / 255, empty[1] / 255, empty[2] / 255, 1] as const;
    frame = { ...frame, backdrop: { ...frame.backdrop, background } };
    backdrop = drawBackdrop(frame);
  }
  const hasSolids = !screenshotOf && solids.length > 0 && !(color && depth);
  const hasGuessedLook = guessesLook &&
    (frame.postPass !== undefined || sources.some((each) => each.layer?.lookIsGuessed || hasGuessedToken(frame, each)));
  const isGuessing = missing !== 0 || lacksFont || hasGuessedLook;
  const { scene, image: { data: behind } } = backdrop;
  const setting = { actual, frame, sources, scene, backdrop, behind, hasSolids, unknown, missing, isGuessing, cover };
  return guessesLook ? { ...setting, shades: readShades(setting) } : setting;
}
