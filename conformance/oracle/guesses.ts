/** What a capture leaves open about a picture. The oracle checks whatever holds under every guess at it. */
import { foldName } from "../../core/base/nearest_name.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { forEachStroke, type Source, sourcesOf, type Stroke } from "../../core/render/raster/strokes.ts";
import { DEFAULT_STYLE, widthOf } from "../../core/state/scene/drawable.ts";
import { type Levels, levelsAt } from "./allowed.ts";
import { searchGrowth } from "./touch.ts";
import { LevelScale } from "./levels.ts";
import { MARGINS } from "./margins.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Setting } from "./setting.ts";

/** What is not known of one pixel, as bits. */
export const UNKNOWN = { color: 1, depth: 2, postPass: 4, font: 128 } as const;
/** With one of these a pixel may have any colour, whatever is drawn there. */
export const PAINTED_OVER = UNKNOWN.postPass | UNKNOWN.font;

/** What may be drawn over a pixel. A part of the world can lie wholly under an area, but hardly under a line. */
export const COVER = { nothing: 0, line: 1, area: 2 } as const;
/** In pixels. A wider one counts as an area. */
const WIDEST_LINE = 8;

/** The token that colours a primitive, if the capture does not give its shade. */
export function guessedToken({ theme }: Frame, { style }: Source["item"], part: Stroke["part"]): string | undefined {
  const color = (part === "fill" ? style?.fill : null) ?? style?.color ?? DEFAULT_STYLE.color;
  return typeof color === "string" && theme.isGuess(color) ? foldName(color) : undefined;
}

export function hasGuessedToken(frame: Frame, { item }: Source): boolean {
  return Boolean(guessedToken(frame, item, "edge") ?? guessedToken(frame, item, "fill"));
}

/** A value of {@linkcode COVER} for each pixel. */
export function coverOf(frame: Frame, sources: readonly Source[]): Uint8Array {
  const { width, height } = frame.camera;
  const cover = new Uint8Array(width * height);
  forEachStroke(frame, sources, (stroke) => {
    const { item } = stroke.source;
    const kind = stroke.part === "edge" && !item.style?.width_blocks && widthOf(item) <= WIDEST_LINE
      ? COVER.line
      : COVER.area;
    stroke.footprint.forEachSpan(width, height, searchGrowth(stroke), (row, from, to) => {
      for (let pixel = row * width + from; pixel < row * width + to; pixel++) cover[pixel] |= kind;
    });
  });
  return cover;
}

/** Whether two pixels have one colour, within the margin. */
export function looksSame(data: Uint8Array, one: number, other: number): boolean {
  return Math.abs(data[4 * one] - data[4 * other]) <= MARGINS.levels &&
    Math.abs(data[4 * one + 1] - data[4 * other + 1]) <= MARGINS.levels &&
    Math.abs(data[4 * one + 2] - data[4 * other + 2]) <= MARGINS.levels;
}

/** What is known of the backdrop that an engine drew its screenshot over. */
export interface EngineBackdrop {
  /** The bits of {@linkcode UNKNOWN} that any pixel may have, apart from the post-pass. */
  readonly missing: number;
  /** The one colour that the picture shows around the overlays, if it shows no world. */
  readonly empty?: Levels;
}

/**
 * Marks in `unknown` what the record does not give of the engine's backdrop. Our drawing of the recorded world is not
 * the engine's, and a screenshot alone may show a world that hides overlays, unless it is all one colour around them.
 */
export function markUnknownBackdrop(
  record: FrameRecord,
  { frame, actual, backdrop, cover, unknown }: Pick<Setting, "frame" | "actual" | "backdrop" | "cover" | "unknown">,
): EngineBackdrop {
  const { color, depth, solids } = frame.backdrop;
  if (solids.length === 0 && (color || record.background != null)) return { missing: 0 };
  const missing = (color ? 0 : UNKNOWN.color) | (depth ? 0 : UNKNOWN.depth);
  if (missing === 0) return { missing };
  const data = color?.data ?? actual;
  const hasWorld = backdrop.depth?.some((value) => value > 0);
  const flat = hasWorld ? undefined : emptyPixel(data, unknown, cover);
  // An overlay in the wrong place is no world, though it stands where none should be.
  const sky = flat ?? (hasWorld || color ? undefined : emptyPixel(data, unknown, cover, overlayColored(frame, data)));
  const covered = sky === undefined || color ? undefined : cover();
  for (let pixel = 0; pixel < unknown.length; pixel++) {
    const mayBeWorld = flat === undefined || (covered && covered[pixel] & COVER.area);
    if (sky === undefined || (mayBeWorld && !looksSame(data, pixel, sky))) unknown[pixel] |= missing;
  }
  return { missing, empty: sky === undefined ? undefined : levelsAt(data, sky) };
}

/** Tells the pixels that have the opaque colour of some overlay's edges. */
function overlayColored(frame: Frame, data: Uint8Array): (pixel: number) => boolean {
  const scale = LevelScale.of[frame.theme.space];
  const all = sourcesOf(frame).map(({ item }) => frame.theme.resolve(item.style?.color ?? DEFAULT_STYLE.color));
  const colors = [...new Map(all.map((color) => [color.join(), color])).values()].filter((color) => color[3] === 1);
  return (pixel) =>
    colors.some((color) =>
      levelsAt(data, pixel).every((level, at) =>
        color[at] >= scale.least(level, MARGINS.levels) && color[at] <= scale.most(level, MARGINS.levels)
      )
    );
}

/** A pixel that nothing is drawn over, if all such have one colour and make up a good part of the picture. */
function emptyPixel(
  data: Uint8Array,
  painted: Uint8Array,
  cover: () => Uint8Array,
  isStray?: (pixel: number) => boolean,
): number | undefined {
  const covered = cover();
  let [first, count, strays] = [0, 0, 0];
  for (let pixel = 0; pixel < painted.length; pixel++) {
    if (covered[pixel] || painted[pixel]) continue;
    if (count > 0 && looksSame(data, pixel, first)) count++;
    else if (isStray?.(pixel)) strays++;
    else if (count++ === 0) first = pixel;
    else return undefined;
  }
  // Many strays are rather a sky that has an overlay's colour.
  return count >= painted.length / 4 && strays <= count / 8 ? first : undefined;
}

/** The step of a 16-bit depth buffer, if every recorded depth is on one. A few values could be so by chance. */
export function coarseDepthStep(depth: Float32Array): number | undefined {
  const STEPS = 65_535, LEAST_VALUES = 6;
  const seen = new Set<number>();
  for (const value of depth) {
    const steps = Math.round(value * STEPS);
    if (Math.abs(value - steps / STEPS) > 2 ** -23) return undefined;
    if (seen.size < LEAST_VALUES) seen.add(steps);
  }
  return seen.size === LEAST_VALUES ? 1 / STEPS : undefined;
}
