/**
 * The total ink of smooth edges. A line that is half a pixel too wide can have each pixel within its margin, so the
 * errors along each shape's edges are also added up.
 */
import { CHANNEL_OF_LEVEL, levelOf, type Rgba } from "../../core/base/math/color.ts";
import { FRINGE, type Patchwork } from "../../core/render/raster/patchwork.ts";
import { forEachStroke, type Source } from "../../core/render/raster/strokes.ts";
import type { Setting } from "./setting.ts";
import { MARGINS } from "./margins.ts";
import { CHANCE, chanceOf, depthRounding, isNearSeam, isSmooth, searchGrowth, touchOf, withBias } from "./touch.ts";

/** An edge that changes a pixel by less than this, in the blend space, says too little of its coverage. */
const LEAST_CONTRAST = 0.1;
/** A pixel that is on no edge, or whose colour does not follow from one edge alone. */
const [NO_EDGE, IN_DOUBT] = [0, -1];

/** The lines or the fill of one item. */
export interface Inked {
  /** The length of the edges that were measured, in pixels, and how much more was covered there than should be, in px². */
  length: number;
  excess: number;
}

/** For each pixel on the edge of a shape whose ink is outside the margin, that shape. */
export function findWrongInk(setting: Setting, expected: Uint8Array): Map<number, Inked> {
  const { actual, frame: { theme: { space } } } = setting;
  const channelOf = CHANNEL_OF_LEVEL[space];
  const { shapes, edges, colors, gains, isOutside } = traceEdges(setting);
  const measured: number[] = [];
  for (let pixel = 0; pixel < edges.length; pixel++) {
    if (edges[pixel] <= NO_EDGE) continue;
    let [along, contrast, isPaintedOver] = [0, 0, false];
    for (let channel = 0, at = 3 * pixel; channel < 3; channel++, at++) {
      along += (channelOf[actual[4 * pixel + channel]] - colors[at]) * gains[at];
      contrast += gains[at] ** 2;
      isPaintedOver ||= Math.abs(levelOf(colors[at], space) - expected[4 * pixel + channel]) > MARGINS.levels;
    }
    if (isPaintedOver || contrast < LEAST_CONTRAST ** 2) continue;
    const shape = shapes[edges[pixel] - 1];
    // A larger error is for the pixel's own margin to find, and may be the backdrop's.
    shape.excess += Math.max(-2 * MARGINS.share, Math.min(2 * MARGINS.share, along / contrast));
    // The centres that lie up to a pixel outside an edge are as many as it is long.
    shape.length += isOutside[pixel];
    measured.push(pixel);
  }
  const isWrong = ({ excess, length }: Inked) => Math.abs(excess) > MARGINS.inkPerLength * length + MARGINS.ink;
  const wrong = measured.map((pixel) => [pixel, shapes[edges[pixel] - 1]] as const);
  return new Map(wrong.filter(([, shape]) => isWrong(shape)));
}

function hasMixedColors(smooth: Patchwork, x: number, y: number): boolean {
  const colors = smooth.hasOwnColors ? smooth.piecesAt(x, y).map((piece) => piece.colorAt(x, y)) : [];
  return colors.some((color) => color.some((channel, at) => Math.abs(channel - colors[0][at]) > LEAST_CONTRAST / 10));
}

/** Draws the frame exactly, and notes for each pixel the one edge that crosses it, and what its coverage does there. */
function traceEdges({ frame, sources, scene, behind }: Setting) {
  const { width, height } = frame.camera;
  const rounding = depthRounding(frame);
  const shapes: Inked[] = [];
  const numbers = { fill: new Map<Source, number>(), edge: new Map<Source, number>() };
  const [edges, isOutside] = [new Int32Array(width * height), new Uint8Array(width * height)];
  const [colors, gains] = [new Float32Array(3 * edges.length), new Float32Array(3 * edges.length)];
  for (let at = 0; at < colors.length; at++) {
    colors[at] = CHANNEL_OF_LEVEL[frame.theme.space][behind[at + (at / 3 | 0)]];
  }
  const blend = (pixel: number, color: Rgba, share: number, isEdge: boolean) => {
    for (let channel = 0, at = 3 * pixel; channel < 3; channel++, at++) {
      const gain = color[3] * (color[channel] - colors[at]);
      gains[at] = isEdge ? gain : gains[at] * (1 - color[3]);
      colors[at] += share * gain;
    }
  };
  forEachStroke(frame, sources, (stroke) => {
    const { source, part, test, footprint } = stroke;
    const reach = scene.reachOf(stroke);
    footprint.forEachSpan(width, height, searchGrowth(stroke), (row, from, to) => {
      for (let column = from, pixel = row * width + from; column < to; column++, pixel++) {
        if (edges[pixel] === IN_DOUBT) continue;
        const x = column + 0.5, y = row + 0.5;
        const touch = touchOf(footprint, undefined, x, y, rounding);
        const chance = touch && chanceOf(test, withBias(touch, scene, reach, column, row, true), scene.at(column, row));
        if (!chance) continue;
        const isPlain = chance === CHANCE.surely && part !== "sprite" && isSmooth(footprint);
        if (!isPlain || footprint.hasAlternative || isNearSeam(footprint, x, y) || hasMixedColors(footprint, x, y)) {
          edges[pixel] = IN_DOUBT;
          continue;
        }
        const [first] = footprint.piecesAt(x, y);
        if (first.distanceOutsideEdges(x, y, true) > 0) continue;
        const outside = footprint.distanceOutsideSmooth(x, y);
        const isEdge = outside > -FRINGE;
        blend(pixel, first.colorAt(x, y), footprint.shareAt(x, y), isEdge);
        if (!isEdge) continue;
        if (!numbers[part].has(source)) numbers[part].set(source, shapes.push({ length: 0, excess: 0 }));
        edges[pixel] = edges[pixel] === NO_EDGE ? numbers[part].get(source)! : IN_DOUBT;
        isOutside[pixel] = Number(outside > 0);
      }
    });
  });
  return { shapes, edges, colors, gains, isOutside };
}
