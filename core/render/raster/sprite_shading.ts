/** The colour of a sprite at a point. `gpu/shaders/sprites.wgsl` is the same on the GPU, and the oracle compares them. */
import { type BlendSpace, clampUnit, type Rgba, srgbToLinear } from "../../base/math/color.ts";
import { GLYPH_GRID, HALO_REACH } from "../../format/shapes/font_metrics.ts";
import { halved } from "../pictures/mipmaps.ts";
import { FIGURE_FIELD as FIELD, FIGURE_PART_WORDS, type SheetRegion } from "../pictures/sheet.ts";
import type { Picture } from "../../format/shapes/sprite.ts";

/** A sprite's colour at a position on the screen. */
export type Shading = (x: number, y: number) => Rgba;

/** For an upright sprite with these sides on the screen. */
export function shadingOf(
  kind: Picture["kind"],
  region: SheetRegion,
  [left, top, right, bottom]: readonly number[],
  [r, g, b, a]: Rgba,
  space: BlendSpace,
): Shading {
  const width = right - left, height = bottom - top;
  if (kind === "glyph" || kind === "halo") {
    const texelsPerPixel = region.width / width;
    // A glyph fades out half a pixel past its ink or its halo, and most of its grid is blank.
    const inset = blankTexels(kind) / texelsPerPixel - 0.5;
    const color = glyphColor(kind, [r, g, b, a]);
    const blank = color(0);
    return (x, y) =>
      x < left + inset || x > right - inset || y < top + inset || y > bottom - inset
        ? blank
        : color(glyphAt(kind, region, (x - left) / width, (y - top) / height, texelsPerPixel));
  }
  return (x, y) => {
    const u = (x - left) / width;
    const v = (y - top) / height;
    if (kind === "image") {
      return imageColor(imageAt(region, u, v, Math.max(region.width / width, region.height / height)), a, space);
    }
    return [r, g, b, a * clampUnit(0.5 - figureDistance(region, 2 * u - 1, 2 * v - 1) * width / 2)];
  };
}

function reachOf(kind: Picture["kind"]): number {
  return kind === "halo" ? HALO_REACH : 0;
}

/** The width of the border of a picture's grid in which nothing is drawn. */
export function blankTexels(kind: Picture["kind"]): number {
  return kind === "image" || kind === "figure" ? 0 : GLYPH_GRID.margin - reachOf(kind) * GLYPH_GRID.texelsPerEm;
}

/** The colour of a glyph or its halo, by how much of a pixel it covers. */
export function glyphColor(kind: Picture["kind"], [r, g, b, a]: Rgba): (coverage: number) => Rgba {
  return kind === "halo" ? (coverage) => [0, 0, 0, a * coverage] : (coverage) => [r, g, b, a * coverage];
}

/** How much of a pixel a glyph or its halo covers. */
export function glyphAt(
  kind: Picture["kind"],
  { sheet: { floats }, offset, width, height }: SheetRegion,
  u: number,
  v: number,
  texelsPerPixel: number,
): number {
  setTaps(width, height, u, v);
  let ems = -reachOf(kind);
  for (let tap = 0; tap < 4; tap++) ems += tapWeights[tap] * floats[offset + taps[tap]];
  return clampUnit(0.5 - ems * GLYPH_GRID.texelsPerEm / texelsPerPixel);
}

/** The colour of premultiplied levels. */
export function imageColor(levels: readonly number[], alpha: number, space: BlendSpace): Rgba {
  const straight = (value: number) => clampUnit(value / (levels[3] || 1));
  const channel = (value: number) => space === "linear" ? srgbToLinear(straight(value)) : straight(value);
  return [channel(levels[0]), channel(levels[1]), channel(levels[2]), alpha * levels[3] / 255];
}

function figureDistance({ sheet: { floats }, offset, width: parts }: SheetRegion, x: number, y: number): number {
  let distance = Infinity;
  for (let part = 0, at = offset; part < parts; part++, at += FIGURE_PART_WORDS) {
    const dx = x - floats[at + FIELD.x], dy = y - floats[at + FIELD.y];
    const cos = floats[at + FIELD.cos], sin = floats[at + FIELD.sin];
    const radius = floats[at + FIELD.cornerRadius], stroke = floats[at + FIELD.stroke];
    const pastX = Math.abs(cos * dx + sin * dy) - floats[at + FIELD.halfWidth] + radius;
    const pastY = Math.abs(cos * dy - sin * dx) - floats[at + FIELD.halfHeight] + radius;
    const solid = Math.sqrt(Math.max(pastX, 0) ** 2 + Math.max(pastY, 0) ** 2) + Math.min(Math.max(pastX, pastY), 0) -
      radius;
    const toPart = stroke > 0 ? Math.abs(solid) - stroke : solid;
    distance = floats[at + FIELD.sign] > 0 ? Math.min(distance, toPart) : Math.max(distance, -toPart);
  }
  return distance;
}

const taps = new Int32Array(4);
const tapWeights = new Float64Array(4);

/** Finds the four texels around (`u`, `v`) of a grid, and their bilinear weights. */
function setTaps(width: number, height: number, u: number, v: number): void {
  const x = Math.min(width - 1, Math.max(0, u * width - 0.5));
  const y = Math.min(height - 1, Math.max(0, v * height - 0.5));
  const column = Math.floor(x), nextColumn = Math.min(width - 1, column + 1);
  const row = Math.floor(y), nextRow = Math.min(height - 1, row + 1);
  taps[0] = row * width + column, tapWeights[0] = (1 + column - x) * (1 + row - y);
  taps[1] = row * width + nextColumn, tapWeights[1] = (x - column) * (1 + row - y);
  taps[2] = nextRow * width + column, tapWeights[2] = (1 + column - x) * (y - row);
  taps[3] = nextRow * width + nextColumn, tapWeights[3] = (x - column) * (y - row);
}

/** Premultiplied levels, blended from the two halvings whose texels are nearest a pixel's size. */
export function imageAt(
  { sheet, offset, width, height }: SheetRegion,
  u: number,
  v: number,
  texelsPerPixel: number,
): number[] {
  const sum = [0, 0, 0, 0];
  let level = Math.max(0, Math.log2(texelsPerPixel));
  for (let share = 1; share > 0; level--) {
    const weight = width * height === 1 ? share : share * clampUnit(1 - level);
    if (weight > 0) {
      setTaps(width, height, u, v);
      for (let tap = 0; tap < 4; tap++) {
        const texel = sheet.words[offset + taps[tap]];
        for (let channel = 0; channel < 4; channel++) {
          sum[channel] += weight * tapWeights[tap] * (texel >>> 8 * channel & 255);
        }
      }
    }
    share -= weight;
    offset += width * height;
    [width, height] = [halved(width), halved(height)];
  }
  return sum;
}
