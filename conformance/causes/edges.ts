/** Mistakes in the outlines of shapes. Each is undone by putting the right colour where the picture shows the mistake. */
import type { Image } from "../../core/base/image.ts";
import { levelOf } from "../../core/base/math/color.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { Blender } from "../../core/render/raster/blender.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { forEachDrawnRun } from "../../core/render/raster/fragments.ts";
import { SceneDepth } from "../../core/render/raster/scene_depth.ts";
import { forEachStroke, type Source, sourcesOf } from "../../core/render/raster/strokes.ts";
import type { Form, Mistake } from "./mistake.ts";
import { type Beside, linesOf } from "./pixels.ts";

/** How far from an edge a pixel may be partly covered. */
const SMOOTH_REACH = 0.75;
const LEVELS_ALLOWED = 3;
const CHANNELS = [0, 1, 2];

/** The frame with each line cut back to the pixels that `keeps` takes. */
function drawnWithin(frame: Frame, keeps: (beside: Beside) => boolean): Uint8Array {
  const readback = drawBackdrop(frame);
  const scene = new SceneDepth(frame.camera, readback.depth);
  const { blend } = new Blender(readback.image.data, frame.theme.space);
  // Each step of the pass visits a source's lines in their order.
  const waiting = new Map<Source, ReturnType<typeof linesOf>>();
  forEachStroke(frame, sourcesOf(frame), (stroke) => {
    const { source, part } = stroke;
    if (part === "edge" && !waiting.get(source)?.length) {
      waiting.set(source, linesOf(frame.camera, source.item).reverse());
    }
    const line = part === "edge" ? waiting.get(source)!.pop() : undefined;
    forEachDrawnRun(stroke, scene, (from, to, color) => {
      for (let pixel = from; pixel < to; pixel++) if (!line || keeps(line(pixel))) blend(pixel, pixel + 1, color);
    });
  }, () => frame.postPass?.paint(readback));
  return readback.image.data;
}

function isAmong(data: Uint8Array, pixel: number, bounds: readonly (readonly [Uint8Array, number])[]): boolean {
  return CHANNELS.every((channel) => {
    const [level, ...levels] = [[data, pixel] as const, ...bounds].map(([from, at]) => from[4 * at + channel]);
    return level >= Math.min(...levels) - LEVELS_ALLOWED && level <= Math.max(...levels) + LEVELS_ALLOWED;
  });
}

const differs = (a: Uint8Array, b: Uint8Array, pixel: number): boolean =>
  a[4 * pixel] !== b[4 * pixel] || a[4 * pixel + 1] !== b[4 * pixel + 1] || a[4 * pixel + 2] !== b[4 * pixel + 2];

function copyPixel(to: Uint8Array, from: Uint8Array, pixel: number): void {
  to.set(from.subarray(4 * pixel, 4 * pixel + 3), 4 * pixel);
}

/** `outside` says how far a pixel is past the cap. */
function caps(message: string, outside: (beside: Beside) => number): Form {
  function redraw(picture: Image, frame: Frame): Image {
    const right = rasterize(frame).data;
    const [least, exact, most] = [-SMOOTH_REACH, 0, SMOOTH_REACH].map((margin) =>
      drawnWithin(frame, (beside) => beside.beyond < -SMOOTH_REACH || outside(beside) < margin)
    );
    const data = new Uint8Array(picture.data);
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (!differs(least, right, pixel) && !differs(most, right, pixel)) continue;
      const isSo = isAmong(picture.data, pixel, [[least, pixel], [exact, pixel], [most, pixel]]);
      // A pixel that has a square cap is now the wrong one.
      copyPixel(data, isSo ? right : differs(most, right, pixel) ? most : picture.data, pixel);
    }
    return { ...picture, data };
  }
  return { message, redraw };
}

/** Beside an edge, any mix of the colours about it is taken for the right one. */
function unsmoothed(picture: Image, frame: Frame): Image {
  const { width, height } = picture;
  const [right, behind] = [rasterize(frame).data, drawBackdrop(frame).image.data];
  const data = new Uint8Array(picture.data);
  forEachStroke(frame, sourcesOf(frame), ({ footprint, color }) => {
    const own = Uint8Array.from(color, (channel) => Math.round(levelOf(channel, frame.theme.space)));
    footprint.forEachSpan(width, height, SMOOTH_REACH, (row, from, to) => {
      for (let column = from, pixel = row * width + from; column < to; column++, pixel++) {
        if (footprint.distanceOutside(column + 0.5, row + 0.5) < -SMOOTH_REACH) continue;
        const about = [pixel, pixel - 1, pixel + 1, pixel - width, pixel + width].filter((at) =>
          at >= 0 && at < width * height
        );
        const bounds = [...about.map((at) => [right, at] as const), [behind, pixel] as const, [own, 0] as const];
        const isMixed = bounds.every(([colors, at]) =>
          CHANNELS.some((channel) => colors[4 * at + channel] !== picture.data[4 * pixel + channel])
        );
        if (isMixed && isAmong(picture.data, pixel, bounds)) copyPixel(data, right, pixel);
      }
    });
  });
  return { ...picture, data };
}

export const EDGE_MISTAKES: readonly Mistake[] = [
  {
    rule: "line-caps",
    fix: "Move each end of the quad out by half the width, along the line, and keep its corners.",
    forms: [
      caps("lines have butt caps", ({ beyond }) => beyond),
      caps(
        "lines have round caps",
        ({ beyond, aside, half }) => Math.hypot(Math.max(0, beyond), aside) - half,
      ),
    ],
  },
  {
    rule: "hard-edges",
    needsOwnCases: true,
    fix: "Draw overlays with one sample and no smoothing, or leave these cases out with --skip-rule hard-edges.",
    forms: [{ message: "edges are smoothed, as by MSAA", redraw: unsmoothed }],
  },
];
