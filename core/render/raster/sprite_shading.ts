/** The colour of a sprite at a point. `gpu/shaders/sprites.wgsl` is the same on the GPU, and the oracle compares them. */
import { type BlendSpace, clampUnit, type Rgba, srgbToLinear } from "../../base/math/color.ts";
import { GLYPH_CELL, HALO_REACH } from "../../format/shapes/font_metrics.ts";
import { halved } from "../pictures/mipmaps.ts";
import { FIGURE_FIELD as FIELD, FIGURE_PART_WORDS, type SheetRegion } from "../pictures/sheet.ts";
import type { Picture } from "../../format/shapes/sprite.ts";

/** A sprite's colour at a position on the screen. */
export type Shading = (x: number, y: number) => Rgba;

/** A sprite's rectangle on the screen. */
export interface ScreenRect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function shadingOf(
  kind: Picture["kind"],
  region: SheetRegion,
  rect: ScreenRect,
  [r, g, b, a]: Rgba,
  space: BlendSpace,
): Shading {
  if (kind === "glyph" || kind === "halo") {
    const [color, reach]: [Rgba, number] = kind === "halo" ? [[0, 0, 0, a], HALO_REACH] : [[r, g, b, a], 0];
    return glyphShading(region, rect, color, reach);
  }
  const { left, top, width, height } = rect;
  return (x, y) => {
    const u = (x - left) / width;
    const v = (y - top) / height;
    if (kind === "image") {
      const texel = imageAt(region, u, v, Math.max(region.width / width, region.height / height));
      const straight = (value: number) => clampUnit(value / (texel[3] || 1));
      const channel = (value: number) => space === "linear" ? srgbToLinear(straight(value)) : straight(value);
      return [channel(texel[0]), channel(texel[1]), channel(texel[2]), a * texel[3] / 255];
    }
    return [r, g, b, a * clampUnit(0.5 - figureDistance(region, 2 * u - 1, 2 * v - 1) * width / 2)];
  };
}

/** `reach` is how far beyond the outline it is drawn, in ems. */
function glyphShading(region: SheetRegion, rect: ScreenRect, [r, g, b, a]: Rgba, reach: number): Shading {
  const { sheet: { floats }, offset, width: columns, height: rows, ink } = region;
  const { left, top, width, height } = rect;
  const pixelsPerEm = width / GLYPH_CELL.width;
  const fade = reach * pixelsPerEm + 0.5;
  const inkLeft = left + ink![0] * width - fade, inkRight = left + ink![2] * width + fade;
  const inkTop = top + ink![1] * height - fade, inkBottom = top + ink![3] * height + fade;
  const blank: Rgba = [r, g, b, 0];
  return (x, y) => {
    if (x < inkLeft || x > inkRight || y < inkTop || y > inkBottom) return blank;
    setTaps(columns, rows, (x - left) / width, (y - top) / height);
    let ems = -reach;
    for (let tap = 0; tap < 4; tap++) ems += tapWeights[tap] * floats[offset + taps[tap]];
    return [r, g, b, a * clampUnit(0.5 - ems * pixelsPerEm)];
  };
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
function imageAt(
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
