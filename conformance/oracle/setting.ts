/** Works out, before any pixel is judged, what is known of a picture and what is not. */
import type { Image } from "../../core/base/image.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Frame, Readback } from "../../core/render/frame/frame.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { SceneDepth } from "../../core/render/raster/scene_depth.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { depthModeOf } from "../../core/state/scene/drawable.ts";
import type { Setting } from "./bounds.ts";
import { backdropVariants, markPainted } from "./post_pass.ts";
import { coarseDepthStep, coverOf, guessedToken, markUnknownBackdrop, UNKNOWN } from "./guesses.ts";
import { readShades } from "./shades.ts";
import { markUnknownText } from "./unknown_text.ts";

interface Prepared {
  readonly setting: Setting;
  readonly backdrop: Readback;
  /** The bits of {@linkcode UNKNOWN} for what the record lacks of the backdrop. */
  readonly missing: number;
  /** Some pixel may rest on a guess. */
  readonly isGuessing: boolean;
}

export function settingOf(
  frame: Frame,
  actual: Image,
  { screenshotOf, skipGuesses = screenshotOf !== undefined }: { skipGuesses?: boolean; screenshotOf?: FrameRecord },
): Prepared {
  const { color, depth, solids } = frame.backdrop;
  const depthStep = screenshotOf && depth && coarseDepthStep(depth);
  if (depthStep) frame = { ...frame, backdrop: { ...frame.backdrop, depthStep } };
  const sources = sourcesOf(frame);
  let backdrop = drawBackdrop(frame);
  const unknown = new Uint8Array(actual.width * actual.height);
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
    ? markUnknownBackdrop(screenshotOf, frame, { screenshot: actual, drawn: backdrop, cover }, unknown)
    : {};
  if (sources.every(({ item }) => depthModeOf(item) === "always")) missing &= ~UNKNOWN.depth;
  if (empty && !color) {
    const background = [empty[0] / 255, empty[1] / 255, empty[2] / 255, 1] as const;
    frame = { ...frame, backdrop: { ...frame.backdrop, background } };
    backdrop = drawBackdrop(frame);
  }
  const scene = new SceneDepth(frame.camera, backdrop.depth, frame.backdrop.depthStep);
  const hasSolids = !screenshotOf && solids.length > 0 && !(color && depth);
  const lacksDepth = (missing & UNKNOWN.depth) !== 0;
  const setting = { frame, sources, scene, behind: backdrop.image.data, unknown, hasSolids, lacksDepth };
  if (!guessesLook) return { setting, backdrop, missing, isGuessing: missing !== 0 || lacksFont };
  const isGuessing = missing !== 0 || lacksFont || frame.postPass !== undefined ||
    sources.some(({ item, layer }) =>
      layer?.lookIsGuessed || guessedToken(frame, item, "edge") || guessedToken(frame, item, "fill")
    );
  return { setting: { ...setting, shades: readShades(setting, actual.data, cover) }, backdrop, missing, isGuessing };
}
